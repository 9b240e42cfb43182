import { memo, type ReactElement } from 'react';
import { cautions, doNow } from '@content/tools/incident/copy';
import { paying } from '@content/tools/incident/first-hour';
import { timeOf } from '@/lib/tools/incident/incident';
import { isExtortion } from '@/lib/tools/incident/next-up';
import type { Step } from '@/lib/tools/incident/rulebook-types';
import { describeTime } from '@/lib/tools/incident/wording';
import { stack } from '../../ui/layout.css';
import { label, small } from '../../ui/text.css';
import { BestQuestion } from './BestQuestion';
import { ChannelList } from './ChannelList';
import { useDesk, type Desk } from './desk-context';
import * as styles from './desk.css';
import { NextDeadline } from './NextDeadline';
import { Tick } from './Tick';

interface StepRowProps extends Pick<Desk, 'record' | 'clock' | 'isPractice'> {
  step: Step;
  doneAt?: string;
}

const StepRow = memo(function StepRow({
  step,
  doneAt,
  record,
  clock,
  isPractice,
}: StepRowProps): ReactElement {
  const { id, text, channels } = step;
  return (
    <li className={styles.step}>
      <Tick
        isTicked={Boolean(doneAt)}
        onTick={(isTicked) => record({ [`done.${id}`]: isTicked ? clock() : undefined })}
      >
        {text}
      </Tick>
      <div className={styles.underTick}>
        {channels && <ChannelList channels={channels} isPractice={isPractice} />}
        {doneAt && <p className={label}>Done {doneAt}</p>}
      </div>
    </li>
  );
});

function FirstHour(): ReactElement {
  const { assessment, record, now, clock, isPractice } = useDesk();
  const { steps, incident, timeZone, kind } = assessment;
  return (
    <section className={`${stack.tight} ${styles.flow} ${styles.firstHour}`}>
      <h2 className={styles.panelHeading}>{doNow.firstHour}</h2>
      <ul>
        {steps.map((step) => {
          const done = timeOf(incident, `done.${step.id}`);
          const doneAt = done === undefined ? undefined : describeTime(done, now, timeZone);
          return <StepRow key={step.id} {...{ step, doneAt, record, clock, isPractice }} />;
        })}
      </ul>
      {paying.possibleIn.includes(kind.id) && (
        <div className={small} data-screen-only>
          <Tick
            isTicked={Boolean(incident.extortion)}
            onTick={(isTicked) => record({ extortion: isTicked ? 'yes' : undefined })}
          >
            {doNow.extortion}
          </Tick>
        </div>
      )}
      {isExtortion(assessment) && (
        <p className={small}>
          <strong>{paying.heading}.</strong> {paying.text}
        </p>
      )}
    </section>
  );
}

export function DoNow(): ReactElement {
  return (
    <div className={`${styles.doNow} ${styles.flow}`}>
      <NextDeadline />
      <FirstHour />
      <div className={stack.normal} data-screen-only>
        <BestQuestion />
        <p className={styles.caution}>{cautions.device}</p>
      </div>
    </div>
  );
}
