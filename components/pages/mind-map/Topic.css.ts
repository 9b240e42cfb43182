import { globalStyle, style } from '@vanilla-extract/css';
import { mapSize } from '@/lib/publish/mind-map/layout';
import { floatingShadow, media, radius, size } from '../../theme/tokens';
import { color } from '../../theme/vars.css';
import { domainColor } from './domain-color.css';
import { mapUnits, placed } from './placement';

const DOT = 2 * mapSize.radius.topic;
const LABEL_PADDING = 12;
const twig = { content: '', position: 'absolute', left: 0, top: 0, border: `solid ${domainColor}` } as const;

export const root = style({
  position: 'relative',
  display: 'flow-root',
  marginLeft: 20,
  paddingLeft: 8,
  '::before': { ...twig, bottom: 0, borderWidth: '0 0 0 2px' },
  '::after': {
    ...twig,
    width: 22,
    height: size.target / 2 + 1,
    borderWidth: '0 0 2px 2px',
    borderBottomLeftRadius: 14,
  },
  selectors: { '&:last-child::before': { content: 'none' } },
  '@media': {
    [media.desktop]: {
      position: 'static',
      margin: 0,
      padding: 0,
      '::before': { content: 'none' },
      '::after': { content: 'none' },
    },
  },
});

/** From the label's near edge to the middle of its dot. */
const dotInset = mapUnits(LABEL_PADDING + DOT / 2);

const highlighted = { background: `color-mix(in srgb, ${domainColor} 14%, transparent)` };

export const name = style({
  display: 'flex',
  alignItems: 'center',
  gap: mapSize.labelGap - DOT / 2,
  minHeight: size.target,
  paddingInline: LABEL_PADDING,
  borderRadius: size.target / 2,
  color: color.heading,
  fontSize: '1rem',
  fontWeight: 500,
  lineHeight: 1.2,
  overflowWrap: 'anywhere',
  '::before': {
    content: '',
    flex: 'none',
    zIndex: 1,
    width: DOT,
    aspectRatio: '1',
    border: `2px solid ${domainColor}`,
    borderRadius: '50%',
    background: color.page,
    transition: 'transform 150ms',
  },
  selectors: {
    '[open] > &': highlighted,
    '[open] > &::before': { background: domainColor, transform: 'scale(1.3)' },
  },
  '@media': {
    [media.hover]: { ':hover': highlighted },
    [media.desktop]: {
      ...placed,
      position: 'absolute',
      gap: mapUnits(mapSize.labelGap - DOT / 2),
      minHeight: mapUnits(mapSize.row - 4),
      paddingInline: mapUnits(LABEL_PADDING),
      transform: `translate(-${dotInset}, -50%)`,
      fontSize: mapUnits(mapSize.font.topic),
      whiteSpace: 'nowrap',
      '::before': { width: mapUnits(DOT) },
      selectors: {
        '[data-side=left] &': {
          flexDirection: 'row-reverse',
          transform: `translate(calc(${dotInset} - 100%), -50%)`,
        },
      },
    },
  },
});

const CARD_GAP = mapUnits(36);

export const card = style({
  display: 'grid',
  gap: 6,
  margin: `8px 0 12px ${LABEL_PADDING}px`,
  padding: '14px 16px 6px',
  border: `1px solid ${domainColor}`,
  borderRadius: radius.large,
  background: color.surface,
  '@media': {
    [media.desktop]: {
      ...placed,
      position: 'absolute',
      zIndex: 2,
      width: '22rem',
      margin: 0,
      padding: '20px 24px 12px',
      boxShadow: floatingShadow,
      // It opens toward the center, over no topic. Rising by its own share of the height keeps it on the map.
      transform: `translate(calc(-100% - ${CARD_GAP}), calc(-1 * ${placed.top}))`,
      selectors: { '[data-side=left] &': { transform: `translate(${CARD_GAP}, calc(-1 * ${placed.top}))` } },
    },
  },
});

/** Repeats the domain and topic that the card floats away from. */
export const cardHeading = style({
  display: 'none',
  '@media': { [media.desktop]: { display: 'grid', gap: 2 } },
});

export const cardTitle = style({ fontSize: '1.1875rem', lineHeight: 1.25, letterSpacing: '-0.015em' });

globalStyle(`${root} ::details-content`, { '@media': { print: { contentVisibility: 'visible' } } });
