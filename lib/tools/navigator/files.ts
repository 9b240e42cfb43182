// The testing calendar's downloads, fetched on the click.
import { textFile, type NamedFile } from '../../browser/save-file';
import { describeChecked } from '../../rules/checked-in-files';
import { toIcs } from './calendar-file';
import { toCsv, type ProgramExport } from './downloads';
import type { Plan } from './plan';

type Shown = Omit<ProgramExport, 'notes'> & { plan: Plan; company?: string };

const withNotes = ({ plan: { testsNotes, checked }, ...shown }: Shown): ProgramExport => ({
  ...shown,
  notes: checked ? [...testsNotes, describeChecked(checked, shown.today)] : testsNotes,
});

export const calendarFile = (shown: Shown): NamedFile =>
  textFile('testing-calendar.ics', 'text/calendar', toIcs(withNotes(shown), new Date(), shown.company));

export const csvFile = (shown: Shown): NamedFile =>
  textFile('testing-calendar.csv', 'text/csv', toCsv(withNotes(shown)));
