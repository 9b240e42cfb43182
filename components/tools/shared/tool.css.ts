// What the tools' screens share.
import { style } from '@vanilla-extract/css';
import { fontSize, media, radius, size, space } from '../../theme/tokens';
import { color } from '../../theme/vars.css';
import { button } from '../../ui/Button.css';

/** Questions, and beside them from desktop width the result. */
export const workspace = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space.block} clamp(32px, 4vw, 56px)`,
  paddingBlock: `clamp(20px, 3.6vw, 48px) ${space.block}`,
  '@media': {
    [media.desktop]: { gridTemplateColumns: 'minmax(0, 10fr) minmax(0, 7fr)' },
    print: { display: 'block' },
  },
});

export const panel = style({
  padding: 'clamp(18px, 2.2vw, 26px)',
  border: `1px solid ${color.line}`,
  borderRadius: radius.large,
  background: color.band,
});

/** Stays in view beside long questions, where the window is tall enough to hold it. */
export const stickyPanel = style([
  panel,
  {
    '@media': {
      [`${media.desktop} and (min-height: 46em)`]: {
        position: 'sticky',
        top: size.header + 12,
        maxHeight: `calc(100vh - ${size.header + 24}px)`,
        overflowY: 'auto',
      },
    },
  },
]);

export const notice = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '8px 20px',
  padding: '12px 16px',
  borderRadius: radius.small,
  background: color.tint,
  color: color.heading,
  fontSize: fontSize.small,
});

export const problem = style({ color: color.risk, fontSize: fontSize.small, lineHeight: 1.45 });

/** Takes a whole line of a row of buttons. */
export const ownLine = style({ flexBasis: '100%' });

export const textButton = style({
  minHeight: size.target,
  color: color.link,
  fontSize: fontSize.small,
  fontWeight: 600,
  textAlign: 'left',
  ':hover': { textDecoration: 'underline' },
});

export const compact = style({
  selectors: { '&&': { minHeight: size.target, padding: '8px 14px', fontSize: fontSize.small } },
});

/** A question or a part of a tool: smaller than a page's own headings. */
export const partTitle = style({
  color: color.heading,
  fontSize: 'clamp(1.3125rem, 1.2rem + 0.5vw, 1.625rem)',
  fontWeight: 600,
  letterSpacing: '-0.025em',
  lineHeight: 1.2,
});

/** As many fields across as fit. */
export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 13rem), 1fr))',
  gap: '18px 20px',
});

/** The top line of a result: its name, and whether it is saved. */
export const panelHead = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  alignItems: 'baseline',
  columnGap: 16,
});

export const fine = style({ fontSize: fontSize.label, lineHeight: 1.5 });

export const printOnly = style({ '@media': { screen: { selectors: { '&&': { display: 'none' } } } } });

export const smallButton = `${button.secondary} ${compact}`;

/** Stored values, named one by one. */
export const valueList = style([fine, { maxHeight: '12rem', overflowY: 'auto', overflowWrap: 'anywhere' }]);
