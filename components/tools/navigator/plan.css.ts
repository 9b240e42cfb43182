// What the parts of a plan share.
import { globalStyle, style } from '@vanilla-extract/css';
import { fitting, fontSize, onlyHeard, radius } from '../../theme/tokens';
import { color } from '../../theme/vars.css';

/** Children one under another. Blocks and not a grid, which browsers break badly across printed pages. */
function flow(gap: number, printGap: number): string {
  const name = style({});
  globalStyle(`${name} > * + *`, { marginTop: gap, '@media': { print: { marginTop: printGap } } });
  return name;
}

export const blocks = flow(16, 12);
export const lines = flow(6, 3);

export const verdict = style({
  fontSize: fitting('clamp(1.625rem, 1.3rem + 1.3vw, 2.25rem)', '11vw'),
  '@media': { print: { fontSize: '17pt' } },
});

export const sentence = style({ lineHeight: 1.45 });

export const deadline = style({ color: color.risk });

export const rows = style({ borderBottom: `1px solid ${color.line}` });

export const text = style({
  fontSize: fontSize.small,
  lineHeight: 1.5,
  '@media': { print: { fontSize: '9.5pt', lineHeight: 1.4 } },
});

export const fine = style({
  fontSize: fontSize.label,
  lineHeight: 1.5,
  '@media': { print: { fontSize: '8pt', lineHeight: 1.4 } },
});

export const note = style([
  text,
  { padding: '10px 14px', borderRadius: radius.small, background: color.band, breakInside: 'avoid' },
]);

export const doubt = style([fine, { display: 'block' }]);

export const entry = style({ breakInside: 'avoid' });

export const required = style({});

export const name = style({
  fontSize: '1rem',
  letterSpacing: 0,
  // The row above it has the name already, so here it stays only as a link.
  selectors: { [`${required} &:not(:has(a))`]: onlyHeard },
  '@media': { print: { fontSize: '10pt', selectors: { [`${required} &`]: { display: 'none' } } } },
});

globalStyle(`${name} a`, { display: 'inline-block', paddingBlock: 4 });

export const source = style({ color: 'inherit', textDecorationColor: color.control });

export const clock = style({ paddingBlock: 6, breakInside: 'avoid' });

export const withoutScripts = style({ selectors: { 'html[data-js] &': { display: 'none' } } });
