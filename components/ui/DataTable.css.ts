import { globalStyle, style } from '@vanilla-extract/css';
import { fontSize, monospace } from '../theme/tokens';
import { color } from '../theme/vars.css';

export const frame = style({
  position: 'relative',
  overflowX: 'auto',
  // The first two layers scroll with the table and cover the edge shading once there is no more to see.
  background: [
    `linear-gradient(90deg, ${color.page} 40%, transparent) left / 40px 100% no-repeat local`,
    `linear-gradient(270deg, ${color.page} 40%, transparent) right / 40px 100% no-repeat local`,
    `linear-gradient(90deg, ${color.line}, transparent) left / 14px 100% no-repeat`,
    `linear-gradient(270deg, ${color.line}, transparent) right / 14px 100% no-repeat`,
  ].join(),
});

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  fontSize: fontSize.small,
  lineHeight: 1.5,
});

globalStyle(`${table} :is(th, td)`, {
  minWidth: '6.5rem',
  padding: '13px 20px 13px 0',
  borderBottom: `1px solid ${color.line}`,
  textAlign: 'left',
  verticalAlign: 'top',
});
globalStyle(`${table} :is(th, td):last-child`, { paddingRight: 0 });
globalStyle(`${table} thead th`, {
  fontFamily: monospace,
  fontSize: fontSize.label,
  fontWeight: 400,
  verticalAlign: 'bottom',
});
globalStyle(`${table} tbody th`, { color: color.heading, fontWeight: 600 });
globalStyle(`${table} tr`, { breakInside: 'avoid' });
globalStyle(`${table}[data-wide] :is(th, td)`, { '@media': { screen: { minWidth: '9rem' } } });
// It can scroll, so its columns need not split words.
globalStyle(`${frame} table`, { overflowWrap: 'break-word' });
