import type { ReactElement } from 'react';
import { doNow } from '@content/tools/incident/copy';
import type { OwedDuty, OwedReport } from '@/lib/tools/incident/assess';
import { isUrgent, readClock } from '@/lib/tools/incident/wording';
import { printOnly } from '../shared/tool.css';
import { useDesk } from './desk-context';
import * as styles from './desk.css';

interface CountdownProps {
  duty: OwedDuty;
  report: OwedReport;
  /** For the end of a row. */
  isBrief?: boolean;
}

/** A timer is not a live region, so a screen reader says it only when asked. */
export function Countdown({ duty, report, isBrief }: CountdownProps): ReactElement {
  const { assessment, now } = useDesk();
  const isInDoubt = duty.dependsOn.length + report.dependsOn.length > 0;
  const { figure, detail, isOverdue } = readClock(report, now, assessment.timeZone, isInDoubt);
  // A red "Now" on a duty that may not exist would draw the eye from those that do.
  const isRed = isUrgent(report, now) && !(isInDoubt && report.due === undefined);
  return (
    <span
      role="timer"
      className={styles.countdown[isBrief ? 'brief' : 'full']}
      data-tone={report.filed !== undefined ? 'filed' : isRed ? 'urgent' : undefined}
    >
      <span className={styles.figure}>{figure}</span>{' '}
      <span className={isBrief ? printOnly : styles.detail}>
        {detail}
        {isOverdue && !isBrief && `. ${duty.late ?? doNow.overdue}`}
      </span>
    </span>
  );
}
