import { useCallback, useEffect, useState } from 'react';
import { example } from '@content/tools/incident/example';
import { MINUTE } from '@/lib/base/local-time';
import { asEntries, latestReal, type Incident, type IncidentChanges } from '@/lib/tools/incident/incident';
import type { Change } from '@/lib/tools/shared/change';
import { useHydrated } from '../../ui/use-hydrated';
import { currentView } from '../shared/this-tab';
import { useWorkspace, type InHand } from '../shared/use-workspace';

const EXAMPLE = 'example';
const TAB_KEY = 'incident-desk.open';

/** In place of an id: the tab is starting another incident. */
export const STARTING = 'starting';

function exampleWork(): Change {
  const now = Math.floor(Date.now() / MINUTE);
  const times = Object.entries(example.minutesAgo).map(([key, minutes]) => [key, (now - minutes) * MINUTE]);
  const entries = { ...example.entries, ...Object.fromEntries(times), profile: example.query };
  return { incidents: { [EXAMPLE]: asEntries(entries) } };
}

/** Where storage is blocked, the tab stays on its incident until it is reloaded. */
function tabsChoice(id?: string): string | undefined {
  try {
    if (id) sessionStorage.setItem(TAB_KEY, id);
    return sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export interface IncidentInHand extends InHand {
  /** Both are missing while the intake is shown. */
  id?: string;
  incident?: Incident;
  show: (id: string) => void;
  recordIn: (id: string, changes: IncidentChanges) => string | undefined;
}

/** A new tab opens on the latest real incident, and then stays on it whatever other tabs do. */
export function useIncident(): IncidentInHand {
  const [worked] = useState(exampleWork);
  const inHand = useWorkspace(worked);
  const { workspace, source, save } = inHand;
  const { incidents } = workspace;
  const [chosen, show] = useState<string>();
  const isReady = useHydrated();
  const isExample = source === 'example';

  if (isReady && !isExample && chosen === undefined) {
    const kept = tabsChoice();
    const saved = currentView().saved.workspace.incidents;
    const first = kept && (kept === STARTING || saved[kept]) ? kept : latestReal(saved);
    if (first) show(first);
  }
  const id = isExample ? EXAMPLE : chosen;
  const incident = id && incidents[id]?.opened ? incidents[id] : undefined;
  const hasAny = Object.keys(incidents).length > 0;

  useEffect(() => {
    if (hasAny && chosen && !isExample) tabsChoice(chosen);
  }, [chosen, hasAny, isExample]);

  const recordIn = useCallback<IncidentInHand['recordIn']>(
    (target, changes) => save({ incidents: { [target]: asEntries(changes) } }),
    [save],
  );
  return { ...inHand, id: incident && id, incident, show, recordIn };
}
