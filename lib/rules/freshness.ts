import { lawWords } from '@content/rules/labels';
import { addMonths, formatDay } from '../base/dates';
import { fill } from '../base/template';
import type { Checked, Day, Regime } from './types';

export function oldestOf(rules: Checked[]): Checked | undefined {
  const [oldest] = [...rules].sort((a, b) => a.asOf.localeCompare(b.asOf));
  return oldest && { asOf: oldest.asOf, source: oldest.source };
}

/** A part with no day or source of its own has those of the whole. */
export function checkedOn({ asOf, source }: Checked, parts: Partial<Checked>[]): Checked {
  const whole = { asOf, source };
  return oldestOf([whole, ...parts.map((part) => ({ ...whole, ...part }))]) ?? whole;
}

export const regimeChecked = (regime: Regime): Checked =>
  checkedOn(
    regime,
    [regime.tests, regime.penalties, ...regime.duties.map((duty) => [duty, ...duty.reports])].flat(),
  );

export const isStale = ({ asOf }: Pick<Checked, 'asOf'>, today: Day): boolean => today > addMonths(asOf, 12);

/** When a result's rules were checked. If that is stale, the source should follow it. */
export const describeAge = (checked: Checked, today: Day): string =>
  fill(isStale(checked, today) ? lawWords.stale : lawWords.checked, { day: formatDay(checked.asOf) });
