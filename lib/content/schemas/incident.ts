// The incident desk's wording, checklist, letters and drills. Its duties are in rules.ts.
import { z } from 'zod';
import {
  each,
  id,
  label,
  names,
  plural,
  point,
  reviewFlags,
  source,
  template,
  text,
  wording,
  type Collection,
} from './kit';
import { channel, when } from './rules';

const copy = z.strictObject({
  hero: wording('urgent subtitle'),
  views: wording('now tell facts log'),
  intake: wording('kind who optional noticed submit').extend({ missing: wording('kind markets noticed') }),
  cautions: wording('device privacy offline exercise'),
  doNow: wording('firstHour none allFiled overdue mayApply extortion counts').extend({
    settles: plural(),
    answered: template('question', 'answer'),
    quiet: template('time'),
  }),
  standings: z.strictObject(each('must may filed', plural())),
  mailing: wording('heading undated first sooner').extend({
    ...each('by late', template('day')),
    more: template('count'),
    ...each('due mayBeDue', template('recipient', 'day')),
  }),
  filing: wording('keep save'),
  times: wording('moveWith').extend({
    future: plural(),
    correct: template('entry'),
    ...each('beforeNoticing afterNoticing beforeItBegan afterActing', template('time')),
  }),
  logged: wording('noticed opened').extend({
    done: template('step'),
    filed: template('recipient', 'report'),
    reference: template('reference'),
  }),
  others: wording('heading text start drill'),
});

const telling = z.strictObject({
  telling: wording(
    'heading mayHeading mayText filedHeading residents bureaus letters lettersNote sent summary confidential gapsHeading disclaimer counting',
  ).extend({ notYet: template('rule', 'day') }),
  notices: wording('unknown holds fields closing youSend copied tooLong notCopied'),
});

const factList = z.array(
  z.strictObject({
    id,
    label,
    hint: label,
    standing: z.boolean().optional().describe('Carries over to the next incident.'),
  }),
);

const facts = z.strictObject({
  factsView: wording('questions noQuestions profile presumed heading text'),
  facts: factList,
  letterFacts: factList,
});

const firstHour = z.strictObject({
  steps: z.array(z.strictObject({ id, when: when.optional(), text, channels: z.array(channel).optional() })),
  paying: wording('heading text').extend({ possibleIn: names }),
  stepSources: z.array(source),
  ...reviewFlags,
});

const log = z.strictObject({
  log: wording('title text note corrected share shareHint colleague clockNote draftsNote').extend({
    unsent: template('note'),
  }),
});

const page = z.strictObject({
  sheet: wording(
    'heading lead link toDesk intro noScript steps states statesIntro fromSummaries anyKind',
  ).extend({ blanks: z.array(label) }),
  calling: z.strictObject({ heading: label, points: z.array(point), ...reviewFlags }),
});

const LETTER_VARIABLES =
  `today noticed occurred recipient rule residents organization contact description systems addresses
  data people impact actions cause advice postalAddress signer helpline protection policeDelay stateText parent lettersSent
  staffSteps service press nextUpdate`.split(/\s+/);
const letterText = template(...LETTER_VARIABLES);
const market = id.optional().describe('Only for an organization in this market.');

const letterPart = z
  .strictObject({
    ...each('title heading', label.optional()),
    text: letterText.optional(),
    list: z.array(letterText).optional(),
    bureaus: z.literal(true).optional(),
    market,
  })
  .refine(
    (part) => [part.title, part.heading, part.text, part.list, part.bureaus].filter(Boolean).length === 1,
    {
      error: 'Give a part one of title, heading, text, list or bureaus.',
    },
  );

const letters = z.strictObject({
  lettersView: wording('confirm which fields review'),
  letters: z.array(
    z.strictObject({
      id,
      name: label,
      market,
      place: id.optional().describe('The people of this place get it in place of the usual letter.'),
      notes: z.array(z.strictObject({ text, market })),
      parts: z.array(letterPart),
    }),
  ),
  bureaus: z.array(wording('name phone site address')),
  ...reviewFlags,
});

const prompt = z.strictObject({
  hour: z.number().nonnegative(),
  minutes: z.int().positive(),
  text,
  ask: text,
});

const prompts = z
  .array(prompt)
  .min(1)
  .refine(
    (all) =>
      all.every(({ hour, minutes }, index) => (all[index + 1]?.hour ?? Infinity) >= hour + minutes / 60),
    {
      error: 'Give each prompt a later hour than the one before, or the exercise’s clock would run backward.',
    },
  );

const drills = z.strictObject({
  drilling: wording(
    'intro choose start banner over unfinished fields attendees attendeesHint lessons',
  ).extend({
    length: template('prompts', 'minutes'),
    position: template('number', 'total'),
    ...each('clock jump', template('time')),
    counted: template('day'),
  }),
  drillTest: id,
  report: wording('title clockNote noActions noDeadlines').extend({
    summary: template('day', 'reached', 'total', 'minutes'),
    tally: template('met', 'missed', 'open'),
    outcomes: wording('met late missed told untold open unstarted undecided'),
  }),
  scenarios: z.array(z.strictObject({ id, name: label, kind: id, prompts })).min(1),
});

const example = z.strictObject({
  example: z.strictObject({
    query: text,
    entries: z.record(id, text),
    minutesAgo: z.record(id, z.int().nonnegative()),
  }),
});

export const incidentCollections = {
  deskCopy: { label: 'Incident desk: first screens', files: 'tools/incident/copy.yaml', schema: copy },
  deskTelling: {
    label: 'Incident desk: Tell and the drafts',
    files: 'tools/incident/telling.yaml',
    schema: telling,
  },
  deskFacts: { label: 'Incident desk: facts', files: 'tools/incident/facts.yaml', schema: facts },
  deskFirstHour: {
    label: 'Incident desk: the first hour',
    files: 'tools/incident/first-hour.yaml',
    schema: firstHour,
  },
  deskLog: { label: 'Incident desk: the log', files: 'tools/incident/log.yaml', schema: log },
  deskPage: { label: 'Incident desk: its pages', files: 'tools/incident/page.yaml', schema: page },
  deskLetters: { label: 'Incident desk: letters', files: 'tools/incident/letters.yaml', schema: letters },
  deskDrills: { label: 'Incident desk: drills', files: 'tools/incident/drills.yaml', schema: drills },
  deskExample: {
    label: 'Incident desk: worked example',
    files: 'tools/incident/example.yaml',
    schema: example,
  },
} satisfies Record<string, Collection>;
