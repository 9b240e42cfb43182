// Apart from the plan, since the Rules step shows none and only the board's papers need this script.
import { currentOn } from '../../rules/at';
import { marked } from '../../rules/duty-wording';
import type { Source } from '../../content/schemas/kit';
import type { Day, Penalty } from '../../rules/types';
import { entriesIn, type Plan } from './plan';
import type { Rulebook } from './rulebook-types';

/** All that one required rule can cost. */
interface PlannedPenalty {
  /** The id of its entry. */
  rule: string;
  name: string;
  text: string;
  source: Source;
  inForceFrom?: Day;
}

export interface PlanWithPenalties extends Plan {
  penalties: PlannedPenalty[];
}

const statedPenalty = (penalty: Pick<Penalty, 'amount' | 'text' | 'unverified'>): string =>
  marked(
    penalty.text.replaceAll('{amount}', () => penalty.amount ?? ''),
    penalty,
  );

export function withPenalties(plan: Plan, { frameworks }: Rulebook, today: Day): PlanWithPenalties {
  const penalties = entriesIn(plan.entries, 'required').flatMap(({ id, name, sources }) => {
    const rule = frameworks.find((each) => each.id === id);
    const current = currentOn(rule?.penalties ?? [], today);
    if (!rule || !current[0]) return [];
    const { source = sources[0] ?? rule.source, inForceFrom } = current[0];
    return { rule: id, name, text: current.map(statedPenalty).join(' '), source, inForceFrom };
  });
  return { ...plan, penalties };
}
