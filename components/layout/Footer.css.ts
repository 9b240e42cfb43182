import { globalStyle, style } from '@vanilla-extract/css';
import { skippedBelowScreen, whileArriving } from '../theme/first-paint';
import { paintedOnce } from '../theme/repaint';
import { media, size, space } from '../theme/tokens';
import { color } from '../theme/vars.css';

export const root = style({
  paddingBlock: `${space.block} 24px`,
  borderTop: `1px solid ${color.line}`,
  fontSize: '0.875rem',
  lineHeight: 1.35,
  ...paintedOnce,
});

export const strip = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '12px 32px',
});

export const cluster = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 24px' });

export const menu = style({
  display: 'grid',
  marginBlock: 24,
  borderTop: `1px solid ${color.line}`,
  '@media': {
    [media.tablet]: {
      gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
      gap: '32px 24px',
      paddingBlock: space.block,
      borderBottom: `1px solid ${color.line}`,
    },
    [media.desktop]: { gridTemplateColumns: '1.45fr 1.3fr 1.15fr 1fr 0.6fr' },
  },
});

export const title = style({ marginBottom: 10, fontSize: '0.9375rem', letterSpacing: 0 });

globalStyle(`${root} li a`, {
  display: 'flex',
  alignItems: 'center',
  minHeight: size.target,
  minWidth: 24,
  paddingBlock: 5,
  color: color.text,
  textDecoration: 'none',
  '@media': { '(pointer: fine)': { minHeight: 30 } },
});
globalStyle(`${root} li a:hover`, { color: color.heading, textDecoration: 'underline' });

export const incident = style({ color: color.risk, fontWeight: 600 });

globalStyle(`${whileArriving} ${root}`, skippedBelowScreen(900));
