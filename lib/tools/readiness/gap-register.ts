// Only the download needs this: in the browser, reach it through `import()`.
import type { Day } from '../../base/dates';
import {
  answerLabels,
  findings,
  result,
  riskLabels,
  setup,
  statusLabels,
} from '@content/tools/readiness/copy';
import { register } from '@content/tools/readiness/method';
import { aboutSheet, columns, quoted, rowNumber, sumOf, type Cell, type Sheet } from '../../formats/sheet';
import { fill } from '../../base/template';
import { unique } from '../../base/unique';
import { describeChecked } from '../../rules/checked-in-files';
import { oldestOf } from '../../rules/freshness';
import type { Workspace } from '../shared/workspace';
import type { Assessment } from './assess';
import { carryOver } from './carry-over';
import { applicabilitySheet, frameworkSheet } from './clause-sheets';
import { describeChances, describeForecast, forecasts } from './dates';
import { detailsOf, statusOf, type Details, type Status } from './entries';
import { bearsOn, cite, unaskedClauses } from './mapping';
import { listed } from '../../base/sentences';
import {
  countedStatuses,
  describeAction,
  describeCarryOver,
  describeProgress,
  leftOut,
  nameWithStart,
} from './wording';

const detailColumns = [
  { heading: 'Owner', width: 14 },
  { heading: 'Date', width: 12, isDate: true },
  { heading: 'Note', width: 26 },
];

const detailCells = ({ owner, date, note }: Details): Cell[] => [owner, date && { day: date }, note];

/** On the Controls sheet. */
const [STATUS_COLUMN, CLAUSES_COLUMN] = ['C', 'G'];

const controlsSheet = ({ controls, frameworks }: Assessment, workspace: Workspace): Sheet => ({
  name: 'Controls',
  columns: [
    ...columns({ Control: 22, Question: 32 }),
    { heading: 'Status', width: 14, choices: Object.values(statusLabels) },
    ...detailColumns,
    ...columns({ Clauses: 30 }),
  ],
  rows: controls.map((control) => [
    control.action,
    control.question,
    statusLabels[statusOf(control, workspace)],
    ...detailCells(detailsOf(control, workspace)),
    frameworks
      .filter((each) => bearsOn(control, each))
      .map(
        (each) => `${each.name}: ${control.clauses[each.id]?.map((clause) => cite(each, clause)).join(', ')}`,
      )
      .join('\n'),
  ]),
});

function summarySheet(assessment: Assessment): Sheet {
  const { standings, controls } = assessment;
  const range = (column: string): string =>
    `Controls!${column}${rowNumber(0)}:${column}${rowNumber(controls.length - 1)}`;
  const rows = standings.map(({ name, framework, counts }, index): Cell[] => {
    const row = rowNumber(index);
    const isItsOwn = framework
      ? `ISNUMBER(FIND(${quoted(`${name}: `)},${range(CLAUSES_COLUMN)}))`
      : `(${range('A')}<>"")`;
    const counting = (status: Status): Cell => ({
      formula: `SUMPRODUCT((TRIM(${range(STATUS_COLUMN)})=${quoted(statusLabels[status])})*${isItsOwn})`,
      result: counts[status],
    });
    return [
      name,
      counting('inPlace'),
      counting('partly'),
      counting('missing'),
      // The rest, so that a status which was pasted past the list cannot drop out of the counts.
      { formula: `G${row}-SUM(B${row}:D${row})`, result: counts.unknown },
      counting('notApplicable'),
      { formula: `SUMPRODUCT(1*${isItsOwn})-F${row}`, result: counts.total },
      framework?.clauses.length,
      framework && unaskedClauses(controls, framework).length,
      framework && `${framework.edition}. ${framework.coverage}`,
    ];
  });
  const figures = [...countedStatuses, 'notApplicable' as const].map((status) => ({
    heading: statusLabels[status],
    width: 9,
  }));
  const counted = [
    ...figures,
    ...columns({ 'Controls that apply': 10, 'Clauses listed': 9, 'Clauses not asked about': 10 }),
  ];
  return {
    name: 'Summary',
    columns: [...columns({ Framework: 24 }), ...counted, ...columns({ 'What the check covers': 50 })],
    rows: [
      ...rows,
      ...leftOut(assessment).map(({ heading, names }) => [
        heading,
        ...counted.map(() => undefined),
        listed(names),
      ]),
    ],
  };
}

export const actionsSheet = ({ gaps }: Assessment): Sheet => ({
  name: 'Actions',
  columns: [
    ...columns({ Rank: 6, Action: 22, Answer: 9, Risk: 8, Days: 6, 'Counts toward': 15, 'First step': 32 }),
    ...detailColumns,
  ],
  rows: gaps.map((gap, index) => [
    index + 1,
    describeAction(gap),
    answerLabels[gap.answer],
    riskLabels[gap.control.risk],
    gap.control.days,
    gap.reach.join(', '),
    gap.control.firstStep,
    ...detailCells(gap),
  ]),
  totals:
    gaps.length > 0
      ? [
          [
            '',
            'Days in all',
            '',
            '',
            sumOf(
              'E',
              gaps.map(({ control }) => control.days),
            ),
          ],
        ]
      : [],
});

function adviceSheet(assessment: Assessment, workspace: Workspace, today: Day): Sheet {
  const { start, binding, partless } = assessment;
  const rows = [
    ['Progress', describeProgress(assessment)],
    start && [fill(result.start, { name: start.name }), start.reason],
    binding.length > 0 && ['Likely binding', binding.map((each) => nameWithStart(each, today)).join(', ')],
    ...leftOut(assessment).map(({ heading, names }) => [heading, listed(names)]),
    partless && [partless.family, partless.cause === 'unmapped' ? setup.rbiUnmapped : setup.rbiUnknown],
    ...forecasts(assessment, workspace, today).map((each) => [
      each.name,
      `${describeForecast(each)}. ${describeChances(each)}`.trim(),
    ]),
    ...carryOver(assessment).map((each) => [`${each.from.name} to ${each.to.name}`, describeCarryOver(each)]),
    ['Caveat', result.caveat],
  ];
  return {
    name: 'Advice',
    columns: [
      { heading: 'Subject', width: 32 },
      { heading: 'What the check found', width: 100 },
    ],
    rows: rows.filter((row) => Array.isArray(row)),
  };
}

/** `notes` go first on the About sheet, such as that the answers are a worked example's. */
export function gapRegister(
  assessment: Assessment,
  workspace: Workspace,
  today: Day,
  notes: string[] = [],
): Sheet[] {
  const { controls, frameworks } = assessment;
  const checked = oldestOf(assessment.required);
  const iso = frameworks.find(({ id }) => id === 'iso');
  return [
    summarySheet(assessment),
    adviceSheet(assessment, workspace, today),
    actionsSheet(assessment),
    controlsSheet(assessment, workspace),
    ...frameworks.map((framework) => frameworkSheet(controls, framework, workspace)),
    ...(iso ? [applicabilitySheet(controls, iso, workspace)] : []),
    aboutSheet({
      title: register.title,
      day: today,
      caveats: [
        ...notes,
        describeProgress(assessment),
        result.caveat,
        ...(checked ? [describeChecked(checked, today)] : []),
        register.beyond,
        result.rankingRule,
        register.clauseRule,
        register.editing,
        ...(forecasts(assessment, workspace, today).length > 0 ? [findings.datesRule] : []),
        ...(iso ? [register.applicability] : []),
      ],
      sources: unique(
        frameworks.flatMap(({ source }) => source ?? []),
        ({ url }) => url,
      ),
    }),
  ];
}
