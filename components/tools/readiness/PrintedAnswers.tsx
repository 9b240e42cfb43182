import type { ReactElement } from 'react';
import { answerLabels } from '@content/tools/readiness/copy';
import type { Control } from '@/lib/tools/readiness/checklist-types';
import { answerTo, detailsOf } from '@/lib/tools/readiness/entries';
import { formatDay } from '@/lib/base/dates';
import type { Workspace } from '@/lib/tools/shared/workspace';
import { DataTable } from '../../ui/DataTable';
import * as styles from './Readiness.css';

const TITLE = 'Your answers';

/** The screen shows one topic at a time, and paper needs them all. */
export function PrintedAnswers({
  controls,
  workspace,
}: {
  controls: Control[];
  workspace: Workspace;
}): ReactElement {
  const rows = controls.map((control) => {
    const answer = answerTo(control, workspace);
    const { owner, date, note } = detailsOf(control, workspace);
    const details = [owner, date && formatDay(date), note].filter(Boolean).join(' · ');
    return [control.question, answer ? answerLabels[answer] : 'Not answered', details];
  });
  return (
    <div className={styles.answers}>
      <h3>{TITLE}</h3>
      <DataTable label={TITLE} header={['Question', 'Answer', 'Owner, date and note']} rows={rows} />
    </div>
  );
}
