import { placeDoubts } from '@content/rules/labels';
import { dayOf, wallTime } from '../../base/local-time';
import { fill } from '../../base/template';
import { unique } from '../../base/unique';
import { currentOn, inForceOn, pendingStart } from '../../rules/at';
import { allOf, answersIn, anyOf, judge, judgeAnswer, type Verdict } from '../../rules/conditions';
import { isTiedToNotice, timingOf, type Moments, type Timing } from '../../rules/due';
import { checkedOn, oldestOf } from '../../rules/freshness';
import { followUpOf, withImplied, type Answers } from '../../rules/profile';
import { judgeEachNeed, judgeNeeds, type Reply, type Situation } from '../../rules/replies';
import type { Checked, Day, Gap, Kind, Needs, When } from '../../rules/types';
import { kindOf, timeOf, type Incident } from './incident';
import { openQuestions } from './open-questions';
import {
  groupOf,
  judgePlace,
  mayLackData,
  rowsOf,
  whereaboutsOf,
  withFewestBureaus,
  type Whereabouts,
} from './place-rows';
import type { ResolvedDuty, ResolvedReport, Rulebook, Step } from './rulebook-types';

export interface OwedReport extends ResolvedReport, Timing {
  /** The open questions of its own that could rule it out. */
  dependsOn: string[];
  filed?: number;
  reference?: string;
}

export interface OwedDuty extends Omit<ResolvedDuty, 'reports'> {
  standing: (typeof standings)[number];
  /** The open questions that could rule it out. */
  dependsOn: string[];
  reports: OwedReport[];
  /** The unfiled report that is due soonest, or else the first. */
  next: OwedReport;
}

/** One letter to everyone in the counted states. */
export interface Mailing {
  /** The first fixed deadline among them, if any has one. */
  due?: number;
  /** Set where only an unconfirmed deadline gives that date. */
  unverified?: string;
  people: OwedDuty[];
  /** Whose own fixed date comes before the letters', soonest first. */
  sooner: OwedDuty[];
  /** Who must hear before the letters go, or with them. */
  first: OwedDuty[];
}

export interface Assessment {
  kind: { id: Kind; label: string; inNotice: string };
  noticed: number;
  timeZone: string;
  profile: Answers;
  incident: Incident;
  duties: OwedDuty[];
  mailing?: Mailing;
  notYetInForce: { rule: string; from: Day }[];
  steps: Step[];
  gaps: Gap[];
  /** The follow-ups to show, answered or not. */
  replies: Reply[];
  /** The groups of places for which counts of people would change the list. */
  placeGroups: string[];
  checked?: Checked;
}

const standings = ['must', 'may', 'filed'] as const;

/** Among doubts, one that runs out in hours must not sink below the many that name no time. */
const isPressingDoubt = ({ standing, next }: OwedDuty): number =>
  Number(standing === 'may' && next.due !== undefined && next.deadline.unit === 'hours');

const bySoonest = (a: OwedDuty, b: OwedDuty): number =>
  standings.indexOf(a.standing) - standings.indexOf(b.standing) ||
  isPressingDoubt(b) - isPressingDoubt(a) ||
  a.next.rank - b.next.rank ||
  a.position - b.position;

const judgePart = ({ when, needs }: { when?: When; needs?: Needs }, situation: Situation): Verdict =>
  allOf([judge(when, situation.held, situation.kind), judgeNeeds(needs, situation)]);

const judgeTrigger = ({ needs, alwaysFor = [] }: ResolvedDuty, situation: Situation): Verdict =>
  anyOf([judgeNeeds(needs, situation), judge(alwaysFor, situation.held, situation.kind)]);

const unsettled = (needs: Needs | undefined, situation: Situation): string[] =>
  judgeEachNeed(needs, situation).flatMap(({ verdict, question }) =>
    verdict === 'maybe' ? question.title : [],
  );

/** The follow-ups about the organization that leave a condition in doubt. */
function unsureFollowUps(when: When[], { held, kind }: Situation): string[] {
  if (judge(when, held, kind) !== 'maybe') return [];
  const inDoubt = when.flatMap(answersIn).filter((answer) => judgeAnswer(answer, held) === 'maybe');
  return inDoubt.flatMap((answer) => followUpOf(answer)?.title ?? []);
}

function doubtsAbout(
  duty: ResolvedDuty,
  situation: Situation,
  where: Whereabouts,
  incident: Incident,
): string[] {
  const { when, needs, alwaysFor = [], place = '' } = duty;
  const ofTrigger = (): string[] =>
    judgeNeeds(needs, situation) === 'no'
      ? unsureFollowUps(alwaysFor, situation)
      : unsettled(needs, situation);
  return unique([
    ...unsureFollowUps(when, situation),
    ...(judgeTrigger(duty, situation) === 'maybe' ? ofTrigger() : []),
    ...(judgePlace(duty, where) === 'maybe'
      ? [fill(placeDoubts.howMany, { place: where.chosen.get(place)?.name ?? place })]
      : []),
    ...(mayLackData(duty, incident) ? [placeDoubts.whichData] : []),
  ]);
}

