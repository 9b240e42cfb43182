import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { noTapFlash, paintedOnce } from '../../theme/repaint';
import { fontSize, media, radius, size, space } from '../../theme/tokens';
import { color } from '../../theme/vars.css';
import { button } from '../../ui/Button.css';
import { chips } from '../shared/Choices.css';
import { compact } from '../shared/tool.css';

const phone = 'screen and (max-width: 26em)';

export const root = style({ ':focus-visible': { outline: 0 } });

/** The margin makes a jump here show the top of the page. */
export const landing = style({ scrollMarginTop: '100vh', ':focus-visible': { outline: 0 } });

/** In place of a whole screen, and so below the site's header. */
export const waiting = style({ minHeight: '100vh', padding: `${size.header + 24}px ${space.gutter}` });

const oneColumn = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignItems: 'start' } as const;
const inBlocks = { print: { display: 'block' } };

export const view = style({
  ...oneColumn,
  gap: 16,
  paddingBlock: `clamp(14px, 3vw, 40px) ${space.block}`,
  '@media': inBlocks,
});

export const foot = style({
  ...oneColumn,
  gap: 24,
  paddingBlock: `24px ${space.block}`,
  borderTop: `1px solid ${color.line}`,
});

/** Around a `foot`, and as wide as the page, so that it clips no focus ring. */
export const below = style(paintedOnce);

export const columns = style({
  ...oneColumn,
  gap: `${space.block} 56px`,
  '@media': {
    [media.desktop]: { gridTemplateColumns: 'minmax(0, 1fr) clamp(19rem, 26vw, 21.5rem)' },
    ...inBlocks,
  },
});

export const halves = style({
  ...oneColumn,
  gap: `${space.block} 56px`,
  '@media': { [media.desktop]: { gridTemplateColumns: 'minmax(0, 7fr) minmax(0, 5fr)' } },
});

/** On a wide screen the steps stand beside the deadline and the question. */
export const doNow = style({
  ...oneColumn,
  gap: '12px 56px',
  '@media': {
    [media.desktop]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gridTemplateRows: 'auto 1fr' },
  },
});

export const firstHour = style({ marginBottom: 12, '@media': { [media.desktop]: { gridRow: 'span 2' } } });

export const setting = style({ paddingBlock: 4, lineHeight: 1.3 });

export const reading = style({ maxWidth: '56rem' });

export const primary = style([button.primary, compact]);
export const secondary = style([button.secondary, compact]);
export const toggle = style([secondary, noTapFlash]);

export const panelHeading = style({ fontSize: '1.3125rem', letterSpacing: '-0.02em' });

export const recipient = style({ fontSize: '1.125rem', letterSpacing: '-0.01em', lineHeight: 1.3 });

export const spread = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '8px 16px',
});

export const question = style({
  marginBottom: 6,
  color: color.heading,
  fontSize: fontSize.body,
  fontWeight: 600,
  letterSpacing: 0,
  lineHeight: 1.3,
});

export const subQuestion = style({ marginBottom: 6, fontSize: fontSize.small, lineHeight: 1.35 });

export const intake = style({ ...oneColumn, gap: 'clamp(12px, 2.2vw, 28px)' });

// Closer, even chips keep the questions on a small phone's first screen.
globalStyle(`${intake} fieldset ${chips}`, { '@media': { [phone]: { gap: 6 } } });
globalStyle(`${intake} ${chips} label`, {
  '@media': { [phone]: { flexGrow: 1, paddingInline: 7, fontSize: '0.875rem' } },
});

export const card = style({
  padding: 'clamp(16px, 2vw, 24px)',
  border: `1px solid ${color.line}`,
  borderRadius: radius.large,
  background: color.surface,
  breakInside: 'avoid',
  selectors: { '&[data-urgent=true]': { borderColor: color.risk } },
});
globalStyle(`${card} > div:empty`, { display: 'none' });

export const caution = style({
  padding: '12px 16px',
  borderRadius: radius.small,
  background: color.riskTint,
  color: color.heading,
  fontSize: fontSize.small,
  lineHeight: 1.5,
});

export const exercise = style({
  padding: '6px 16px 16px',
  border: `2px dashed ${color.link}`,
  borderRadius: radius.large,
  fontSize: fontSize.small,
  lineHeight: 1.5,
});

const timer = style({
  color: color.heading,
  selectors: { '&[data-tone=urgent]': { color: color.risk }, '&[data-tone=filed]': { color: color.text } },
});

