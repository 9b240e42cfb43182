import { changeWords, numberWords, ruleWords, verdictWords } from '@content/tools/navigator/wording';
import { formatDay, type Day } from '../../base/dates';
import { fill } from '../../base/template';
import { unique } from '../../base/unique';
import { pendingStart } from '../../rules/at';
import { runningFromNoticing } from '../../rules/clocks';
import { describeDeadline, soonestFirst, statedDeadline } from '../../rules/duty-wording';
import { entriesIn, type Entry, type Plan, type PlannedClock } from './plan';

export interface Verdict {
  title: string;
  /** The sentences that follow it. */
  text: string;
  /** The part of `text` that is a deadline. */
  deadline?: string;
  /** What we cannot answer for. It is never folded away. */
  doubt?: string;
}

const MOST_NAMED = 2;

export const nameSome = (names: string[]): string =>
  names.length > MOST_NAMED
    ? fill(changeWords.some, { name: names[0] ?? '', count: names.length - 1 })
    : names.join(' and ');

/** The required rules that have started. */
export const bindingOn = ({ entries }: Plan, today: Day): Entry[] =>
  entriesIn(entries, 'required').filter((entry) => !pendingStart(entry, today));

/** Never a count of zero, which would read as an all-clear. */
function titleOf(plan: Plan, today: Day): string {
  const binding = bindingOn(plan, today).length;
  const count = binding || entriesIn(plan.entries, 'expected').length;
  const values = { count, number: numberWords[count - 1] ?? count };
  if (binding > 0) return fill(verdictWords.binding, values);
  if (plan.notCovered.length > 0) return verdictWords.uncovered;
  return count > 0 ? fill(verdictWords.expected, values) : verdictWords.unsettled;
}

/** "RBI, through DAKSH" is RBI, and "The media" is the media. */
const shortName = ({ recipient }: PlannedClock): string =>
  recipient.replace(/[,:].*/, '').replace(/^(The|Your|Each|Affected)\b/, (word) => word.toLowerCase());

const isSure = ({ certain, unverified }: PlannedClock): boolean => certain && !unverified;

const isFixed = ({ deadline }: PlannedClock): boolean => 'amount' in deadline;

interface ClockSentences {
  sentences: (string | false)[];
  deadline?: string;
}

/** The shortest clock that runs from noticing, and whether one in doubt is shorter still. */
function fromNoticing(running: PlannedClock[]): ClockSentences {
  const fixed = running.filter(isFixed);
  const atOnce = running.filter(({ deadline }) => deadline.unit === 'without-delay');
  const lead = fixed.find(isSure) ?? atOnce.find(isSure) ?? fixed[0] ?? atOnce[0];
  if (!lead) return { sentences: [] };

  const isAsLong = ({ deadline }: PlannedClock): boolean =>
    describeDeadline(deadline) === describeDeadline(lead.deadline);
  const sharing = isSure(lead) ? running.filter((clock) => isSure(clock) && isAsLong(clock)) : [lead];
  const values = {
    time: statedDeadline(lead).toLowerCase(),
    names: nameSome(unique(sharing.map(shortName))),
  };
  const [sure, doubtful] = fixed.includes(lead)
    ? [verdictWords.clock, verdictWords.doubtfulClock]
    : [verdictWords.atOnce, verdictWords.mayBeAtOnce];
  const [shortest] = fixed;
  return {
    deadline: values.time,
    sentences: [
      fill(isSure(lead) ? sure : doubtful, values),
      fixed.includes(lead) && atOnce.some(isSure) && verdictWords.alsoAtOnce,
      shortest !== undefined &&
        !isAsLong(shortest) &&
        fill(verdictWords.maybeShorter, { time: statedDeadline(shortest) }),
    ],
  };
}

/** A clock that starts at a decision or another event, as a US bank's does, unless one from noticing is as short and as sure. */
function fromLaterEvent(clocks: PlannedClock[], running: PlannedClock[], today: Day): ClockSentences {
  const later = clocks.filter((clock) => typeof clock.from === 'string' && !pendingStart(clock, today));
  const fixed = soonestFirst([...running, ...later].filter(isFixed));
  const clock = [fixed.find(isSure), fixed[0]].find((each) => each && later.includes(each));
  // One in doubt is not stated twice, if it also has a limit from noticing.
  if (!clock || (clock.limitFromNoticing && !isSure(clock))) return { sentences: [] };
  const values = { names: shortName(clock), time: statedDeadline(clock), event: clock.countedFrom };
  return {
    deadline: values.time,
    sentences: [fill(isSure(clock) ? verdictWords.laterClock : verdictWords.doubtfulLaterClock, values)],
  };
}

export function verdictOf(plan: Plan, today: Day): Verdict {
  const required = entriesIn(plan.entries, 'required');
  const later = required.filter((entry) => pendingStart(entry, today));
  const [firstStart] = later.map(({ inForceFrom }) => inForceFrom).sort();
  const tests = plan.program.filter(({ status }) => status === 'Required').length;
  const running = runningFromNoticing(plan.clocks, today);
  const clocks = [fromNoticing(running), fromLaterEvent(plan.clocks, running, today)];
  const text = [
    tests > 0 && fill(verdictWords.tests, { count: tests }),
    ...clocks.flatMap(({ sentences }) => sentences),
    firstStart &&
      fill(verdictWords.later, {
        count: later.length,
        names: nameSome(later.map(({ name }) => name)),
        day: formatDay(firstStart),
      }),
    required.length === 0 && ruleWords.noneRequired,
  ];
  const uncovered = unique(plan.notCovered).join('; ');
  return {
    title: titleOf(plan, today),
    text: text.filter(Boolean).join(' '),
    deadline: clocks.find(({ deadline }) => deadline)?.deadline,
    doubt: uncovered ? fill(verdictWords.notCovered, { names: uncovered }) : undefined,
  };
}
