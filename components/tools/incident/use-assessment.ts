import { useMemo } from 'react';
import { assess, type Assessment } from '@/lib/tools/incident/assess';
import { profileOf, type Incident } from '@/lib/tools/incident/incident';
import type { Rulebook } from '@/lib/tools/incident/rulebook-types';
import { visitorTimeZone } from '../shared/visitor-zone';

const CHANGES_NO_DUTY = /^(done|fact|note|noted|corrected|action|unsent-note|confidential)\b/;

/** A tick or a key in a note must not weigh the duties of every state again. */
export function useAssessment(rulebook: Rulebook, incident: Incident): Assessment | undefined {
  const deciding = useMemo(
    () => JSON.stringify(incident, (key, value: unknown) => (CHANGES_NO_DUTY.test(key) ? undefined : value)),
    [incident],
  );
  const assessed = useMemo(() => {
    const entries: Incident = JSON.parse(deciding);
    return assess(rulebook, profileOf(entries), entries, visitorTimeZone());
  }, [rulebook, deciding]);
  return useMemo(() => assessed && { ...assessed, incident }, [assessed, incident]);
}
