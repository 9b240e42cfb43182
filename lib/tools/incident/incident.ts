// Reads an incident's entries. What it may hold is in ../shared/incident-record.ts.
import { kinds } from '@content/rules/incident';
import { cautions } from '@content/tools/incident/copy';
import type { Answers } from '../../rules/profile';
import { isInstant, type Incident } from '../shared/incident-record';
import { profileFrom } from '../shared/link';

export type { Incident };

export type EntryKey = keyof Incident;

/** An instant is given as a number, and `undefined` removes an entry. */
export type IncidentChanges = Partial<Record<EntryKey, string | number>>;

export const asEntries = (changes: IncidentChanges): Incident =>
  Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, value?.toString()]));

export const asInstant = (text = ''): number | undefined => (isInstant(text) ? Number(text) : undefined);

export const timeOf = (incident: Incident, key: EntryKey): number | undefined => asInstant(incident[key]);

export const kindOf = (incident: Incident): (typeof kinds)[number] | undefined =>
  kinds.find(({ id }) => id === incident.kind);

export const profileOf = (incident: Incident): Answers => profileFrom(incident.profile);

/** Where the answer to a line that only some recipients ask is kept. */
export const askKey = (ask: string): EntryKey => `fact.ask-${ask.toLowerCase().replace(/[^a-z\d]+/g, '-')}`;

/** Whether it can be assessed. A file may lack any part. */
export const isWhole = (incident: Incident): boolean =>
  Boolean(kindOf(incident) && incident['time.noticed']) && profileOf(incident).size > 0;

/** Newest first, each with its id. */
export const openedIncidents = (incidents: Record<string, Incident>): [string, Incident][] =>
  Object.entries(incidents)
    .filter(([, { opened }]) => opened)
    .sort(([, a], [, b]) => Number(b.opened) - Number(a.opened));

/** Never a drill, so that an emergency does not open on one. */
export const latestReal = (incidents: Record<string, Incident>): string | undefined =>
  openedIncidents(incidents).find(([, { drill }]) => !drill)?.[0];

/** Whatever comes from a drill says so. */
export const ifDrill = ({ incident }: { incident: Incident }, text: string): string =>
  incident.drill ? `${cautions.exercise}: ${text}` : text;
