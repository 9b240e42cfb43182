import { describeAge, isStale } from './freshness';
import type { Checked, Day } from './types';

/** For a file, where the source's address is written out. */
export function describeChecked(checked: Checked, today: Day): string {
  const { title, url } = checked.source;
  return describeAge(checked, today) + (isStale(checked, today) ? ` ${title}, ${url}` : '');
}
