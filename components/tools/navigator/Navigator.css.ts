import { globalStyle, style } from '@vanilla-extract/css';
import { paintedOnce } from '../../theme/repaint';
import { floatingShadow, fontSize, media, radius, size } from '../../theme/tokens';
import { color } from '../../theme/vars.css';
import { workspace } from '../shared/tool.css';

export const root = style([
  workspace,
  {
    '@media': {
      [media.desktop]: {
        selectors: { 'html[data-js] &': { gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 6fr)' } },
      },
    },
  },
]);

const hiddenOnAPhoneWhen = (selector: string): string =>
  style({ '@media': { [media.belowDesktop]: { selectors: { [selector]: { display: 'none' } } } } });

export const questions = hiddenOnAPhoneWhen('[data-showing=plan] > &');

export const plan = hiddenOnAPhoneWhen('[data-showing=questions] > &');

export const question = style([
  hiddenOnAPhoneWhen('&:not([data-current])'),
  { '@media': { [media.desktop]: { marginBottom: 28 } } },
]);

export const onlyOnAPhone = style({
  '@media': { [media.desktop]: { selectors: { '&&': { display: 'none' } } } },
});

export const title = style({ marginBottom: 12, '@media': { [media.desktop]: { fontSize: '1.25rem' } } });

export const heading = style({ display: 'block', margin: '12px 0 4px' });

export const followUp = style({
  margin: '4px 0 12px',
  paddingLeft: 14,
  borderLeft: `2px solid ${color.link}`,
});

/** Floated, so that the rule at its left runs its whole height. */
export const followUpTitle = style({
  float: 'left',
  width: '100%',
  paddingBlock: 8,
  color: color.heading,
  fontWeight: 600,
  lineHeight: 1.35,
});

globalStyle(`${followUpTitle} + *`, { clear: 'left' });

export const turn = style({ marginTop: 12 });

/** Beside long questions it stays in view, so that each answer's effect is seen. */
export const soFar = style({
  marginTop: 16,
  padding: '12px 16px',
  borderRadius: radius.large,
  background: color.band,
  fontSize: fontSize.small,
  '@media': {
    [`${media.desktop} and (min-height: 30em)`]: {
      selectors: {
        '&[data-news]': {
          position: 'sticky',
          bottom: 12,
          border: `1px solid ${color.line}`,
          boxShadow: floatingShadow,
        },
      },
    },
  },
});

// Keyboard focus must not end up behind that box.
globalStyle(`html:has(${soFar}[data-news])`, {
  '@media': { [media.desktop]: { scrollPaddingBottom: size.target * 2.5 } },
});

export const notInPrintedPlan = style(paintedOnce);

globalStyle(`main:not(:has([data-showing=start])) ${notInPrintedPlan}`, {
  '@media': { print: { display: 'none' } },
});
