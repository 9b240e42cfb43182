import { style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { palette } from '@/lib/brand/colors';
import { media, radius } from '../theme/tokens';
import { color } from '../theme/vars.css';

const base = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 8,
  minHeight: 50,
  padding: '10px 22px',
  border: '1px solid transparent',
  borderRadius: radius.small,
  fontSize: '1rem',
  fontWeight: 600,
  lineHeight: 1.25,
  textAlign: 'center',
  textDecoration: 'none',
  transition: 'background-color 150ms',
  // Buttons that wrap onto lines of their own would leave a ragged edge.
  '@media': { '(max-width: 26em)': { flexGrow: 1 } },
  ':disabled': { cursor: 'progress' },
});

const underPointer = (background: string): StyleRule => ({
  '@media': { [media.hover]: { ':hover': { background } } },
});

/** For a `<button>` or a link that looks like one. */
export const button = styleVariants({
  primary: [base, { background: palette.indigo, color: palette.white, ...underPointer(palette.indigoDeep) }],
  secondary: [base, { borderColor: color.control, color: color.heading, ...underPointer(color.tint) }],
});
