import { style } from '@vanilla-extract/css';
import { fontSize, monospace, onlyHeard } from '../theme/tokens';
import { color } from '../theme/vars.css';

/** The small monospace caption above or beside a value. */
export const label = style({
  fontFamily: monospace,
  fontSize: fontSize.label,
  fontWeight: 400,
  lineHeight: 1.5,
  letterSpacing: 0,
  color: color.text,
});

export const lead = style({ fontSize: fontSize.lead, maxWidth: '38rem' });

export const small = style({ fontSize: fontSize.small, lineHeight: 1.55 });

/** A link that is a whole heading or list item, and so needs no underline to stand out. */
export const quietLink = style({
  color: 'inherit',
  textDecoration: 'none',
  ':hover': { color: color.link, textDecoration: 'underline', textDecorationThickness: 1 },
});

export const visuallyHidden = style({
  ...onlyHeard,
  whiteSpace: 'nowrap',
});

export const unbroken = style({ whiteSpace: 'nowrap' });
