// What the paper's detail and the workbook both say, so that the two cannot differ.
import { firstPage } from '@content/tools/board-pack/board';
import { detailText as words } from '@content/tools/board-pack/board-detail';
import { exampleText } from '@content/tools/journey';
import { formatDay } from '../../base/dates';
import { asSentences } from '../../base/sentences';
import { fill } from '../../base/template';
import { unique } from '../../base/unique';
import { pendingStart } from '../../rules/at';
import { describeChecked } from '../../rules/checked-in-files';
import { openFollowUps } from '../../rules/profile';
import type { Day, Source } from '../../rules/types';
import { entriesIn, type Entry, type Plan, type PlannedClock } from '../navigator/plan';
import { inOurVoice, inSentence, sentences } from './names';
import { bindingRules } from './binding-rules';
import type { Pack } from './pack';

/** The rules that bind or are expected. What is only worth considering is not a board's business. */
export const adoptedEntries = (plan: Plan): Entry[] => [
  ...bindingRules(plan),
  ...entriesIn(plan.entries, 'expected'),
];

export const describeEntry = (entry: Entry, today: Day): string =>
  sentences([
    entry.text,
    pendingStart(entry, today) && entry.untilInForce,
    ...entry.dependsOn.map((point) => fill(words.dependsOn, { point })),
  ]);

export function clockConditions(clock: PlannedClock, today: Day): string {
  const start = pendingStart(clock, today);
  return asSentences([
    !clock.certain && words.mayApply,
    start && fill(words.from, { day: formatDay(start) }),
    clock.appliesTo,
  ]);
}

export const caveatsOf = ({
  isExample,
  profile,
  plan,
  assessment,
  budget,
  estimated,
  today,
}: Pack): string[] =>
  [
    isExample && exampleText.inFiles,
    firstPage.basis,
    plan.checked && `${words.notAdvice} ${describeChecked(plan.checked, today)}`,
    ...openFollowUps(profile).map(({ topic }) => fill(words.stillOpen, { topic: inSentence(topic) })),
    ...plan.testsNotes,
    ...plan.clocksNotes,
    plan.alsoCheck.length > 0 &&
      fill(words.alsoCheck, { names: inOurVoice(plan.alsoCheck.map(({ name }) => name).join('; ')) }),
    assessment && `${words.selfAssessed} ${words.ranking}`,
    budget.lines.length > 0 && words.rounds,
    estimated.length > 0 && words.estimates,
  ].filter((caveat) => typeof caveat === 'string');

export const sourcesOf = ({ plan, assessment }: Pack): Source[] =>
  unique(
    [
      ...adoptedEntries(plan).flatMap(({ sources }) => sources),
      ...plan.penalties.map(({ source }) => source),
      ...(assessment?.frameworks.flatMap(({ source }) => source ?? []) ?? []),
    ],
    ({ url }) => url,
  );
