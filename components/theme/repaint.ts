import type { GlobalStyleRule } from '@vanilla-extract/css';

/** When something above it grows, it moves without being painted again. It clips, so it must span the page. */
export const paintedOnce: GlobalStyleRule = { '@media': { screen: { contain: 'layout paint' } } };

/** For a control whose own change answers a tap. The browser's flash would cost two more frames. */
export const noTapFlash: GlobalStyleRule = { WebkitTapHighlightColor: 'transparent' };