function owe(
  duty: ResolvedDuty,
  doubts: string[],
  situation: Situation,
  moments: Moments,
  incident: Incident,
): OwedDuty | [] {
  const reports = duty.reports
    .filter((report) => judgePart(report, situation) !== 'no')
    .map((report): OwedReport => ({
      ...report,
      ...timingOf(report, moments),
      dependsOn: unsettled(report.needs, situation),
      filed: timeOf(incident, `filed.${report.id}`),
      reference: incident[`reference.${report.id}`],
    }));
  const unfiled = reports.filter(({ filed }) => filed === undefined).sort((a, b) => a.rank - b.rank);
  const next = unfiled[0] ?? reports[0];
  if (!next) return [];
  const variant = duty.variants?.find((each) => judgePart(each, situation) === 'yes');
  const { recipient = duty.recipient, source = duty.source } = variant ?? {};
  // Once the certain reports are filed, the duty is as doubtful as those that remain.
  const onlyDoubtsRemain =
    unfiled.length < reports.length && unfiled.every((report) => report.dependsOn.length > 0);
  const dependsOn = unique([
    ...doubts,
    ...(onlyDoubtsRemain ? unfiled.flatMap((report) => report.dependsOn) : []),
  ]);
  const standing = unfiled.length === 0 ? 'filed' : dependsOn.length > 0 ? 'may' : 'must';
  return { ...duty, recipient, source, standing, dependsOn, reports, next };
}

const lettersDueAnywhere = ({ duties }: Rulebook, day: Day, moments: Moments): (number | undefined)[] =>
  currentOn(duties, day)
    .filter(({ place, audience }) => place && audience === 'people')
    .flatMap(({ reports }) => inForceOn(reports, day))
    .map((report) => timingOf(report, moments).due);

/** Notices to people under other rules of the same country go in the same envelope. */
function mailingOf(duties: OwedDuty[], anywhere: () => (number | undefined)[]): Mailing | undefined {
  const open = duties.filter(({ standing }) => standing !== 'filed');
  const toPeople = open.filter(({ audience }) => audience === 'people');
  const area = toPeople.find(({ place }) => place)?.group;
  if (!area) return undefined;
  const people = toPeople.filter(({ group }) => group === area);
  // Someone whose state is unknown may live in the strictest.
  const ofUnplaced = people.some(({ untilCounted }) => untilCounted) ? anywhere() : [];
  const dues = [...people.map(({ next }) => next.due), ...ofUnplaced].filter((due) => due !== undefined);
  const due = dues.length > 0 ? Math.min(...dues) : undefined;
  const setting = people.filter(({ next }) => due !== undefined && next.due === due);
  const others = open.filter((duty) => duty.group === area && !people.includes(duty));
  const sooner = others
    .filter(({ place, next }) => place && (next.due ?? Infinity) < (due ?? Infinity))
    .sort((a, b) => a.next.rank - b.next.rank);
  return {
    due,
    unverified: setting.every(({ next }) => next.unverified) ? setting[0]?.next.unverified : undefined,
    people,
    sooner,
    first: others.filter((duty) => isTiedToNotice(duty.next) && !sooner.includes(duty)),
  };
}

/** Undefined until the visitor has said what happened and when. The rules are those of the day of noticing. */
export function assess(
  rulebook: Rulebook,
  profile: Answers,
  incident: Incident,
  timeZone: string,
): Assessment | undefined {
  const [kind, noticed] = [kindOf(incident), timeOf(incident, 'time.noticed')];
  if (!kind || noticed === undefined) return undefined;

  const day = dayOf(wallTime(noticed, timeZone));
  const held = withImplied(profile);
  const situation: Situation = {
    held,
    kind: kind.id,
    questions: rulebook.questions,
    answerTo: (id) => incident[`answer.${id}`],
  };
  const where = whereaboutsOf(rulebook.places, incident);
  const mayHold = ({ when }: { when?: When | When[] }): boolean => judge(when, held, kind.id) !== 'no';
  const isTriggered = (duty: ResolvedDuty): boolean => judgeTrigger(duty, situation) !== 'no';

  const reaching = currentOn(rulebook.duties, day).filter(
    (duty) => mayHold(duty) && judgePlace(duty, where) !== 'no',
  );
  const inForce = reaching
    .map((duty) => ({ ...duty, reports: inForceOn(duty.reports, day) }))
    .filter(({ reports }) => reports.length > 0);
  const pending = reaching.flatMap((duty) =>
    duty.reports.flatMap((report) => {
      const from = pendingStart(report, day);
      return from && isTriggered(duty) ? { rule: duty.rule, from } : [];
    }),
  );

  const clocks = new Map(
    inForce.flatMap(({ reports }) => reports.map((report) => [report.id, report] as const)),
  );
  const moments: Moments = {
    noticed,
    timeZone,
    timeOf: (event) => timeOf(incident, `time.${event}`),
    filedAt: (id) => timeOf(incident, `filed.${id}`),
    clockOf: (id) => clocks.get(id),
  };
  const triggered = inForce.filter(isTriggered);
  const owed = triggered
    .flatMap((duty) => rowsOf(duty, where, situation, incident))
    .flatMap((duty) => owe(duty, doubtsAbout(duty, situation, where, incident), situation, moments, incident))
    .sort(bySoonest);
  const duties = withFewestBureaus(owed);
  const groups = triggered.flatMap((duty) => groupOf(duty, situation) ?? []);

  return {
    kind,
    noticed,
    timeZone,
    profile,
    incident,
    duties,
    mailing: mailingOf(duties, () => lettersDueAnywhere(rulebook, day, moments)),
    notYetInForce: unique(pending, ({ rule }) => rule),
    steps: rulebook.steps.filter(mayHold),
    gaps: inForceOn(rulebook.gaps, day).filter(mayHold),
    replies: openQuestions(inForce, situation),
    placeGroups: unique(groups),
    checked: oldestOf(
      (reaching.length > 0 ? reaching : rulebook.duties).map((duty) => checkedOn(duty, duty.reports)),
    ),
  };
}
