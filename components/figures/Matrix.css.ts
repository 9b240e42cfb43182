import { globalStyle, style } from '@vanilla-extract/css';
import { media, monospace, onlyHeard } from '../theme/tokens';
import { roomy } from './Figure.css';

export const root = style({ width: '100%', tableLayout: 'fixed', borderSpacing: 0 });

/** On a phone a row's name takes a line of its own, which leaves the width to its cells. */
export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 5,
  selectors: { 'tbody &': { marginTop: 12 } },
  '@container': { [roomy]: { selectors: { 'tbody &': { marginTop: 6 } } } },
});

export const rowHeading = style({
  flex: '0 0 100%',
  alignSelf: 'center',
  padding: 0,
  fontWeight: 500,
  textAlign: 'left',
  '@container': { [roomy]: { flexBasis: '27%', paddingRight: 8 } },
});

export const cell = style({
  flex: '1 1 0',
  minWidth: 0,
  alignContent: 'center',
  textAlign: 'center',
  hyphens: 'auto',
  selectors: { '&&': { paddingInline: 3, fontSize: '0.875em' } },
  '@container': { [roomy]: { selectors: { 'td&&': { paddingInline: 8, fontSize: '1em' } } } },
  '@media': { [media.cramped]: { flexBasis: '100%' } },
});

// With large text the cells stack, and each names its own column.
globalStyle(`${root} thead`, {
  '@media': {
    [media.cramped]: onlyHeard,
  },
});
globalStyle(`td${cell}::before`, {
  '@media': {
    [media.cramped]: {
      display: 'block',
      content: ['attr(data-column)', 'attr(data-column) / ""'],
      fontFamily: monospace,
    },
  },
});
