// A legal fact in words. Whatever shows one goes through `marked`, so that no doubt is lost on the way.
import { counted } from '../base/counted';
import type { Clock, Deadline, TestDuty } from './types';

export const marked = (words: string, { unverified }: { unverified?: string }): string =>
  unverified ? words.replace(/\.?$/, ' (not confirmed)$&') : words;

const UNIT_NAMES = { hours: 'hour', days: 'day', 'business-days': 'business day', months: 'month' };
const UNIT_HOURS = { hours: 1, days: 24, 'business-days': 33, months: 730 };

/** Each alone, and as it leads into what it counts from. */
const UNCOUNTED = {
  'without-delay': ['Without delay', 'Without delay after'],
  untimed: ['Promptly', 'Promptly after'],
  before: ['Before another notice', 'Before'],
  with: ['With another notice', 'No later than'],
} as const;

/** For grouping and counting. To show one clock's deadline, use `statedDeadline`. */
export const describeDeadline = (deadline: Deadline): string =>
  'amount' in deadline ? counted(deadline.amount, UNIT_NAMES[deadline.unit]) : UNCOUNTED[deadline.unit][0];

export const statedDeadline = (clock: Pick<Clock, 'deadline' | 'unverified'>): string =>
  marked(describeDeadline(clock.deadline), clock);

/** "6 hours from noticing the incident" */
export function describeClock(clock: Clock): string {
  const { deadline, countedFrom, limitFromNoticing: limit } = clock;
  const lead = 'amount' in deadline ? `${describeDeadline(deadline)} from` : UNCOUNTED[deadline.unit][1];
  const second = limit ? `, and within ${describeDeadline(limit)} of noticing` : '';
  return marked(`${lead} ${countedFrom}${second}`, clock);
}

const roughHours = (deadline: Deadline): number =>
  'amount' in deadline
    ? deadline.amount * UNIT_HOURS[deadline.unit]
    : Number(deadline.unit !== 'without-delay') / 2;

export function soonestFirst<Timed extends { deadline: Deadline }>(clocks: readonly Timed[]): Timed[] {
  return [...clocks].sort((a, b) => roughHours(a.deadline) - roughHours(b.deadline));
}

/** For grouping and counting. To show one test's interval, use `statedInterval`. */
export function describeInterval(everyMonths: number | undefined): string {
  if (!everyMonths) return 'No set interval';
  if (everyMonths === 1) return 'Every month';
  return everyMonths > 12 && everyMonths % 12 === 0
    ? `Every ${everyMonths / 12} years`
    : `Every ${everyMonths} months`;
}

export const statedInterval = (test: Pick<TestDuty, 'everyMonths' | 'unverified'>): string =>
  marked(describeInterval(test.everyMonths), test);
