import { globalStyle, style } from '@vanilla-extract/css';
import { fontSize, media, size } from '../../theme/tokens';
import { color } from '../../theme/vars.css';

export const legend = style({ marginBottom: 10, color: color.heading, fontWeight: 600 });

/** The words of a `<summary>`, with a plus or a minus. */
export const toggle = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 6,
  minHeight: size.target,
  color: color.link,
  fontSize: fontSize.small,
  fontWeight: 600,
  ':after': { content: '"+" / ""', width: '1ch' },
  selectors: { 'details[open] > summary &:after': { content: '"−" / ""' } },
});

export const heading = style({ fontSize: fontSize.proseH2 });

export const answers = style({});

globalStyle(`${answers} table :is(th, td)`, { paddingBlock: 4, fontSize: '9pt' });

/** Goes with a grid that may cross a page's edge, where browsers print its rows over each other. */
export const flowsInPrint = style({ '@media': { print: { selectors: { '&&': { display: 'block' } } } } });

globalStyle(`${flowsInPrint} > * + *`, { '@media': { print: { marginTop: 12 } } });

export const subheading = style({ marginBottom: 10, fontSize: fontSize.lead });

/** What a wide screen already shows in the result beside the questions. */
export const onPhone = style({ '@media': { [media.desktop]: { selectors: { '&&': { display: 'none' } } } } });

/** A narrow screen has the result as a view of its own. */
export const beside = style({
  '@media': { [media.belowDesktop]: { selectors: { '&&&': { display: 'none' } } } },
});

/** The first questions are in the page for paper, and for a reader whose browser runs no scripts. */
export const forReading = style({
  '@media': { screen: { selectors: { 'html[data-js] &': { display: 'none' } } } },
});

export const doubt = style({ paddingLeft: 14, borderLeft: `3px solid ${color.risk}` });

export const progress = style({ rowGap: 8 });
