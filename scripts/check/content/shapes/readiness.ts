import { readdirSync } from 'node:fs';
import { z } from 'zod';
import { byName, eachOf, fields, reviewFlags, sentence, text, texts, wording, type Shape } from './kit';

const TEXTS = ['iso', 'soc2', 'csf', 'pci', 'hipaa', 'gdpr', 'dpdp', 'certIn', 'rbi', 'sebi'];

const CLAUSE_LISTS =
  'annexA iso soc2 csf pci hipaa gdpr dpdp certIn rbiChapter3 rbiChapter4 rbiChapter5 sebi';

const control = wording('action question evidence why firstStep help', {
  id: z.string().regex(/^[a-z][a-z\d-]*$/, 'Use lower-case letters, digits and hyphens.'),
  days: z.number().positive('Give a number of days above zero.'),
  risk: z.enum(['high', 'medium', 'low']),
  first: z.literal(true).optional(),
  unless: text.optional(),
  clauses: fields(Object.fromEntries(TEXTS.map((name) => [name, text.optional()]))),
});

const topic = wording('id title', { controls: z.array(control) });

/** Each file there exports one topic, under the file's own name. */
const topicFiles = readdirSync('content/readiness/topics').flatMap(
  (file) => /^(\w+)\.ts$/.exec(file)?.[1] ?? [],
);

const framework = wording('id name edition slug rule coverage', {
  text: z.enum(TEXTS),
  part: wording('family', { when: byName(texts) }).optional(),
  supervised: z.literal(true).optional(),
  prefix: text.optional(),
  clauses: texts.min(1),
});

const months = z
  .array(z.int('Use whole months.').positive('This must be above zero.'))
  .length(2, 'Give two numbers, as in [2, 4].')
  .refine(([least = 0, most = 0]) => least <= most, 'Put the smaller number first.');

const choices = z.array(wording('id label'));

export const readinessShapes: Record<string, Shape> = {
  ...Object.fromEntries(topicFiles.map((name) => [`readiness/topics/${name}.ts`, { [name]: topic }])),
  'readiness/annex-a.ts': { annexALabels: byName(text) },
  'readiness/clauses.ts': eachOf(CLAUSE_LISTS, texts),
  'readiness/help.ts': { startupBook: sentence, indiaBook: sentence },
  'readiness/copy.ts': {
    checkButton: text,
    answerLabels: wording('in-place partly not-yet unsure not-applicable'),
    statusLabels: wording('inPlace partly missing unknown notApplicable'),
    riskLabels: wording('high medium low'),
    firstPass: wording('id title'),
    setup: wording(
      'frameworks fromProfile noProfile toNavigator rbiKind rbiBank rbiBureau rbiUnknown rbiUnmapped customer asked where deadline',
    ),
    askedChoices: choices,
    customerChoices: choices,
    startReasons: wording('unmapped unsettled supervised asked askedTwo us elsewhere binding widest only'),
    result: wording(
      'label noFramework noFrameworkText allControls alsoBinding next noAnswers noGaps findOut rankingRule caveat',
    ),
    findings: wording('title actions dates datesRule carryOver carryOverRule frameworks beyond'),
    deadlineVerdicts: wording('fits tight unrealistic'),
  },
  'readiness/example.ts': {
    exampleAnswers: wording('in-place partly not-yet unsure not-applicable'),
    exampleDetails: byName(wording('owner', { note: text.optional() })),
    exampleCustomer: wording('asked customer'),
  },
  'readiness/frameworks.ts': { frameworks: z.array(framework) },
  'readiness/method.ts': {
    review: wording('asOf', reviewFlags),
    method: wording('title', { points: z.array(wording('title text')) }),
    controlsPage: wording('compare reading licenses texts', { invitation: wording('heading text button') }),
    register: wording('title clauseRule beyond editing applicability', {
      clauseStates: wording('supported supportedInPart started missing unknown notApplicable notAsked'),
    }),
  },
  'readiness/milestones.ts': {
    milestones: z.array(wording('framework name', { months: fields({ prepared: months, usual: months }) })),
  },
};
