import { globalStyle } from '@vanilla-extract/css';
import { fallbackFonts } from './fallback-fonts.css';
import { fontSize, media, monospace, size } from './tokens';
import { color } from './vars.css';

globalStyle('*, ::before, ::after', { boxSizing: 'border-box' });
globalStyle('html', { WebkitTextSizeAdjust: '100%', scrollPaddingTop: size.header + 24 });
globalStyle('body', {
  margin: 0,
  background: color.page,
  color: color.text,
  // The browser sets up each family that it passes, at every size, so the usual one comes first.
  fontFamily: `var(--font-latin, sans-serif), var(--font-extended, sans-serif), ${fallbackFonts}`,
  fontSize: fontSize.body,
  lineHeight: 1.6,
  overflowWrap: 'break-word',
  WebkitFontSmoothing: 'antialiased',
  // Spares Linux from rounding each letter's width at every size.
  textRendering: 'geometricPrecision',
  '@media': {
    // Lets a column shrink below its longest word, where it would otherwise widen the page.
    [media.cramped]: { overflowWrap: 'anywhere' },
    print: { fontSize: '10.5pt' },
  },
});
globalStyle('h1, h2, h3, h4, p, ul, ol, dl, dd, figure, blockquote, pre, fieldset', { margin: 0 });
globalStyle('ul, ol, fieldset, legend', { padding: 0 });
globalStyle('ul, ol', { listStyle: 'none' });
globalStyle('fieldset', { border: 0, minWidth: 0 });
globalStyle('h1, h2, h3, h4', {
  color: color.heading,
  fontWeight: 600,
  textWrap: 'balance',
  breakAfter: 'avoid',
});
globalStyle('h1', { fontSize: fontSize.h1, lineHeight: 1.05, letterSpacing: '-0.035em' });
globalStyle('h2', { fontSize: fontSize.h2, lineHeight: 1.12, letterSpacing: '-0.03em' });
globalStyle('h3', { fontSize: fontSize.h3, lineHeight: 1.25, letterSpacing: '-0.015em' });
globalStyle('h4', { fontSize: fontSize.body, lineHeight: 1.35 });
globalStyle('strong', { color: color.heading, fontWeight: 600 });
globalStyle('a', { color: color.link, textDecorationThickness: 1, textUnderlineOffset: '0.2em' });
globalStyle('a:hover', { textDecorationThickness: 2 });
globalStyle('code, pre, kbd', { fontFamily: monospace });
globalStyle('address', { fontStyle: 'normal' });
globalStyle('svg', { flexShrink: 0 });
globalStyle('button, input, select, textarea', { font: 'inherit', color: 'inherit' });
globalStyle('button', { padding: 0, border: 0, background: 'none' });
globalStyle('button, summary', { cursor: 'pointer', touchAction: 'manipulation' });
globalStyle('summary', { listStyle: 'none' });
globalStyle('summary::-webkit-details-marker', { display: 'none' });
globalStyle(':focus-visible', { outline: `2px solid ${color.link}`, outlineOffset: 2 });
// Focus that a navigation put on the page or a section only marks where the keyboard goes on from.
globalStyle(':is(main, section, h2, h3)[tabindex="-1"]:focus-visible', { outline: 0 });
globalStyle('[hidden]', { display: 'none !important' });

// Mark a control with one of these when it only works with scripts, or only makes sense on a screen.
globalStyle('html:not([data-js]) [data-needs-js]', { display: 'none !important' });
globalStyle('[data-screen-only]', { '@media': { print: { display: 'none !important' } } });
