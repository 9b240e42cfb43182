import { type Day, formatDay } from './dates';
import { remembered } from './remembered';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** With a broken setting, Chromium names no zone, or one that it then rejects. The device's offset stands in. */
export function deviceTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (timeZone && timeZone !== 'Etc/Unknown') return timeZone;
  const ahead = -new Date().getTimezoneOffset();
  const clock = new Date(Math.abs(ahead) * MINUTE).toISOString().slice(11, 16);
  return ahead === 0 ? 'UTC' : `${ahead > 0 ? '+' : '-'}${clock}`;
}

/** A breach in every state asks about the same few instants hundreds of times, and `Intl` is slow. */
const wallClock = remembered((timeZone: string) => {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
  });
  return remembered((instant: number) => {
    const part = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]));
    return `${part.year}-${part.month}-${part.day}T${part.hour}:${part.minute}`;
  });
});

/** What a clock in that zone shows at an instant, as a `datetime-local` field writes it: `2027-03-14T09:30`. */
export const wallTime = (instant: number, timeZone: string): string => wallClock(timeZone)(instant);

export const dayOf = (wall: string): Day => wall.slice(0, 10);

const asUtc = (wall: string): number => Date.parse(`${wall}:00Z`);

/** When a zone's clocks show that time, earliest first: never if they skip it, twice if they go back over it. */
export function instantsAt(wall: string, timeZone: string): number[] {
  const utc = asUtc(wall);
  if (Number.isNaN(utc)) return [];
  const offsets = new Set([utc - DAY, utc + DAY].map((near) => asUtc(wallTime(near, timeZone)) - near));
  return [...offsets]
    .map((offset) => utc - offset)
    .filter((instant) => !Number.isNaN(instant) && wallTime(instant, timeZone) === wall)
    .sort((a, b) => a - b);
}

export const addDays = (day: Day, days: number): Day =>
  dayOf(new Date(Date.parse(day) + days * DAY).toISOString());

/** Each kind of English abbreviates only the zones near it, and writes the rest as "GMT+5:30". */
const ZONE_LOCALES = ['en-US', 'en-IN', 'en-GB', 'en-AU'];

const zoneFormats = ZONE_LOCALES.map((locale) =>
  remembered((timeZone: string) => new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'short' })),
);

function zoneName(instant: number, timeZone: string): string {
  let name = timeZone;
  for (const formatIn of zoneFormats) {
    name =
      formatIn(timeZone)
        .formatToParts(instant)
        .find(({ type }) => type === 'timeZoneName')?.value ?? name;
    if (!/\d/.test(name)) break;
  }
  return name;
}

/** "14 March 2027, 09:30 EDT". The zone shows when a deadline falls after a change of the clocks. */
export function formatInstant(instant: number, timeZone: string): string {
  const wall = wallTime(instant, timeZone);
  return `${formatDay(dayOf(wall))}, ${wall.slice(11)} ${zoneName(instant, timeZone)}`;
}
