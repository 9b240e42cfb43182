import { ArrowRight } from 'lucide';
import type { ReactElement } from 'react';
import { examples, introWords, planParts } from '@content/tools/navigator/copy';
import { routes } from '@/lib/base/routes';
import { Icon } from '../../ui/Icon';
import { stack } from '../../ui/layout.css';
import { Link } from '../../ui/Link';
import { label } from '../../ui/text.css';
import { partTitle, printOnly } from '../shared/tool.css';
import * as example from './Examples.css';
import * as styles from './plan.css';

export function NoPlan(): ReactElement {
  return (
    <div className={stack.loose}>
      <div className={stack.normal}>
        <h2 className={partTitle}>{introWords.title}</h2>
        <p className={printOnly}>{introWords.printedEmpty}</p>
        {planParts.map(({ title, text }) => (
          <div key={title}>
            <h3 className={styles.name}>{title}</h3>
            <p className={styles.text}>{text}</p>
          </div>
        ))}
        <p className={styles.withoutScripts}>
          <Link href={routes.compliance}>{introWords.table}</Link>
        </p>
      </div>
      <div className={example.root} data-needs-js data-screen-only>
        <h2 className={`${label} ${example.heading}`}>{introWords.examples}</h2>
        <ul>
          {examples.map(({ name, detail, query }) => (
            <li key={name}>
              <Link href={`${routes.navigator}?${query}`} className={example.example}>
                <span>
                  <strong>{name}</strong> <span className={example.detail}>{detail}</span>
                </span>
                <Icon icon={ArrowRight} />
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
