import { unique } from '../../base/unique';
import { currentOn, inForceOn } from '../../rules/at';
import { clockOf } from '../../rules/clocks';
import { allOf, decidingCases, holds, judge, type Verdict } from '../../rules/conditions';
import { soonestFirst } from '../../rules/duty-wording';
import { oldestOf } from '../../rules/freshness';
import { answerLabels, chosenFor, withImplied, type Answers } from '../../rules/profile';
import { judgeNeeds, type Situation } from '../../rules/replies';
import type {
  Case,
  Checked,
  Condition,
  Day,
  FrameworkKind,
  Group,
  IncidentClock,
  Source,
  TestDuty,
} from '../../rules/types';
import { mergeProgram, type PlannedTest, type ProgramRow } from './program';
import type { ResolvedFramework, ResolvedPointer, ResolvedService, Rulebook } from './rulebook-types';

export interface Entry {
  id: string;
  name: string;
  path?: string;
  group: Group;
  forces: FrameworkKind[];
  text: string;
  /** The answers that brought it in, in words. */
  because: string[];
  dependsOn: string[];
  sources: Source[];
  asOf: Day;
  inForceFrom?: Day;
  untilInForce?: string;
}

export interface PlannedClock extends IncidentClock {
  frameworks: string[];
  /** False where it turns on a "not sure" or on something that is never asked. */
  certain: boolean;
}

export interface Plan {
  entries: Entry[];
  program: ProgramRow[];
  clocks: PlannedClock[];
  testsNotes: string[];
  clocksNotes: string[];
  alsoCheck: (ResolvedPointer & { because: string[] })[];
  /** Laws that may apply, and that the rulebook does not hold. */
  notCovered: string[];
  checked?: Checked;
}

export const entriesIn = (entries: Entry[], group: Group): Entry[] =>
  entries.filter((entry) => entry.group === group);

interface Match {
  rule: ResolvedFramework;
  group: Case['group'];
  cases: Case[];
}

type Organization = Situation<Rulebook['questions'][number]>;

const inAskedOrder = [...answerLabels];

/** Gives the answer that the visitor chose, not one that merely follows from it. */
function reasons(conditions: Condition[], answers: Answers): string[] {
  const held = withImplied(answers);
  const named = conditions
    .flatMap(({ all = [], any = [] }) => [...all, ...any])
    .filter((answer) => held.has(answer));
  const chosen = named.flatMap((answer) => {
    const standsOn = chosenFor(answer, answers);
    return standsOn.length > 0 ? standsOn : [answer];
  });
  return inAskedOrder.filter(([answer]) => chosen.includes(answer)).map(([, label]) => label);
}

function frameworkEntry({ rule, cases }: Match, group: Group, answers: Answers): Entry {
  const { id, name, path, asOf, inForceFrom, untilInForce } = rule;
  const sources = cases.map(({ source }) => source);
  return {
    id,
    name,
    path,
    group,
    asOf,
    forces: unique(cases.map(({ force }) => force)),
    text: unique(cases.map(({ text }) => text)).join(' '),
    because: reasons(
      cases.map(({ when }) => when),
      answers,
    ),
    dependsOn: cases.flatMap(({ dependsOn }) => dependsOn ?? []),
    sources: unique(sources, ({ url }) => url),
    inForceFrom,
    untilInForce: group === 'required' ? untilInForce : undefined,
  };
}

function serviceEntry(
  { id, name, path, text, when, source, asOf }: ResolvedService,
  answers: Answers,
): Entry {
  return {
    id,
    name,
    path,
    text,
    asOf,
    group: 'consider',
    forces: ['practice'],
    because: reasons([when], answers),
    dependsOn: [],
    sources: source ? [source] : [],
  };
}

function doubtPointer({ rule, cases }: Match, answers: Answers): Plan['alsoCheck'][number] {
  const { id, name, path, asOf } = rule;
  const conditions = cases.map(({ when }) => when);
  const text = cases.map((each) => each.text).join(' ');
  return {
    id,
    name,
    path,
    asOf,
    text,
    when: {},
    source: cases[0]?.source,
    because: reasons(conditions, answers),
  };
}

