import type { ReactElement } from 'react';
import { cautions } from '@content/tools/incident/copy';
import { drilling, drillTest } from '@content/tools/incident/drills';
import { MINUTE } from '@/lib/base/local-time';
import { fill } from '@/lib/base/template';
import {
  drillState,
  ending,
  pausing,
  promptTime,
  resuming,
  scenarioOf,
  skipping,
  type DrillState,
  type Scenario,
} from '@/lib/tools/incident/drill';
import { describeTime } from '@/lib/tools/incident/wording';
import { row, stack } from '../../ui/layout.css';
import { label } from '../../ui/text.css';
import { textButton } from '../shared/tool.css';
import { visitorToday } from '../shared/use-today';
import { AfterAction } from './AfterAction';
import { Board, type BoardProps } from './Board';
import { useDesk } from './desk-context';
import * as styles from './desk.css';
import type { IncidentInHand } from './use-incident';
import { useNow } from './use-now';

const SECOND = 1000;

const realTime = (): number => Date.now();

const asTimer = (span: number): string =>
  `${Math.floor(span / MINUTE)}:${String(Math.floor((span % MINUTE) / SECOND)).padStart(2, '0')}`;

function Prompt({ scenario, onFinish }: { scenario: Scenario; onFinish: () => void }): ReactElement {
  const { assessment, record, now } = useDesk();
  const { incident, timeZone } = assessment;
  const { index, left, clock, isRunning } = drillState(scenario, incident, useNow(realTime, SECOND) - SECOND);
  const state = (): DrillState => drillState(scenario, incident, realTime());
  const { prompts } = scenario;
  const isLast = index === prompts.length - 1;
  const end = (): void => {
    record(ending(state(), realTime()));
    if (isLast) onFinish();
  };

  return (
    <>
      <p className={label}>
        {fill(drilling.position, { number: index + 1, total: prompts.length })} ·{' '}
        <span role="timer">{asTimer(left)}</span>
        {isRunning ? ' left' : ', paused'}
      </p>
      <div aria-live="polite" className={stack.tight}>
        <p>{prompts[index]?.text}</p>
        <p>
          <strong>{prompts[index]?.ask}</strong>
        </p>
      </div>
      <p>
        {fill(drilling.clock, { time: describeTime(clock, now, timeZone) })}{' '}
        {!isLast &&
          fill(drilling.jump, {
            time: describeTime(promptTime(scenario, incident, index + 1), now, timeZone),
          })}
      </p>
      <div className={row} data-screen-only>
        <button
          type="button"
          className={styles.secondary}
          onClick={() => record(isRunning ? pausing(state()) : resuming(realTime()))}
        >
          {isRunning ? 'Pause' : 'Resume'}
        </button>
        {!isLast && (
          <button
            type="button"
            className={styles.secondary}
            onClick={({ detail: clicks }) => clicks !== 2 && record(skipping(incident, state(), realTime()))}
          >
            Skip to the next
          </button>
        )}
        <button type="button" className={isLast ? styles.primary : styles.secondary} onClick={end}>
          End the exercise
        </button>
      </div>
    </>
  );
}

interface DrillBoardProps extends BoardProps, Pick<IncidentInHand, 'save'> {
  onLeave: () => void;
}

/** The desk on the exercise's clock, under the prompt in hand. */
export function DrillBoard({ save, onLeave, ...board }: DrillBoardProps): ReactElement {
  const { incident } = board;
  const scenario = scenarioOf(incident);
  const countAsTest = (): void => void save({ lastDone: { [drillTest]: visitorToday() } });
  return (
    <Board
      {...board}
      clock={scenario && (() => drillState(scenario, incident, realTime()).clock)}
      banner={
        <section aria-label={cautions.exercise} className={`${styles.exercise} ${stack.tight}`}>
          <div className={styles.entryHead}>
            <p>
              <strong>{cautions.exercise}.</strong> {drilling.banner}
            </p>
            <button
              type="button"
              className={textButton}
              onClick={() => {
                if (scenario) board.recordIn(board.id, pausing(drillState(scenario, incident, realTime())));
                onLeave();
              }}
              data-screen-only
            >
              Leave
            </button>
          </div>
          {scenario &&
            (incident['drill-ended'] ? (
              <AfterAction scenario={scenario} />
            ) : (
              <Prompt scenario={scenario} onFinish={countAsTest} />
            ))}
        </section>
      }
    />
  );
}
