'use client';

import { useMemo, type ReactElement } from 'react';
import { result, setup } from '@content/tools/readiness/copy';
import { assess } from '@/lib/tools/readiness/assess';
import type { Checklist } from '@/lib/tools/readiness/checklist-types';
import { chooseFrameworks } from '@/lib/tools/readiness/choose-frameworks';
import { RESULT, SETUP, stagesOf } from '@/lib/tools/readiness/stages';
import type { Change } from '@/lib/tools/shared/change';
import { goToSection } from '../../shell/scroll-and-focus';
import { useUrlQuery } from '../../shell/use-url-query';
import { setParams } from '../shared/address';
import { panel, workspace as layout } from '../shared/tool.css';
import { useMedium } from '../shared/use-medium';
import { useWorkspace } from '../shared/use-workspace';
import { PrintedAnswers } from './PrintedAnswers';
import { Questions } from './Questions';
import * as styles from './Readiness.css';
import { Result } from './Result';
import { Setup } from './Setup';
import { TopicList } from './TopicList';

const ID = 'readiness';

/** One view at a time: the opening questions, a topic or the result. A wide screen keeps the result beside the first two. */
export function Readiness({ checklist, example }: { checklist: Checklist; example: Change }): ReactElement {
  const { workspace, profile, save, changeProfile } = useWorkspace(example);
  const topic = useUrlQuery().get('topic');
  const medium = useMedium();
  // It outlives an answer, so that only the answered question is drawn again.
  const selection = useMemo(
    () => chooseFrameworks(checklist, profile, workspace.frameworks, workspace.readiness.asked),
    [checklist, profile, workspace.frameworks, workspace.readiness.asked],
  );
  const assessment = useMemo(
    () => assess(checklist, workspace, selection),
    [checklist, workspace, selection],
  );
  const stages = stagesOf(checklist.topics, assessment.controls);
  const stage = stages.find(({ id }) => id === topic);
  const view =
    stage?.id ?? [SETUP, RESULT].find((id) => id === topic) ?? (assessment.answered > 0 ? RESULT : SETUP);

  const open = (id: string): void => {
    // Without this, Back would lead to the result once there is an answer.
    if (view === SETUP && topic !== SETUP) setParams({ topic: SETUP }, 'replace');
    setParams({ topic: id }, 'push');
    goToSection(ID);
  };
  const shared = { stages, workspace, onOpen: open };

  return (
    <section id={ID} aria-label={stage?.title ?? (view === SETUP ? setup.title : result.label)}>
      {view === RESULT ? (
        <div className={layout}>
          <Result assessment={assessment} {...shared} />
          <div className={panel} data-screen-only>
            <h2 className={styles.subheading}>{result.topics}</h2>
            <TopicList {...shared} />
          </div>
        </div>
      ) : (
        <div className={layout}>
          <div data-screen-only={assessment.answered > 0 || undefined}>
            {!stage && (
              <Setup
                checklist={checklist}
                assessment={assessment}
                save={save}
                changeProfile={changeProfile}
                {...shared}
              />
            )}
            <div className={stage ? undefined : styles.forReading}>
              <Questions
                checklist={checklist}
                selection={selection}
                assessment={assessment}
                stage={stage ?? stages[0]}
                save={save}
                {...shared}
              />
            </div>
          </div>
          {medium !== 'narrow' && <Result assessment={assessment} isBeside {...shared} />}
        </div>
      )}
      {medium === 'paper' && assessment.answered > 0 && (
        <PrintedAnswers controls={assessment.controls} workspace={workspace} />
      )}
    </section>
  );
}
