import { doNow } from '@content/tools/incident/copy';
import { facts } from '@content/tools/incident/facts';
import { paying } from '@content/tools/incident/first-hour';
import { log } from '@content/tools/incident/log';
import { notices, telling } from '@content/tools/incident/telling';
import { formatDay } from '../../base/dates';
import { dayOf, formatInstant, wallTime } from '../../base/local-time';
import { fill } from '../../base/template';
import {
  bullets,
  columns,
  finePrint,
  heading,
  pageBreak,
  paragraph,
  sourceList,
  table,
  type WordBlock,
  type WordDocument,
  type WordLine,
} from '../../formats/word-document';
import { marked } from '../../rules/duty-wording';
import { describeChecked } from '../../rules/checked-in-files';
import { answerLabels } from '../../rules/profile';
import { choicesOf } from '../../rules/replies';
import type { Assessment, OwedDuty } from './assess';
import { factOf } from './facts';
import { ifDrill } from './incident';
import type { LogEntry } from './log';
import { isExtortion } from './next-up';
import { draftNotice, getsLetter } from './notice';
import { countIn, describeChannel, describeIncident, describeStatus } from './wording';

const fine = (...texts: (string | false | undefined)[]): WordBlock[] =>
  texts.flatMap((text) => (text ? finePrint(text) : []));

function deadlineRows(duty: OwedDuty, assessment: Assessment): WordLine[][] {
  const count = countIn(assessment, duty);
  return duty.reports.map((report) => {
    const doubts = [...duty.dependsOn, ...report.dependsOn].join(' ');
    return [
      { lead: duty.recipient, text: `\n${marked(duty.rule, duty)}${count ? `\n${count} people` : ''}` },
      report.name + (doubts && `\n${doNow.mayApply} ${doubts}`),
      describeStatus(report, assessment.timeZone),
    ];
  });
}

/** People get letters, and a state's drafts would repeat one another. */
function drafts(duty: OwedDuty, assessment: Assessment): WordBlock[] {
  const reports = duty.reports.filter((report) => (!duty.place || duty.forEach) && !getsLetter(duty, report));
  return reports.flatMap((report, index) => {
    const { subject, lines } = draftNotice(report, assessment);
    const { channels = duty.channels } = report;
    return [
      heading(`${duty.recipient}: ${report.name}`, 2),
      ...fine(
        index === 0 && [duty.why, duty.note].filter(Boolean).join(' '),
        !assessment.incident.drill && `Send to: ${channels.map(describeChannel).join('; ')}`,
        !report.channels && duty.unconfirmed,
        report.note,
      ),
      paragraph({ lead: 'Subject:', text: subject }),
      bullets(lines.map(({ label, value }) => ({ lead: `${label}:`, text: value ?? notices.unknown }))),
    ];
  });
}

/** The log, the deadlines and the drafts. Give it what `shareable` leaves. */
export function logDocument(assessment: Assessment, entries: LogEntry[], now: number): WordDocument {
  const { duties, incident, timeZone, profile, replies, gaps, notYetInForce, checked } = assessment;
  const day = dayOf(wallTime(now, timeZone));
  const answers = replies.map(({ question, answer, isPresumed }) => ({
    lead: question.title,
    text: `${choicesOf(question).find(({ id }) => id === answer)?.label ?? 'Not answered'}${isPresumed ? ' (presumed)' : ''}`,
  }));
  const unsent = incident['unsent-note']?.trim();
  const drafted = duties.flatMap((duty) => drafts(duty, assessment));
  const sources = incident.drill
    ? []
    : [...new Map(duties.map(({ source }) => [source.url, source])).values()];
  return {
    title: ifDrill(assessment, log.title),
    subtitle: describeIncident(assessment),
    day,
    blocks: [
      finePrint(
        `Saved ${formatInstant(now, timeZone)}. ${log.clockNote} ${telling.disclaimer} ${checked ? describeChecked(checked, day) : ''}`,
      ),
      heading('Timeline'),
      table(
        columns({ When: 1, What: 2 }),
        entries.map(({ at, text, isCorrected }) => [
          formatInstant(at, timeZone),
          isCorrected ? `${text} (${log.corrected})` : text,
        ]),
      ),
      ...(unsent ? [paragraph(fill(log.unsent, { note: unsent }))] : []),
      heading(telling.heading),
      ...(duties.length === 0
        ? [paragraph(doNow.none)]
        : [
            table(
              columns({ Recipient: 3, Report: 3, Deadline: 4 }),
              duties.flatMap((duty) => deadlineRows(duty, assessment)),
            ),
            finePrint(telling.counting),
          ]),
      ...fine(...notYetInForce.map(({ rule, from }) => fill(telling.notYet, { rule, day: formatDay(from) }))),
      heading(telling.gapsHeading, 2),
      bullets(gaps.map(({ text }) => text)),
      ...(isExtortion(assessment) ? [heading(paying.heading, 2), paragraph(paying.text)] : []),
      heading('What is known'),
      table(
        columns({ Fact: 1, Entry: 2 }),
        facts.map(({ id, label }) => [label, factOf(incident, id) ?? notices.unknown]),
      ),
      heading('The answers behind the deadlines', 2),
      bullets([
        { lead: 'Who you are:', text: [...profile].map((answer) => answerLabels.get(answer)).join('; ') },
        ...answers,
      ]),
      ...(drafted.length > 0
        ? [pageBreak, heading('Drafts'), finePrint(`${log.draftsNote} ${notices.youSend}`), ...drafted]
        : []),
      ...(sources.length > 0 ? [heading('Sources'), sourceList(sources)] : []),
    ],
  };
}
