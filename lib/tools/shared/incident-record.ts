import { id, limits, line, paragraphs, profile } from './fields';
import { entries, textThat, type ValueOf } from './shape';

const LAST_INSTANT = Date.UTC(3000, 0);

/** Milliseconds since 1970. */
export const isInstant = (text: string): boolean => /^\d+$/.test(text) && Number(text) < LAST_INSTANT;

const instant = textThat(isInstant);

export const incidentShape = entries(
  {
    kind: id,
    /** Its own copy, taken when it opens. */
    profile,
    opened: instant,
    'unsent-note': paragraphs,
    'time.*': instant,
    'fact.*': paragraphs,
    'answer.*': id,
    /** People by place: digits, or `unsure`. */
    'count.*': id,
    'filed.*': instant,
    'reference.*': line,
    'done.*': instant,
    /** The key ends with the instant of writing. */
    'note.*': paragraphs,
    /** By the note's key: its corrected time, and when its words were corrected. */
    'noted.*': instant,
    'corrected.*': instant,
    /** The time of a filing that was undone. */
    'undone.*': instant,
    extortion: id,
    /** When an intake that is not yet opened was last answered. */
    touched: instant,
    /** The keys that would reveal a confidential report, apart by spaces. */
    confidential: paragraphs,
    'shares-confidential': id,
    /** A drill's scenario. Its times are real ones, and its lengths are in milliseconds. */
    drill: id,
    'drill-started': instant,
    'drill-since': instant,
    'drill-elapsed': instant,
    'drill-skipped': instant,
    'drill-ended': instant,
    'action.*': line,
  },
  limits.entriesInAnIncident,
);

export type Incident = ValueOf<typeof incidentShape>;

/** The keys of a confidential report, unless the visitor has added those. Whoever opens a file decides that afresh. */
export const withheldFrom = (incident: Incident): string[] =>
  incident['shares-confidential']
    ? ['shares-confidential']
    : ['confidential', ...(incident.confidential?.split(' ') ?? [])];

/** What a file holds of an incident. */
export function forSharing(incident: Incident): Incident {
  const withheld = withheldFrom(incident);
  return Object.fromEntries(Object.entries(incident).filter(([key]) => !withheld.includes(key)));
}
