import type { MouseEvent, ReactElement } from 'react';
import { events } from '@content/rules/incident';
import { filing as words } from '@content/tools/incident/copy';
import { eventOf } from '@/lib/rules/due';
import type { OwedDuty, OwedReport } from '@/lib/tools/incident/assess';
import { filing, undoing } from '@/lib/tools/incident/filings';
import { stack } from '../../ui/layout.css';
import { visuallyHidden } from '../../ui/text.css';
import { SaveToFile } from '../shared/SaveToFile';
import { TextField } from '../shared/TextField';
import { notice } from '../shared/tool.css';
import { useEager } from '../shared/use-eager';
import { useDesk } from './desk-context';
import * as styles from './desk.css';
import { Fold } from './Fold';
import { TimeField } from './TimeField';

export function FileButton({
  duty,
  report,
  onPress,
}: {
  duty: OwedDuty;
  report: OwedReport;
  onPress?: () => void;
}): ReactElement {
  const { assessment, record, clock } = useDesk();
  const [isFiled, setFiled] = useEager(report.filed !== undefined, (files: boolean) => {
    onPress?.();
    record(files ? filing(assessment.incident, report.id, clock()) : undoing(assessment.incident, report.id));
  });
  const toggle = ({ detail: clicks }: MouseEvent): void => {
    // A double click would file it and undo that.
    if (clicks !== 2) setFiled(!isFiled, !isFiled);
  };
  return (
    <button type="button" className={styles.toggle} onClick={toggle} data-screen-only>
      {isFiled ? 'Undo' : 'Mark as filed'}
      <span className={visuallyHidden}>
        : {duty.recipient}, {report.name}
      </span>
    </button>
  );
}

export function KeepInFile(): ReactElement | null {
  const { id, assessment, isPractice } = useDesk();
  return isPractice ? null : (
    <div className={notice} data-screen-only>
      <p>{words.keep}</p>
      <SaveToFile incidents={{ [id]: assessment.incident }}>{words.save}</SaveToFile>
    </div>
  );
}

export function FilingFields({ report }: { report: OwedReport }): ReactElement {
  const { record } = useDesk();
  return (
    <>
      <div className={stack.tight} data-screen-only>
        <TextField
          label="Reference"
          hint="If they gave you one"
          value={report.reference}
          onType={(text) => record({ [`reference.${report.id}`]: text })}
        />
        <Fold title="Filed at another time?">
          <TimeField entry={`filed.${report.id}`} label="Filed at" required />
        </Fold>
      </div>
      <KeepInFile />
    </>
  );
}

/** Asks for the event that starts a report's clock, if that is not noticing. */
export function StartField({ report }: { report: OwedReport }): ReactElement | null {
  const event = eventOf(report);
  const label = event && events[event]?.question;
  return label ? <TimeField entry={`time.${event}`} label={label} /> : null;
}
