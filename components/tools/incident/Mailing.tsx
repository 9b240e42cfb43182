import type { ReactElement, ReactNode } from 'react';
import { mailing as words } from '@content/tools/incident/copy';
import { formatDay } from '@/lib/base/dates';
import { dayOf, wallTime } from '@/lib/base/local-time';
import { fill } from '@/lib/base/template';
import { marked } from '@/lib/rules/duty-wording';
import type { OwedDuty } from '@/lib/tools/incident/assess';
import { row, stack } from '../../ui/layout.css';
import { small } from '../../ui/text.css';
import { LETTERS, useDesk } from './desk-context';
import * as styles from './desk.css';

const MOST_NAMED = 6;

function Recipients({ lead, names }: { lead: string; names: string[] }): ReactElement | null {
  if (names.length === 0) return null;
  const more = names.length > MOST_NAMED ? [fill(words.more, { count: names.length - MOST_NAMED })] : [];
  return (
    <>
      <p>
        <strong>{lead}</strong>
      </p>
      <ul aria-label={lead} className={styles.bullets}>
        {[...names.slice(0, MOST_NAMED), ...more].map((name, index) => (
          <li key={index}>{name}</li>
        ))}
      </ul>
    </>
  );
}

/** The one date for the letters to every state, and who must hear no later. */
export function Mailing({ children }: { children?: ReactNode }): ReactElement | null {
  const { assessment, now, open } = useDesk();
  if (!assessment.mailing) return null;
  const { mailing, timeZone } = assessment;
  const { due, first, sooner } = mailing;
  const dayAt = (instant: number): string => formatDay(dayOf(wallTime(instant, timeZone)));
  const day = due === undefined ? undefined : marked(dayAt(due), mailing);
  const isLate = due !== undefined && due < now;
  const withDate = ({ recipient, next, standing }: OwedDuty): string =>
    fill(standing === 'may' ? words.mayBeDue : words.due, {
      recipient,
      day: marked(dayAt(next.due ?? now), next),
    });
  return (
    <section className={`${styles.card} ${stack.tight} ${small}`} data-urgent={isLate}>
      <h2 className={styles.recipient}>{words.heading}</h2>
      <p>
        <strong>{day ? fill(isLate ? words.late : words.by, { day }) : words.undated}</strong>
      </p>
      <div className={row} data-screen-only>
        <a href="#tell" className={styles.primary} onClick={() => open(LETTERS)}>
          Letters, in Word
        </a>
        {children}
      </div>
      <Recipients lead={words.sooner} names={sooner.map(withDate)} />
      <Recipients lead={words.first} names={first.map(({ recipient }) => recipient)} />
    </section>
  );
}
