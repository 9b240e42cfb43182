import { useCallback, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { doNow, others, views } from '@content/tools/incident/copy';
import { DAY, dayOf, formatInstant, MINUTE, wallTime } from '@/lib/base/local-time';
import { fill } from '@/lib/base/template';
import { confidentialKeys } from '@/lib/tools/incident/confidential';
import { ifDrill, type Incident } from '@/lib/tools/incident/incident';
import type { Rulebook } from '@/lib/tools/incident/rulebook-types';
import { futureTimes, storedTimes } from '@/lib/tools/incident/times';
import { describeSetting, describeTime } from '@/lib/tools/incident/wording';
import { container } from '../../ui/layout.css';
import { RulesChecked } from '../shared/RulesChecked';
import { notice, printOnly, textButton } from '../shared/tool.css';
import { ToolHeader } from '../shared/ToolHeader';
import * as header from '../shared/ToolHeader.css';
import { WorkNotices } from '../shared/WorkNotices';
import { DeskContext, type Desk } from './desk-context';
import * as styles from './desk.css';
import { laterViews, LazyClockCorrection, prepareForOffline } from './later';
import { useAssessment } from './use-assessment';
import type { IncidentInHand } from './use-incident';
import { useNow } from './use-now';
import { shownView, useView, viewIds } from './use-view';

export interface BoardProps extends Pick<IncidentInHand, 'recordIn'> {
  id: string;
  rulebook: Rulebook;
  incident: Incident;
  isExample: boolean;
  urgent: ReactNode;
  /** Above every view. */
  banner?: ReactNode;
  clock?: () => number;
  onChange: () => void;
  onStartAnother: () => void;
}

export const preloadView = (): void => laterViews[shownView()].preload();

export function Board(props: BoardProps): ReactElement | null {
  const { id, rulebook, incident, recordIn, isExample, urgent, banner, clock = Date.now } = props;
  const view = useView();
  const now = useNow(clock, MINUTE);
  const [opened, open] = useState<string>();
  const assessment = useAssessment(rulebook, incident);

  useEffect(() => void prepareForOffline(), []);

  const confidential = useMemo(() => confidentialKeys(rulebook), [rulebook]);
  const record = useCallback<Desk['record']>(
    (changes) => recordIn(id, { ...changes, confidential }),
    [recordIn, id, confidential],
  );

  if (!assessment) return null;
  const { kind, duties, timeZone, checked } = assessment;
  const isPractice = isExample || Boolean(incident.drill);
  const toTell = duties.filter(({ standing }) => standing === 'must').length;
  const lastActive = Math.max(...storedTimes(incident).map(([, at]) => at));
  const Screen = laterViews[view];

  return (
    <DeskContext value={{ id, rulebook, assessment, record, now, clock, isPractice, opened, open }}>
      <ToolHeader
        title={ifDrill(assessment, kind.label)}
        aside={urgent}
        line={
          <>
            <span className={styles.setting}>
              {describeSetting(assessment, describeTime(assessment.noticed, now, timeZone))}
            </span>
            {!incident.drill && (
              <button
                type="button"
                className={`${textButton} ${header.action}`}
                onClick={props.onChange}
                data-screen-only
              >
                Change
              </button>
            )}
          </>
        }
        tabs={
          <nav aria-label="Incident">
            <ul className={header.tabs}>
              {viewIds.map((each) => (
                <li key={each} className={header.item}>
                  <a
                    href={`#${each}`}
                    className={each === view ? header.currentTab : header.otherTab}
                    aria-current={each === view ? 'page' : undefined}
                  >
                    {each === 'tell' && toTell > 0 ? `${views.tell} · ${toTell}` : views[each]}
                  </a>
                </li>
              ))}
            </ul>
          </nav>
        }
      />
      {/* Each tab's link lands here, which brings the keyboard along. */}
      {viewIds.map((each) => (
        <div key={each} id={each} className={styles.landing} />
      ))}
      <div className={`${container} ${styles.view}`}>
        <WorkNotices />
        {banner}
        <p className={printOnly}>Printed on {formatInstant(now, timeZone)}.</p>
        {!isPractice && view === 'now' && now - lastActive > DAY && (
          <div className={notice} data-screen-only>
            <p>{fill(doNow.quiet, { time: describeTime(lastActive, now, timeZone) })}</p>
            <button type="button" className={textButton} onClick={props.onStartAnother}>
              {others.start}
            </button>
          </div>
        )}
        {futureTimes(incident, now).length > 0 && <LazyClockCorrection />}
        <Screen />
        {/* A warning of old rules links to their source, which a drill must not. */}
        <RulesChecked checked={checked} today={incident.drill ? undefined : dayOf(wallTime(now, timeZone))} />
      </div>
    </DeskContext>
  );
}
