import { disclaimer, eventWords } from '@content/tools/navigator/wording';
import type { Day } from '../../base/dates';
import { fingerprint } from '../../base/fingerprint';
import { slugify } from '../../base/slugs';
import { calendarText, type CalendarEvent } from '../../formats/ics';
import { roundIn, type CalendarRow } from './calendar';
import { basisLines, type ProgramExport } from './downloads';
import { describeCadence } from './program-text';

function firstMonday(month: Day): Day {
  const date = new Date(month);
  date.setUTCDate(1 + ((8 - date.getUTCDay()) % 7));
  return date.toISOString().slice(0, 10);
}

/** The year, and the part of it that one round serves: `2027-1` is the second half for a six-monthly test. */
function periodOf({ cadence, stricter }: CalendarRow, month: Day): string {
  const everyMonths = (stricter ?? cadence)?.everyMonths ?? 12;
  return `${month.slice(0, 4)}-${Math.floor((Number(month.slice(5, 7)) - 1) / everyMonths)}`;
}

function eventsOf(
  row: CalendarRow,
  { calendar, today, link, notes }: ProgramExport,
  plan: string,
): CalendarEvent[] {
  const rounds = calendar.months.flatMap((month, index) => {
    const mark = row.marks[index];
    return mark ? { month, isTentative: mark === 'conditional', period: periodOf(row, month) } : [];
  });
  return rounds.map(({ month, isTentative, period }, index) => {
    const due = roundIn(row.rounds ?? [], month);
    const earlier = rounds.slice(0, index).filter((round) => round.period === period).length;
    const day = due?.day ?? firstMonday(month);
    return {
      id: slugify(`${row.name} ${period} ${earlier} ${plan}`),
      start: day < today ? today : day,
      summary: row.name + (due?.overdueSince ? ' is overdue' : '') + (isTentative ? ' (if it applies)' : ''),
      description: [
        `${row.status}. ${describeCadence(row, today)}. ${due ? eventWords.dueDate : eventWords.suggestedDate}`,
        ...basisLines(row, today),
        ...notes,
        disclaimer,
        link,
      ].join('\n\n'),
      isTentative,
    };
  });
}

/**
 * An all-day reminder on each day that a test falls due, or else on the first Monday of its month.
 * Importing it again moves the same plan's events, and leaves those of another plan, company or year alone.
 */
export function toIcs(program: ProgramExport, now: Date, company = ''): string {
  const plan = fingerprint(`${program.link} ${company.trim().toLowerCase()}`);
  const events = program.calendar.rows.flatMap((row) => eventsOf(row, program, plan));
  return calendarText('Compliance Navigator', events, now.getTime());
}
