// The rulebook's files. What their ids refer to is checked by lib/rules/mistakes.ts.
import { z } from 'zod';
import {
  day,
  each,
  email,
  id,
  label,
  names,
  pageSlug,
  serviceSlug,
  source as writtenSource,
  template,
  text,
  webAddress,
  wording,
  type Collection,
} from './kit';
import { dataKind, placeWords } from './places';

const flag = z.boolean().optional();
const count = z.int().nonnegative();

export const testKind = z.enum([
  'penetration-test',
  'vulnerability-scan',
  'code-review',
  'component-inventory',
  'threat-model',
  'red-team',
  'recovery-drill',
  'risk-assessment',
  'audit',
]);
export const force = z.enum(['law', 'regulator', 'contract', 'standard', 'practice']);
export const region = z.enum(['global', 'in', 'eu', 'us']);
export const outcome = z.enum(['certificate', 'attestation', 'audit-report', 'legal-duty', 'assessment']);
const level = z.enum(['required', 'expected']);

export const condition = z
  .strictObject({ ...each('all any none', names.optional()) })
  .describe('Answers from questions.yaml. Every part that is given must hold.');

/** A condition that may also name kinds of incident. */
export const when = condition.extend({ kinds: names.optional() });

const needs = z
  .record(id, id)
  .describe('The answer that each question of incident.yaml must have, in the order of asking.');

const source = z.union([id, writtenSource]).describe('An id from sources.yaml, or a source written out.');
const checkedIn = z.enum(['text', 'summary']).describe("Whether it was read in the issuer's own text.");

/** Each is the regime's, unless given. */
const citation = {
  source: source.optional(),
  asOf: day.optional().meta({ title: 'Last checked', description: 'The day on which it was last checked.' }),
  checkedIn: checkedIn.optional(),
  unverified: text
    .optional()
    .describe('What no source has confirmed. The fact is marked wherever it is shown.'),
};

const term = {
  inForceFrom: day.optional().meta({ title: 'In force from', description: 'Its first day.' }),
  inForceUntil: day.optional().describe('Its last day.'),
};

/** A change in the law adds a version, and never overwrites the one before. */
const changesOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z
    .array(
      z
        .strictObject(shape)
        .partial()
        .extend({ since: day.meta({ title: 'First day', holds: 'day' }), ...citation }),
    )
    .optional()
    .meta({ title: 'Later versions', description: 'Give the first day of each, and only what differs.' });

export type Deadline =
  | { unit: 'hours' | 'days' | 'business-days' | 'months'; amount: number }
  | { unit: 'without-delay' | 'untimed' | 'before' | 'with' };

const UNITS = { hour: 'hours', day: 'days', 'business day': 'business-days', month: 'months' } as const;
const WORDS = {
  'without delay': 'without-delay',
  promptly: 'untimed',
  before: 'before',
  with: 'with',
} as const;

const deadline = label
  .transform((typed, context): Deadline => {
    const words = typed.toLowerCase().replaceAll('-', ' ');
    const [, amount, name] = /^([1-9]\d{0,3}) ?(hour|day|business day|month)s?$/.exec(words) ?? [];
    if (name) return { unit: UNITS[name as keyof typeof UNITS], amount: Number(amount) };
    if (Object.hasOwn(WORDS, words)) return { unit: WORDS[words as keyof typeof WORDS] };
    context.addIssue({
      code: 'custom',
      message: `"${typed}" is not a deadline. Write a whole number of hours, days, business days or months, or one of: ${Object.keys(WORDS).join(', ')}.`,
    });
    return z.NEVER;
  })
  .describe('6 hours, 30 days, 14 business days, 1 month, without delay, promptly, before or with.');

const timeZone = label.refine(
  (zone) => ['Asia/Kolkata', ...Intl.supportedValuesOf('timeZone')].includes(zone),
  {
    error: 'This is not a time zone. Write one such as America/New_York.',
  },
);

export const channel = z.union([
  z.strictObject({ email }),
  z.strictObject({ phone: label, label: label.optional() }),
  z.strictObject({ label: text, url: webAddress.optional() }),
]);

