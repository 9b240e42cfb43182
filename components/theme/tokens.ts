import { belowDesktopQuery, motionQuery } from './queries';

/** Mobile first: each query adds to the narrower layout. */
export const media = {
  /** Narrower than any phone at the usual text size, so the text has been enlarged. */
  cramped: 'screen and (max-width: 19em)',
  tablet: 'screen and (min-width: 44em)',
  belowDesktop: belowDesktopQuery,
  desktop: 'screen and (min-width: 64em)',
  wide: 'screen and (min-width: 75em)',
  motion: motionQuery,
  /** On a touch screen, `:hover` would stay on whatever was tapped last. */
  hover: '(hover: hover)',
  forcedColors: '(forced-colors: active)',
} as const;

export const size = { page: 1240, header: 72, prose: '38rem', target: 44 } as const;

export const radius = { small: 8, large: 14 } as const;

export const space = {
  gutter: 'clamp(20px, 4.5vw, 32px)',
  section: 'clamp(56px, 7.5vw, 104px)',
  block: 'clamp(28px, 3.6vw, 48px)',
} as const;

/** With large text on a phone, a heading stops growing where a long word would no longer fit its line. */
export const fitting = (fontSize: string, most = '12vw'): string => `min(${fontSize}, ${most})`;

export const fontSize = {
  display: fitting('clamp(2.375rem, 1.3rem + 3.6vw, 4.25rem)'),
  h1: fitting('clamp(2.125rem, 1.45rem + 2.6vw, 3.5rem)'),
  h2: fitting('clamp(1.75rem, 1.4rem + 1.5vw, 2.625rem)', '11vw'),
  /** Second-level headings inside a reading column. */
  proseH2: fitting('clamp(1.5625rem, 1.35rem + 0.9vw, 2.125rem)', '11vw'),
  h3: fitting('clamp(1.1875rem, 1.12rem + 0.3vw, 1.375rem)', '10vw'),
  lead: 'clamp(1.125rem, 1.06rem + 0.25vw, 1.25rem)',
  body: '1.0625rem',
  small: '0.9375rem',
  label: '0.8125rem',
} as const;

export const monospace = 'ui-monospace, Menlo, Consolas, "Liberation Mono", monospace';

export const floatingShadow = '0 24px 60px -12px rgb(0 0 0 / 0.45)';

/** Out of sight, but still read by a screen reader. */
export const onlyHeard = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;
