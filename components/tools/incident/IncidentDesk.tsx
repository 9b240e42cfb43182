'use client';

import { Fragment, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { cautions, hero, others } from '@content/tools/incident/copy';
import { example } from '@content/tools/incident/example';
import { isWhole, latestReal } from '@/lib/tools/incident/incident';
import type { Rulebook } from '@/lib/tools/incident/rulebook-types';
import { goToTop } from '../../shell/scroll-and-focus';
import { container, stack } from '../../ui/layout.css';
import { small } from '../../ui/text.css';
import { ExampleSwitch } from '../shared/ExampleSwitch';
import { ToolHeader } from '../shared/ToolHeader';
import { clipped } from '../shared/ToolHeader.css';
import { WorkNotices } from '../shared/WorkNotices';
import { WorkPanel } from '../shared/WorkPanel';
import * as styles from './desk.css';
import { ChangeIntake, NewIntake } from './Intake';
import { onDemand } from '../shared/on-demand';
import { LazyBoard } from './LazyBoard';
import { OtherIncidents } from './OtherIncidents';
import { STARTING, useIncident } from './use-incident';
import { useOffline } from './use-offline';
import { resetView } from './use-view';

const DrillBoard = onDemand(async () => (await import('./drills')).DrillBoard, styles.waiting);
const DrillSetup = onDemand(async () => (await import('./drills')).DrillSetup);

interface IncidentDeskProps {
  title: string;
  rulebook: Rulebook;
  /** The urgent contact. */
  urgent: ReactNode;
}

export function IncidentDesk({ title, rulebook, urgent }: IncidentDeskProps): ReactElement {
  const inHand = useIncident();
  const { id, incident, workspace, source, show, recordIn } = inHand;
  const [task, setTask] = useState<'change' | 'drill'>();
  const [turns, setTurns] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  const isOffline = useOffline();
  const isExample = source === 'example';

  // The button that was pressed is gone, and the new screen starts above it.
  useEffect(() => {
    if (turns > 0) goToTop(root.current);
  }, [turns]);

  const turn = (next?: typeof task): void => {
    setTask(next);
    setTurns((count) => count + 1);
  };
  const goTo = (other: string): void => {
    show(other);
    resetView();
    turn();
  };

  const isOpen = id && incident && isWhole(incident) && !task;
  const board = isOpen && {
    ...{ id, incident, rulebook, urgent, isExample, recordIn },
    onChange: () => turn('change'),
    onStartAnother: () => goTo(STARTING),
  };
  const form = { rulebook, inHand };
  const header = (
    <ToolHeader
      title={task === 'drill' ? others.drill : title}
      aside={urgent}
      line={
        <>
          <span className={clipped}>{hero.subtitle}</span>
          {!task && <ExampleSwitch query={example.query} />}
        </>
      }
    />
  );

  return (
    <div ref={root} tabIndex={-1} className={styles.root} data-incident-open={board ? '' : undefined}>
      {board ? (
        <Fragment key={id}>
          {incident.drill ? (
            <DrillBoard
              {...board}
              save={inHand.save}
              onLeave={() => goTo(latestReal(workspace.incidents) ?? STARTING)}
            />
          ) : (
            <LazyBoard {...board} />
          )}
        </Fragment>
      ) : (
        <>
          {header}
          <div className={`${container} ${styles.view}`} data-needs-js data-screen-only>
            <WorkNotices />
            <div className={styles.columns}>
              {task === 'drill' ? (
                <DrillSetup {...form} onDone={goTo} onCancel={turn} />
              ) : id && incident ? (
                <ChangeIntake key={id} {...form} id={id} incident={incident} onDone={() => turn()} />
              ) : (
                <NewIntake {...form} onDone={goTo} />
              )}
              <div className={`${stack.normal} ${small}`}>
                <p className={styles.caution}>{cautions.device}</p>
                <p>{cautions.privacy}</p>
              </div>
            </div>
          </div>
        </>
      )}
      <div className={styles.below} data-needs-js data-screen-only>
        <div className={`${container} ${styles.foot}`}>
          {!isExample && (
            <OtherIncidents
              incidents={workspace.incidents}
              current={id}
              onOpen={goTo}
              onDrill={() => turn('drill')}
            />
          )}
          <WorkPanel />
          <p className={small} role="status">
            {isOffline && cautions.offline}
          </p>
        </div>
      </div>
    </div>
  );
}