const ruleCase = z.strictObject({
  when: condition,
  group: z
    .enum(['required', 'expected', 'consider', 'check'])
    .describe('"check" lists it under "Also check", with its tests and clocks as ones that may apply.'),
  text,
  dependsOn: text.optional().describe('Completes "Depends on …".'),
  force: force.optional().meta({ title: 'Where its force comes from' }),
  source: source.optional(),
  testsNote: text.optional().describe('What the calendar leaves out, and why.'),
  clocksNote: text.optional().describe('What the clocks leave out, and why.'),
  ...term,
});

const testTerms = {
  level: level.describe('"required" only where the text itself requires the test.'),
  everyMonths: z
    .int()
    .positive()
    .optional()
    .meta({ title: 'Months between tests', description: 'Left out where the text sets no interval.' }),
  basis: text.describe('The clause or paragraph.'),
  appliesTo: text.optional().describe('Who or what it covers, where that is narrower than the regime.'),
  when: condition
    .optional()
    .describe('Who must do it. With neither this nor mayWhen, all whom the regime binds.'),
  mayWhen: condition.optional().meta({
    title: 'May apply when',
    description: 'Who may have to, for a reason that appliesTo gives. {} is everyone else.',
  }),
};

const test = z.strictObject({
  id,
  kind: testKind,
  row: label
    .optional()
    .describe(
      "Its own row of the calendar, for work that no other test stands in for. Visitors' dates are stored under it.",
    ),
  ...testTerms,
  variants: z
    .array(z.strictObject({ when: condition, basis: text, appliesTo: text.optional() }))
    .optional()
    .describe('Where each kind of organization has its own text: the words that a plan gives it.'),
  pageOnly: flag.describe('No question can tell whom it binds, so no plan holds it.'),
  ...citation,
  ...term,
  changes: changesOf(testTerms),
});

const reportTerms = {
  deadline,
  countedFrom: text.describe('Completes "6 hours from …", "before …" or "no later than …".'),
  from: z
    .union([id, z.strictObject({ filings: names })])
    .optional()
    .meta({
      title: 'Clock starts at',
      description:
        'What starts the clock, if not noticing: an event of incident.yaml, quarter-end, year-end or other reports.',
    }),
  limitFromNoticing: deadline.optional().describe('A second limit. The sooner of the two counts.'),
  when: when.optional(),
  needs: needs.optional(),
  appliesTo: text.optional().describe('The condition in words, for a page or a plan.'),
  channels: z.array(channel).optional().describe("Replaces the duty's."),
  holds: z
    .array(z.union([id, z.strictObject({ ask: label })]))
    .meta({ title: 'What the report holds', description: 'The lines of its draft.' }),
  note: text.optional(),
};

