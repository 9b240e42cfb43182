import { style } from '@vanilla-extract/css';
import { palette } from '@/lib/brand/colors';
import { noTapFlash } from '../../theme/repaint';
import { fontSize, media, radius, size } from '../../theme/tokens';
import { color } from '../../theme/vars.css';

/** The gap shows the background as rules between the segments, however they wrap. */
export const segments = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  overflow: 'hidden',
  border: `1px solid ${color.control}`,
  borderRadius: radius.small,
  background: color.line,
});

export const chips = style({ display: 'flex', flexWrap: 'wrap', gap: 8 });

export const choice = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  minHeight: size.target,
  padding: '6px 10px',
  background: color.surface,
  color: color.heading,
  fontSize: fontSize.small,
  fontWeight: 600,
  lineHeight: 1.2,
  textAlign: 'center',
  cursor: 'pointer',
  touchAction: 'manipulation',
  ...noTapFlash,
  selectors: {
    [`${segments} &`]: { flex: '1 1 auto' },
    [`${chips} &`]: { paddingInline: 14, border: `1px solid ${color.control}`, borderRadius: radius.small },
    '&:has(:checked)': { background: palette.indigo, color: palette.white, printColorAdjust: 'exact' },
    '&:has(:focus-visible)': { outline: '2px solid currentColor', outlineOffset: -5 },
  },
  '@media': {
    [media.tablet]: { selectors: { [`${segments} &`]: { flexBasis: 0, minWidth: 'max-content' } } },
    [media.hover]: { selectors: { '&:hover:not(:has(:checked))': { background: color.tint } } },
    [media.forcedColors]: { selectors: { '&:has(:checked)': { border: '3px solid Highlight' } } },
  },
});

/** The real control, unseen, covers its label. */
export const input = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  opacity: 0,
  cursor: 'inherit',
});

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 15rem), 1fr))',
  columnGap: 24,
});

export const row = style({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  minHeight: size.target + 4,
  paddingBlock: 6,
  borderTop: `1px solid ${color.line}`,
  color: color.heading,
  fontSize: '1rem',
  lineHeight: 1.3,
  cursor: 'pointer',
  touchAction: 'manipulation',
  ...noTapFlash,
});

export const box = style({
  flexShrink: 0,
  width: 22,
  height: 22,
  margin: 0,
  accentColor: palette.indigo,
  cursor: 'inherit',
});
