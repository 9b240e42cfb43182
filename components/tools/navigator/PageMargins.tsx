import type { ReactElement } from 'react';
import { planWords } from '@content/tools/navigator/wording';

// Not in a .css.ts file, where a page rule could not be limited to the plan.
const PAGE_RULE = `@page { margin: 16mm 16mm 18mm;
  @bottom-left { content: ${JSON.stringify(planWords.printedFooter)}; font: 8pt sans-serif }
  @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 8pt sans-serif } }`;

/** The margins and the running foot of the printed plan. */
export const PageMargins = (): ReactElement => <style media="print">{PAGE_RULE}</style>;
