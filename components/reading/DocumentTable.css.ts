import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { fontSize, media, monospace, onlyHeard } from '../theme/tokens';
import { color } from '../theme/vars.css';
import { table as dataTable } from '../ui/DataTable.css';

/** Its columns may be narrow, so that a column of numbers or codes leaves room for the others. */
export const table = style([dataTable, {}]);

globalStyle(`${table} tr > :is(th, td)`, { minWidth: '4.5rem' });
for (const side of ['center', 'right'] as const)
  globalStyle(`${table} tr [data-align=${side}]`, { textAlign: side, fontVariantNumeric: 'tabular-nums' });

/** On a phone, each row is a block, with each cell beside its column's name. */
export const wide = style({});

const onPhone = (selector: string, rule: GlobalStyleRule): void =>
  globalStyle(`${table}${wide}${selector}`, { '@media': { 'screen and (max-width: 43.99em)': rule } });

onPhone('', { display: 'block' });
onPhone(' thead', onlyHeard);
onPhone(' tbody', { display: 'block', borderBottom: `1px solid ${color.line}` });
onPhone(' tbody tr', { display: 'grid', gap: 6, paddingBlock: 14, borderTop: `1px solid ${color.line}` });
onPhone(' tbody :is(th, td)', { padding: 0, border: 0, textAlign: 'left', overflowWrap: 'anywhere' });
onPhone(' tbody [data-column]', {
  display: 'grid',
  gridTemplateColumns: '6.5rem minmax(0, 1fr)',
  alignItems: 'baseline',
  gap: 12,
});
onPhone(' tbody [data-column]::before', {
  color: color.text,
  fontWeight: 400,
  content: ['attr(data-column)', 'attr(data-column) / ""'],
  fontFamily: monospace,
  fontSize: fontSize.label,
});

// With large text, a column's name goes above its cell.
globalStyle(`${table}${wide} tbody [data-column]`, {
  '@media': { [media.cramped]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: 0 } },
});