function judgeTest({ when, mayWhen }: TestDuty, held: Answers): Verdict {
  if (when ? holds(when, held) : !mayWhen) return 'yes';
  return judge([when ?? [], mayWhen ?? []].flat(), held) === 'no' ? 'no' : 'maybe';
}

function plannedTests({ rule, group, cases }: Match, held: Answers, today: Day): PlannedTest[] {
  return currentOn(rule.tests, today).flatMap((test) => {
    const verdict = judgeTest(test, held);
    if (verdict === 'no') return [];
    const { basis = test.basis, appliesTo = test.appliesTo } =
      test.variants?.find(({ when }) => holds(when, held)) ?? {};
    return {
      ...test,
      basis,
      appliesTo,
      source: test.source ?? cases[0]?.source ?? rule.source,
      framework: rule.name,
      certain: verdict === 'yes' && group !== 'check',
      // A voluntary framework's own "required" binds only those who adopt it.
      binding: group !== 'expected' && test.level === 'required',
    };
  });
}

function plannedClocks(
  match: Match,
  adopted: Match[],
  organization: Organization,
  today: Day,
): PlannedClock[] {
  return currentOn(match.rule.duties, today).flatMap((duty) =>
    currentOn(duty.reports, today).flatMap((report) => {
      const verdict = allOf(
        [duty, report].flatMap(({ when, needs }) => [
          judge(when, organization.held),
          judgeNeeds(needs, organization),
        ]),
      );
      if (verdict === 'no') return [];
      const sharing = adopted.filter(({ rule }) => rule.alsoReports?.includes(report.id));
      return {
        ...clockOf(duty, report),
        frameworks: [match, ...sharing].map(({ rule }) => rule.name),
        certain: verdict === 'yes' && match.group !== 'check' && !report.conditional,
      };
    }),
  );
}

function matchOf(rule: ResolvedFramework, held: Answers, today: Day): Match | [] {
  const deciding = decidingCases(inForceOn(rule.cases, today), held);
  const cases =
    deciding.length > 0 ? deciding : inForceOn(rule.doubts, today).filter(({ when }) => holds(when, held));
  return cases[0] ? { rule, cases, group: cases[0].group } : [];
}

/** No answers give an empty plan. */
export function buildPlan(book: Rulebook, answers: Answers, today: Day): Plan {
  const held = withImplied(answers);
  const organization = { held, questions: book.questions };
  const matches = book.frameworks.flatMap((rule) => matchOf(rule, held, today));
  // What is only worth considering must not fill the calendar.
  const adopted = matches.filter(({ group }) => group !== 'consider');
  const cases = adopted.flatMap((match) => match.cases);
  const services = book.services.filter(({ when }) => holds(when, held));
  const program = mergeProgram(
    adopted.flatMap((match) => plannedTests(match, held, today)),
    services,
  );
  const askedFor = program.flatMap((row) => (row.tests.length > 0 ? row.services : []));
  const pointers = inForceOn(book.alsoCheck, today).filter(({ when }) => holds(when, held));

  return {
    entries: [
      ...matches.flatMap((match) =>
        match.group === 'check' ? [] : frameworkEntry(match, match.group, answers),
      ),
      ...services
        .filter((service) => !askedFor.includes(service))
        .map((service) => serviceEntry(service, answers)),
    ],
    program,
    clocks: soonestFirst(adopted.flatMap((match) => plannedClocks(match, adopted, organization, today))),
    testsNotes: unique(cases.flatMap(({ testsNote }) => testsNote ?? [])),
    clocksNotes: cases.flatMap(({ clocksNote }) => clocksNote ?? []),
    alsoCheck: [
      ...matches.filter(({ group }) => group === 'check').map((match) => doubtPointer(match, answers)),
      ...pointers.map((pointer) => ({ ...pointer, because: reasons([pointer.when], answers) })),
    ],
    notCovered: pointers.flatMap(({ notCovered }) => notCovered ?? []),
    checked:
      answers.size > 0
        ? oldestOf(matches.length > 0 ? matches.map(({ rule }) => rule) : book.frameworks)
        : undefined,
  };
}
