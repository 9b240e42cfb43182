// Whether a rule applies has three answers, since "not sure" must never rule a duty out.
import { notSure } from '@content/rules/questions';
import { followUpAnswer, followUpOf, type Answers } from './profile';
import type { Answer, Condition, Group, Kind, When } from './types';

export type Verdict = 'yes' | 'maybe' | 'no';

export const allOf = (verdicts: Verdict[]): Verdict =>
  verdicts.includes('no') ? 'no' : verdicts.includes('maybe') ? 'maybe' : 'yes';

export const anyOf = (verdicts: Verdict[]): Verdict =>
  verdicts.includes('yes') ? 'yes' : verdicts.includes('maybe') ? 'maybe' : 'no';

const opposite = { yes: 'no', maybe: 'maybe', no: 'yes' } as const;

/** `held` includes the implied answers. */
export function judgeAnswer(answer: Answer, held: Answers): Verdict {
  if (held.has(answer)) return 'yes';
  const followUp = followUpOf(answer);
  return followUp && held.has(followUpAnswer(followUp, notSure.id)) ? 'maybe' : 'no';
}

/** Of a list, any one will do. Without a `kind`, as in a plan, a condition on kinds is left open. */
export function judge(when: When | When[] | undefined, held: Answers, kind?: Kind): Verdict {
  if (!when) return 'yes';
  if (Array.isArray(when)) return anyOf(when.map((each) => judge(each, held, kind)));
  const { kinds, all = [], any, none = [] } = when;
  const verdictOn = (answer: Answer): Verdict => judgeAnswer(answer, held);
  return allOf([
    !kinds ? 'yes' : !kind ? 'maybe' : kinds.includes(kind) ? 'yes' : 'no',
    allOf(all.map(verdictOn)),
    any ? anyOf(any.map(verdictOn)) : 'yes',
    opposite[anyOf(none.map(verdictOn))],
  ]);
}

/** Takes "not sure" as an answer in its own right, for choosing the words that fit it. */
export function holds({ all, any, none }: Condition, held: Answers): boolean {
  const isHeld = (answer: Answer): boolean => held.has(answer);
  return (all?.every(isHeld) ?? true) && (any?.some(isHeld) ?? true) && !none?.some(isHeld);
}

export const answersIn = ({ all = [], any = [], none = [] }: Condition = {}): Answer[] => [
  ...all,
  ...any,
  ...none,
];

const STRONGEST_FIRST: Group[] = ['required', 'expected', 'consider'];

/** The cases that hold, from the strongest group that has any. */
export function decidingCases<Case extends { when: Condition; group: string }>(
  cases: Case[],
  held: Answers,
): Case[] {
  const holding = cases.filter(({ when }) => holds(when, held));
  const strongest = STRONGEST_FIRST.find((id) => holding.some(({ group }) => group === id));
  return holding.filter(({ group }) => group === strongest);
}
