import { levelLabels, testLabels } from '@content/rules/labels';
import { rfp as opening, rfpHeadings as headings } from '@content/tools/board-pack/rfp';
import { rfp as words, testerDuties } from '@content/tools/board-pack/rfp-terms';
import { formatDay } from '../../base/dates';
import { withCommas } from '../../base/read-number';
import { asSentences } from '../../base/sentences';
import { fill } from '../../base/template';
import { unique } from '../../base/unique';
import {
  bullets,
  columns,
  finePrint,
  heading,
  numbered,
  paragraph,
  table,
  type WordBlock,
} from '../../formats/word-document';
import { pendingStart } from '../../rules/at';
import { statedInterval } from '../../rules/duty-wording';
import { describeChecked } from '../../rules/checked-in-files';
import type { Day } from '../../rules/types';
import { ASSESSMENT } from './activities';
import type { Cited } from './evidence';
import { listed } from '../../base/sentences';
import { inSentence } from './names';
import type { Tender } from './tender';
import { currencyOf } from './tender-currency';

function scopeBlocks({ systems, assessed }: Tender): WordBlock[] {
  if (systems.length === 0) return [];
  return [
    heading(headings.scope),
    paragraph(words.scope),
    ...unique(systems.map(({ test }) => test)).flatMap((test) => {
      const own = systems.filter((system) => system.test === test);
      const briefs = unique(own.map(({ brief }) => brief));
      const namesFor = (brief: string): string =>
        listed(own.flatMap((system) => (system.brief === brief ? system.name : [])));
      return [
        heading(test.name, 2),
        ...briefs.map((text) => paragraph(briefs.length > 1 ? { lead: `${namesFor(text)}:`, text } : text)),
        paragraph({ lead: 'Standards:', text: `${test.standards}. ${words.standards}` }),
        table(
          columns({ System: 3, 'What we counted': 3, Count: 4 }),
          own.flatMap(({ name, lines }) =>
            lines.map(({ count, given }, index) => [
              index === 0 ? { lead: name, text: '' } : '',
              count.label,
              given === undefined ? words.unknownCount : withCommas(given),
            ]),
          ),
        ),
      ];
    }),
    ...(assessed.length > 0
      ? [
          heading(ASSESSMENT, 2),
          paragraph(words.assessmentBrief),
          paragraph({ lead: 'Systems:', text: `${listed(assessed.map(({ name }) => name))}.` }),
        ]
      : []),
  ];
}

function describeDuty(test: Cited['tests'][number], today: Day): string {
  const start = pendingStart(test, today);
  return asSentences([
    `${levelLabels[test.level]}, ${inSentence(statedInterval(test))}`,
    start && fill(words.starts, { day: formatDay(start) }),
    test.basis,
    test.appliesTo && fill(words.appliesTo, { who: test.appliesTo }),
    !test.certain && words.ifItApplies,
  ]);
}

function evidenceBlocks({ cited, answers, today }: Tender): WordBlock[] {
  return [
    heading(headings.evidence),
    paragraph(cited.length > 0 ? words.frameworks : words.noFrameworks),
    ...cited.flatMap(({ id, name, tests, sources }) => [
      heading(name, 2),
      bullets([
        ...sources.map(({ title, url }) => ({ lead: words.text, text: title, url })),
        ...tests.map((test) => ({
          lead: `${test.row ?? testLabels[test.kind]}:`,
          text: describeDuty(test, today),
        })),
        ...testerDuties
          .filter(({ rule, only }) => rule === id && (only?.some((answer) => answers.has(answer)) ?? true))
          .map(({ text }) => text),
      ]),
    ]),
  ];
}

function priceTable({ lots, years }: Tender): WordBlock {
  const figures = {
    'Rounds a year': 1,
    'Hands-on days': 1.15,
    'Reporting days': 1.2,
    'Price a round': 1.5,
    'Price a year': 1.5,
  };
  const totals = Array.from({ length: years }, (_, index) => fill(words.yearTotal, { year: index + 1 }));
  return table(
    columns({ Work: 3.6, ...figures }, Object.keys(figures)),
    [
      ...(lots.length > 0 ? lots.map(({ name, rounds }) => [name, String(rounds)]) : [[opening.noWork]]),
      ...words.extras.map((name) => [name]),
      ...[...(years > 1 ? totals : []), words.termTotal].map((lead) => [{ lead, text: '' }]),
    ],
    { isForm: true },
  );
}

/** All that follows the opening. */
export function rfpTerms(tender: Tender): WordBlock[] {
  const { notes, cited, checked, today } = tender;
  return [
    ...scopeBlocks(tender),
    ...(notes ? [heading(headings.notes), paragraph(notes)] : []),
    ...evidenceBlocks(tender),
    ...(checked && cited.length > 0 ? [finePrint(describeChecked(checked, today))] : []),
    heading(headings.engagement),
    bullets(words.engagement),
    heading(headings.deliverables),
    bullets(words.deliverables),
    heading(headings.retest),
    paragraph(words.retest),
    heading(headings.questions),
    numbered(words.questions),
    heading(headings.price),
    paragraph(fill(words.price, { currency: currencyOf(tender) })),
    priceTable(tender),
  ];
}