const report = z.strictObject({
  id: id.describe('Filings are stored under it, so it never changes.'),
  name: label,
  ...reportTerms,
  closes: z
    .strictObject({ timeZone, time: label.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Write a time such as 17:30.') })
    .optional()
    .describe("Where and when the recipient's day ends."),
  conditional: flag.describe('A plan shows it as one that may apply.'),
  ...citation,
  ...term,
  changes: changesOf(reportTerms),
});

const dutyWhen = z.array(when).min(1).describe('Any one of these brings it in.');

const dutyTerms = {
  recipient: label,
  why: text.describe('Who owes it, and for what.'),
  when: dutyWhen.optional(),
  needs: needs.optional(),
  threshold: z
    .union([z.strictObject({ moreThan: count }), z.strictObject({ atLeast: count })])
    .optional()
    .describe('Of the people in its place.'),
  channels: z.array(channel).min(1),
  unconfirmed: text.optional().describe('What we could not confirm about the channels.'),
  note: text.optional(),
};

const duty = z.strictObject({
  id,
  rule: label.optional().describe("The clause. Without it, the regime's name."),
  ...dutyTerms,
  alwaysFor: z.array(when).optional().describe('Those who owe it whatever they answer to its needs.'),
  variants: z
    .array(
      z.strictObject({
        when: when.optional(),
        needs: needs.optional(),
        recipient: label.optional(),
        source: source.optional(),
      }),
    )
    .optional()
    .describe('A more exact recipient or source, once an answer decides it.'),
  audience: z.enum(['people', 'regulator', 'bureaus', 'client']).optional(),
  place: id.optional().describe('From places.yaml. It is owed only if people there are affected.'),
  data: z
    .array(dataKind)
    .optional()
    .describe('The kinds of data that it protects. With others alone, it may apply.'),
  untilCounted: id
    .optional()
    .describe("A group of places. It stands in for their rows while anyone's place is unknown."),
  forEach: z
    .strictObject({ places: id, recipient: template('place'), unless: needs.optional() })
    .optional()
    .describe('One row for each chosen place of a group.'),
  confidential: flag.describe('The law forbids revealing it, so it stays out of logs and shared files.'),
  late: text.optional().describe('What to do if it is, or will be, late.'),
  ...citation,
  ...term,
  changes: changesOf(dutyTerms),
  reports: z.array(report).min(1),
});

const noticeTerms = { deadline, threshold: dutyTerms.threshold, note: text.optional() };

const placeNotice = z.strictObject({
  ...noticeTerms,
  after: z
    .union([z.enum(['people']), z.strictObject({ filings: names, words: text })])
    .optional()
    .describe('What it counts from, if not discovery: "people" is the notice to residents.'),
  limitFromNoticing: reportTerms.limitFromNoticing,
  fromDetermination: flag.describe('The statute counts from a later moment than we do.'),
  when: when.optional(),
  channels: z.array(channel).optional().describe('Only an address that you have seen.'),
  checkedIn: citation.checkedIn,
  unverified: citation.unverified,
  changes: z.array(z.strictObject(noticeTerms).partial().extend({ since: day })).optional(),
});

const byPlace = z.strictObject({
  clientNeeds: needs,
  words: placeWords,
  rows: z.array(
    z.strictObject({
      place: id.describe('From places.yaml.'),
      statute: label,
      url: webAddress,
      data: z.array(dataKind).min(1),
      harm: text.optional().describe('Completes "the statute asks whether …". It removes no duty.'),
      unverified: citation.unverified,
      people: placeNotice,
      regulators: z.array(placeNotice.extend({ id, name: label })).default([]),
      bureaus: placeNotice.optional(),
      clients: placeNotice
        .optional()
        .describe("For those who hold a client's data, where the time is fixed."),
    }),
  ),
});

const penaltyTerms = { amount: label.optional(), text: template('amount') };

const penalty = z.strictObject({
  id,
  ...penaltyTerms,
  ...citation,
  ...term,
  changes: changesOf(penaltyTerms),
});

const regime = z.strictObject({
  name: label.describe('Names the duty, not a service.'),
  page: pageSlug.optional().describe('The page that shows its tests and clocks, if it has one.'),
  force: force.describe('A required case needs law, regulator or contract.'),
  area: label.optional().describe("Its heading in the desk's table of deadlines."),
  position: z.number().optional().describe('Plans list the lowest first. Without it, last.'),
  source,
  asOf: day.meta({ title: 'Last checked' }),
  checkedIn,
  ...term,
  untilInForce: text.optional().describe('What applies until it starts.'),
  applies: z.array(ruleCase).default([]).meta({
    title: 'Whom it binds',
    description: 'Of the cases that hold, those in the strongest group are shown.',
  }),
  tests: z.array(test).default([]),
  when: dutyWhen.optional().describe('For each duty that gives none.'),
  needs: needs.optional().describe('For each duty that gives none.'),
  duties: z.array(duty).default([]).meta({ title: 'Duties to report' }),
  byPlace: byPlace.optional().describe('A row for each state, which becomes duties of its own.'),
  alsoReports: names.optional().describe("Other regimes' reports that it asks for too."),
  penalties: z.array(penalty).default([]),
});

const choice = z.strictObject({
  id,
  label,
  heading: label.optional().describe('Groups the choices of a long question.'),
  implies: id.optional().describe('Another answer that this one brings with it.'),
});

const question = z.strictObject({
  param: id,
  title: label,
  topic: label.describe('Names the answer in a summary.'),
  choices: z.array(choice).min(1),
});

const questions = z.strictObject({
  questions: z.array(question).min(1),
  followUps: z.array(
    question.extend({
      askedOf: z
        .array(names)
        .describe('Asked when each list holds one of the answers, under the question of the first.'),
    }),
  ),
  notSure: z.strictObject({ id, label }),
});

const deskQuestion = z.strictObject({
  id,
  title: label,
  help: text.optional(),
  choices: z.array(z.strictObject({ id, label })).optional().describe('Yes and no, unless given.'),
  presumed: z
    .array(z.strictObject({ when: when.optional(), given: needs.optional(), answer: id, settled: flag }))
    .optional()
    .describe(
      'The answer until the visitor gives another: the first that holds. A settled one is not asked.',
    ),
  standing: flag.describe(
    'About the organization, so it carries over to the next incident and bears on a plan.',
  ),
  inPlan: flag.describe('Asked afresh for each incident, but its presumed answer bears on a plan.'),
});

const incident = z.strictObject({
  kinds: z.array(z.strictObject({ id, label, inNotice: label })).min(1),
  events: z.record(id, wording('question logged')),
  deskQuestions: z.array(deskQuestion),
});

const notCovered = z.strictObject({
  alsoCheck: z.array(
    z.strictObject({
      id,
      name: label,
      when: condition,
      text,
      notCovered: label
        .optional()
        .describe('Completes "not covered: …", for a law that the rulebook does not hold.'),
      page: pageSlug.optional(),
      source: source.optional(),
      asOf: day,
      ...term,
    }),
  ),
  gaps: z.array(z.strictObject({ when: when.optional(), text, ...term })),
});

const labels = z.strictObject({
  testLabels: z.record(testKind, label),
  levelLabels: z.record(level, label),
  regionLabels: z.record(region, label),
  kindLabels: z.record(force, label),
  outcomeLabels: z.record(outcome, label),
  lawWords: z.strictObject({
    checked: template('day'),
    stale: template('day'),
    notConfirmed: label,
  }),
  placeDoubts: z.strictObject({ howMany: template('place'), whichData: label }),
});

const wallTime = label.regex(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d$/, 'Write a time such as 2027-03-05T14:30.');

const workedCase = z.strictObject({
  name: text,
  day: day.optional().describe('The day of the plan. An incident is judged on the day of noticing.'),
  organization: text.describe("Its answers, as in a plan's address: markets=in&regulated=nbfc."),
  plan: z
    .strictObject({
      ...each('required expected alsoCheck', names.optional().describe('The whole list.')),
      ...each('consider never neverTests', names.optional()),
      tests: z
        .record(label, label)
        .optional()
        .describe('By row: its status, its months, and ", perhaps" a stricter interval.'),
      clocks: names.optional().describe('The whole list. A question mark follows one that only may apply.'),
    })
    .optional(),
  incident: z
    .strictObject({
      kind: id,
      zone: timeZone,
      noticed: wallTime,
      answers: needs.optional(),
      counts: z.record(id, label).optional(),
      data: z.array(dataKind).optional(),
      ...each('times filed', z.record(id, wallTime).optional()),
    })
    .optional(),
  desk: z
    .strictObject({
      owed: z
        .record(id, label)
        .default({})
        .describe('Every report that is certain: its due time, "now" or "waits".'),
      may: names.default([]).describe('Every duty that may apply.'),
      mailing: wallTime.optional(),
    })
    .optional(),
});

export const ruleCollections = {
  regimes: {
    label: 'Laws and standards',
    files: 'rules/regimes/*.yaml',
    schema: regime,
    brief: ['name', 'position', 'applies', 'inForceUntil'],
  },
  ruleSources: {
    label: 'Sources of the rules',
    files: 'rules/sources.yaml',
    schema: z.strictObject({ sources: z.record(id, writtenSource) }),
  },
  ruleQuestions: {
    label: 'Questions about an organization',
    files: 'rules/questions.yaml',
    schema: questions,
  },
  ruleIncident: { label: 'Questions about an incident', files: 'rules/incident.yaml', schema: incident },
  rulePlaces: {
    label: 'States and countries',
    files: 'rules/places.yaml',
    schema: z.strictObject({ places: z.array(z.strictObject({ id, name: label, group: id })) }),
  },
  ruleGaps: { label: 'What the rules leave out', files: 'rules/also-check.yaml', schema: notCovered },
  ruleServices: {
    label: 'Services that a plan suggests',
    files: 'rules/services.yaml',
    schema: z.strictObject({
      serviceRules: z.array(z.strictObject({ page: serviceSlug, when: condition, text, asOf: day })),
    }),
  },
  ruleLabels: { label: 'Words for the rules', files: 'rules/labels.yaml', schema: labels },
  ruleCases: {
    label: 'Worked cases',
    files: 'rules/cases/*.yaml',
    schema: z.strictObject({ cases: z.array(workedCase) }),
  },
} satisfies Record<string, Collection>;
