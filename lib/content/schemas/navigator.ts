// The words of the Rules step.
import { z } from 'zod';
import { each, id, label, plural, template, text, wording, type Collection } from './kit';
import { condition } from './rules';

const copy = z.strictObject({
  examples: z.array(wording('name detail query')).min(1),
  introWords: wording('title examples table printedEmpty method compare'),
  ...each('planParts method', z.array(wording('title text'))),
});

const sentences = z.strictObject({
  questionWords: wording('label back next finish skip clear undo start').extend({
    place: template('number', 'all'),
    soFar: plural(),
  }),
  changeWords: wording('none details').extend({
    ...each('added removed', template('names')),
    swapped: template('names', 'count'),
    some: template('name', 'count'),
  }),
  numberWords: z.array(label),
  verdictWords: wording('uncovered unsettled alsoAtOnce').extend({
    ...each('binding expected', plural('number')),
    later: plural('names', 'day'),
    tests: plural(),
    ...each('clock doubtfulClock atOnce mayBeAtOnce', template('time', 'names')),
    maybeShorter: template('time'),
    ...each('laterClock doubtfulLaterClock', template('names', 'time', 'event')),
    notCovered: template('names'),
  }),
  planWords: wording(
    'title stillOpen readiness discuss copy print linkCopied copyRefused link book prepared online printedFooter',
  ),
  ruleWords: wording('noneRequired because source dependsOn').extend({
    ...each('asOf from', template('day')),
    tests: plural(),
  }),
  testWords: wording('title intro enterDates none onceAdopted calendar csv').extend({
    overdue: plural(),
  }),
  eventWords: wording('dueDate suggestedDate'),
  clockWords: wording('title intro none deskLink desk mayApply').extend({ notYet: template('day') }),
  alsoCheckWords: wording('title intro'),
  groups: z.array(wording('title meaning').extend({ id: z.enum(['required', 'expected', 'consider']) })),
  disclaimer: text,
});

const reading = z.strictObject({
  bookRules: z.array(z.strictObject({ slug: id, when: condition.default({}) })),
});

export const navigatorCollections = {
  navigatorCopy: { label: 'Rules step: the page', files: 'tools/navigator/copy.yaml', schema: copy },
  navigatorWording: {
    label: 'Rules step: the plan',
    files: 'tools/navigator/wording.yaml',
    schema: sentences,
  },
  navigatorReading: { label: 'Rules step: e-books', files: 'tools/navigator/reading.yaml', schema: reading },
} satisfies Record<string, Collection>;
