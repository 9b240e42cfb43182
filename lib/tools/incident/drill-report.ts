import { drilling, report as words } from '@content/tools/incident/drills';
import { notices, telling } from '@content/tools/incident/telling';
import { asDay, formatDay } from '../../base/dates';
import { dayOf, formatInstant, MINUTE, wallTime } from '../../base/local-time';
import { fill } from '../../base/template';
import {
  bullets,
  columns,
  finePrint,
  heading,
  paragraph,
  table,
  type WordDocument,
} from '../../formats/word-document';
import { describeChecked } from '../../rules/checked-in-files';
import type { Assessment, OwedDuty, OwedReport } from './assess';
import { actionsOf, drillState, promptTime, type Scenario } from './drill';
import { ifDrill, timeOf } from './incident';
import type { LogEntry } from './log';
import { describeStatus } from './wording';

type Outcome = keyof typeof words.outcomes;

function outcomeOf(
  duty: OwedDuty,
  { filed, due, start, deadline, dependsOn }: OwedReport,
  end: number,
): Outcome {
  if (filed !== undefined) return due === undefined ? 'told' : filed <= due ? 'met' : 'late';
  if (duty.dependsOn.length + dependsOn.length > 0) return 'undecided';
  if (due !== undefined) return due < end ? 'missed' : 'open';
  if (start === undefined) return 'unstarted';
  return deadline.unit === 'without-delay' ? 'untold' : 'open';
}

const MET: Outcome[] = ['met', 'told'];
const MISSED: Outcome[] = ['late', 'missed', 'untold'];

const linesOf = (text = ''): string[] => text.split('\n').flatMap((line) => line.trim() || []);

export function afterActionReport(
  scenario: Scenario,
  assessment: Assessment,
  entries: LogEntry[],
  realNow: number,
): WordDocument {
  const { incident, timeZone, duties, checked } = assessment;
  const { index, elapsed, clock } = drillState(scenario, incident, realNow);
  const day = dayOf(wallTime(timeOf(incident, 'drill-ended') ?? realNow, timeZone));
  const rows = duties.flatMap((duty) =>
    duty.reports.map((report) => ({ duty, report, outcome: outcomeOf(duty, report, clock) })),
  );
  const count = (outcomes: Outcome[]): number =>
    rows.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const [met, missed] = [count(MET), count(MISSED)];
  const timeline = [
    ...scenario.prompts.slice(0, index + 1).map(({ text }, each) => ({
      at: promptTime(scenario, incident, each),
      text: { lead: `Prompt ${each + 1}.`, text },
    })),
    ...entries.filter(({ key }) => key !== 'opened'),
  ].sort((a, b) => a.at - b.at);
  const actions = actionsOf(incident);
  const attendees = linesOf(incident['fact.attendees']);
  const lessons = linesOf(incident['fact.lessons']);

  return {
    title: ifDrill(assessment, words.title),
    subtitle: [incident['fact.organization'], scenario.name].filter(Boolean).join(' · '),
    day,
    blocks: [
      paragraph(
        fill(words.summary, {
          day: formatDay(day),
          reached: index + 1,
          total: scenario.prompts.length,
          minutes: Math.round((elapsed - (timeOf(incident, 'drill-skipped') ?? 0)) / MINUTE),
        }),
      ),
      paragraph(
        rows.length > 0
          ? { lead: fill(words.tally, { met, missed, open: rows.length - met - missed }), text: '' }
          : words.noDeadlines,
      ),
      heading(drilling.attendees),
      attendees.length > 0 ? bullets(attendees) : paragraph(notices.unknown),
      heading('Actions'),
      actions.length === 0
        ? paragraph(words.noActions)
        : table(
            columns({ Action: 5, Owner: 2, Due: 2 }),
            actions.map(({ text, owner, due }) => [
              text ?? notices.unknown,
              owner ?? notices.unknown,
              due && asDay(due) ? formatDay(due) : notices.unknown,
            ]),
          ),
      ...(lessons.length > 0 ? [heading(drilling.lessons), ...lessons.map(paragraph)] : []),
      ...(rows.length > 0
        ? [
            heading('Deadlines met and missed'),
            table(
              columns({ Report: 3, Deadline: 4, Outcome: 2 }),
              rows.map(({ duty, report, outcome }) => [
                { lead: duty.recipient, text: `\n${report.name}` },
                describeStatus(report, timeZone),
                { text: words.outcomes[outcome], isRisk: MISSED.includes(outcome) },
              ]),
            ),
          ]
        : []),
      heading('Timeline'),
      finePrint(words.clockNote),
      table(
        columns({ When: 1, What: 2 }),
        timeline.map(({ at, text }) => [formatInstant(at, timeZone), text]),
      ),
      finePrint(`${telling.disclaimer} ${checked ? describeChecked(checked, day) : ''}`),
    ],
  };
}
