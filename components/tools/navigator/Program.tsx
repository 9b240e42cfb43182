import type { ReactElement } from 'react';
import { testWords } from '@content/tools/navigator/wording';
import { formatMonth, type Day } from '@/lib/base/dates';
import { fill } from '@/lib/base/template';
import type { NamedFile } from '@/lib/browser/save-file';
import { buildCalendar, isOverdue, markLabels, type Mark } from '@/lib/tools/navigator/calendar';
import type { Plan } from '@/lib/tools/navigator/plan';
import { readLastDone } from '@/lib/tools/navigator/schedule';
import { ArrowLink } from '../../ui/ArrowLink';
import { row } from '../../ui/layout.css';
import { Disclosure } from '../shared/Disclosure';
import { DownloadButton } from '../shared/DownloadButton';
import { useStepPath, useWorkspace } from '../shared/use-workspace';
import { deadline, fine, note, text } from './plan.css';
import * as styles from './Program.css';
import { ProgramItem } from './ProgramItem';
import { sectionIds } from './section-ids';

export function Program({ plan, today, link }: { plan: Plan; today: Day; link: string }): ReactElement {
  const { workspace } = useWorkspace();
  const documents = useStepPath()('boardPack');
  const calendar = buildCalendar(plan.program, today, readLastDone(plan.program, workspace.lastDone, today));
  const { months, rows } = calendar;
  const marksInUse = (Object.keys(markLabels) as Mark[]).filter((mark) =>
    rows.some(({ marks }) => marks.includes(mark)),
  );
  const [first = today, last = today] = [months[0], months.at(-1)];
  const overdue = rows.filter(isOverdue).length;
  const file = (kind: 'calendarFile' | 'csvFile') => async (): Promise<NamedFile> =>
    (await import('@/lib/tools/navigator/files'))[kind]({
      plan,
      calendar,
      today,
      link,
      company: workspace.name,
    });

  return (
    <section aria-label={testWords.title}>
      <Disclosure
        id={sectionIds.tests}
        title={testWords.title}
        note={overdue > 0 && <span className={deadline}>{fill(testWords.overdue, { count: overdue })}</span>}
      >
        <p className={text}>{rows.length > 0 ? testWords.intro : testWords.none}</p>
        {plan.testsNotes.map((each) => (
          <p key={each} className={note}>
            {each}
          </p>
        ))}
        {rows.length > 0 && (
          <>
            <div className={row} data-screen-only>
              {marksInUse.length > 0 && (
                <DownloadButton make={file('calendarFile')}>{testWords.calendar}</DownloadButton>
              )}
              <DownloadButton make={file('csvFile')}>{testWords.csv}</DownloadButton>
              <ArrowLink href={`${documents}#board`}>{testWords.enterDates}</ArrowLink>
            </div>
            <ul aria-label="Key" className={`${fine} ${styles.key}`}>
              {marksInUse.map((mark) => (
                <li key={mark} className={styles.keyItem}>
                  <span className={styles.cell} data-mark={mark} />
                  {markLabels[mark]}
                </li>
              ))}
            </ul>
            <div>
              <div className={`${fine} ${styles.header}`}>
                <strong>{`${formatMonth(first)} to ${formatMonth(last)}`}</strong>
                <div aria-hidden className={styles.year}>
                  {months.map((month) => (
                    <span key={month}>{formatMonth(month).charAt(0)}</span>
                  ))}
                </div>
              </div>
              <ul aria-label="Tests">
                {rows.map((each) => (
                  <ProgramItem key={each.id} row={each} months={months} today={today} />
                ))}
              </ul>
            </div>
          </>
        )}
      </Disclosure>
    </section>
  );
}
