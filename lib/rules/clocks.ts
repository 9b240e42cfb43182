import { pick } from '../base/pick';
import { pendingStart } from './at';
import { soonestFirst } from './duty-wording';
import type { Day, Duty, IncidentClock, Report } from './types';

type Listed = Pick<Duty, 'recipient'> & { reports: unknown[] };

export const clockOf = ({ recipient, reports }: Listed, report: Omit<Report, 'holds'>): IncidentClock => ({
  ...pick(report, 'id', 'deadline', 'countedFrom', 'from', 'limitFromNoticing', 'closes'),
  ...pick(report, 'appliesTo', 'conditional', 'inForceFrom', 'inForceUntil', 'unverified'),
  recipient: reports.length > 1 ? `${recipient}: ${report.name}` : recipient,
});

/** Those in force that run from noticing, soonest first. A second limit counts too, as DORA's first report has. */
export function runningFromNoticing<Each extends IncidentClock>(clocks: Each[], day: Day): Each[] {
  const running = clocks.flatMap((clock) => {
    if (pendingStart(clock, day)) return [];
    if (!clock.from) return clock;
    return clock.limitFromNoticing ? { ...clock, deadline: clock.limitFromNoticing } : [];
  });
  return soonestFirst(running);
}
