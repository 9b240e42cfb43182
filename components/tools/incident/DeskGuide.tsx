import type { ReactElement } from 'react';
import { toolRoutes } from '@/lib/base/routes';
import { calling, sheet } from '@content/tools/incident/page';
import { ArrowLink } from '../../ui/ArrowLink';
import { container, stack } from '../../ui/layout.css';
import { small } from '../../ui/text.css';
import { Disclosure } from '../shared/Disclosure';
import * as styles from './desk.css';
import { FirstSteps } from './FirstSteps';

/** Below the desk, and the whole of it without JavaScript. */
export function DeskGuide(): ReactElement {
  const toTable = <ArrowLink href={toolRoutes.deadlines}>{sheet.link}</ArrowLink>;
  return (
    <div className={styles.forEveryone}>
      <div className={`${container} ${styles.foot} ${styles.flow} ${small}`}>
        <noscript>
          <div className={stack.normal}>
            <p>{sheet.noScript}</p>
            {toTable}
            <FirstSteps />
          </div>
        </noscript>
        <div className={`${styles.halves} ${styles.flow}`}>
          <Disclosure title={<strong>{calling.heading}</strong>}>
            {calling.points.map(({ title, text }) => (
              <p key={title}>
                <strong>{title}.</strong> {text}
              </p>
            ))}
          </Disclosure>
          <section id="deadlines" className={stack.tight}>
            <h2 className={styles.panelHeading}>{sheet.heading}</h2>
            <p>{sheet.lead}</p>
            {toTable}
          </section>
        </div>
      </div>
    </div>
  );
}
