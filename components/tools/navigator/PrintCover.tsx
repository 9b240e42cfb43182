import type { ReactElement } from 'react';
import { planWords } from '@content/tools/navigator/wording';
import { formatDay, type Day } from '@/lib/base/dates';
import { answeredQuestions, withImplied, type Answers } from '@/lib/rules/profile';
import { label } from '../../ui/text.css';
import { printOnly } from '../shared/tool.css';
import { text } from './plan.css';
import * as styles from './print.css';

/** On paper there are no questions beside the plan, so it states its answers, its date and its address. */
export function PrintCover({
  answers,
  today,
  link,
}: {
  answers: Answers;
  today: Day;
  link: string;
}): ReactElement {
  const facts = [
    [planWords.prepared, formatDay(today)],
    ...answeredQuestions(withImplied(answers)).map(({ topic, chosen }) => [
      topic,
      chosen.map((choice) => choice.label).join('; '),
    ]),
  ];
  return (
    <div className={printOnly}>
      <dl className={`${text} ${styles.facts}`}>
        {facts.map(([term, value]) => (
          <div key={term} className={styles.fact}>
            <dt className={label}>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className={styles.fact}>
          <dt className={label}>{planWords.online}</dt>
          <dd>
            <a href={link} className={styles.link}>
              {link}
            </a>
          </dd>
        </div>
      </dl>
    </div>
  );
}