export const countdown = styleVariants({
  full: [timer, { display: 'grid', gap: 2 }],
  brief: [
    timer,
    {
      flex: '0 1 auto',
      maxWidth: '5.5rem',
      lineHeight: 1.25,
      fontSize: fontSize.small,
      textAlign: 'right',
      '@media': { [media.tablet]: { maxWidth: 'none' }, print: { maxWidth: '20rem' } },
    },
  ],
});

export const figure = style({
  fontWeight: 600,
  selectors: {
    [`${countdown.full} &`]: {
      fontSize: 'clamp(1.625rem, 1.4rem + 1vw, 2.25rem)',
      letterSpacing: '-0.02em',
      wordSpacing: '0.06em',
      lineHeight: 1.1,
    },
  },
});

export const detail = style({ color: color.text, lineHeight: 1.45 });

export const rowItem = style({ scrollMarginTop: 8 });

/** Where it goes and why, beside the draft. */
export const particulars = style({
  ...oneColumn,
  gap: '16px 28px',
  fontSize: '0.875rem',
  lineHeight: 1.5,
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'minmax(0, 4fr) minmax(0, 7fr)', gridTemplateRows: 'auto 1fr' },
  },
});
globalStyle(`${particulars} dd + dt`, { marginTop: 12 });

export const besideParticulars = style({ '@media': { [media.tablet]: { gridRow: 'span 2' } } });

export const draft = style({
  padding: '14px 16px',
  border: `1px solid ${color.line}`,
  borderRadius: radius.small,
  background: color.band,
  color: color.heading,
  fontSize: fontSize.label,
  lineHeight: 1.7,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

export const unknown = style({ background: color.riskTint, color: color.risk, whiteSpace: 'nowrap' });

export const preview = style({
  '@media': {
    screen: { maxHeight: 'min(34rem, 70vh)', overflowY: 'auto', borderBlock: `1px solid ${color.line}` },
  },
});

export const bullets = style({ display: 'grid', gap: 6, paddingLeft: 20, listStyle: 'disc' });

export const reply = style({
  display: 'grid',
  alignItems: 'center',
  gap: '8px 24px',
  paddingBlock: 14,
  borderTop: `1px solid ${color.line}`,
  lineHeight: 1.4,
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr) 16rem' } },
});

export const links = style({ display: 'flex', flexWrap: 'wrap', columnGap: 20, fontSize: fontSize.small });

globalStyle(`${links} a`, { display: 'flex', alignItems: 'center', minHeight: size.target, fontWeight: 600 });

export const channel = style({
  display: 'inline-block',
  paddingBlock: 2,
  fontWeight: 600,
  overflowWrap: 'anywhere',
  '@media': { 'screen and (pointer: coarse)': { paddingBlock: 11 } },
});

globalStyle(`${channel}[href^=http]::after`, {
  '@media': { print: { content: '" " attr(href)', color: color.text, fontWeight: 400 } },
});

export const step = style({
  borderTop: `1px solid ${color.line}`,
  fontSize: fontSize.small,
  breakInside: 'avoid',
});

export const tick = style({
  display: 'grid',
  gridTemplateColumns: '22px minmax(0, 1fr)',
  gap: '0 12px',
  paddingBlock: 11,
  color: color.heading,
  lineHeight: 1.45,
  cursor: 'pointer',
  ...noTapFlash,
});

globalStyle(`${tick} input`, { width: 22, height: 22, margin: 0, accentColor: color.link });

export const underTick = style({ selectors: { '&:not(:empty)': { margin: '-8px 0 8px 34px' } } });

export const entry = style([step, { paddingBottom: 10, color: color.heading, overflowWrap: 'anywhere' }]);

export const entryHead = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  columnGap: 16,
});
globalStyle(`${entryHead} button`, { position: 'relative', flex: 'none' });

/** On paper, blocks: a grid that runs over several pages prints its rows on top of each other. */
export const flow = style({ '@media': { print: { selectors: { '&&': { display: 'block' } } } } });
globalStyle(`${flow} > * + *, ${flow} + ${flow}`, { '@media': { print: { marginTop: 12 } } });

export const actions = style({ display: 'flex', flexWrap: 'wrap', gap: 8 });
globalStyle(`${actions} > *`, { flexGrow: 1 });

/** What every reader gets. It makes way for an open incident. */
export const forEveryone = style(paintedOnce);
globalStyle(`[data-incident-open] ~ ${forEveryone}`, { '@media': { print: { display: 'none' } } });
