// An answer is stored at once, but what follows from it is drawn only after the control itself is on screen.
import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

/** None of these may meet an out-of-date screen. A tap sends `mousedown` too. */
const NEEDS_THE_SCREEN = ['mousedown', 'keydown', 'click', 'beforeprint', 'popstate'];

let postponed: { updates: Set<() => void>; listening: AbortController } | undefined;

/** Draws whatever was put off. */
export function redrawNow(): void {
  if (!postponed) return;
  const { updates, listening } = postponed;
  postponed = undefined;
  listening.abort();
  flushSync(() => updates.forEach((update) => update()));
}

/** Puts off each `redraw` from now until after the next paint. */
export function postponeRedraws(): void {
  redrawNow();
  const listening = new AbortController();
  const { signal } = listening;
  postponed = { updates: new Set(), listening };
  const catchUp = ({ type, target }: Event): void => {
    // By its click a checkbox has already changed, and drawing it would change it back.
    if (type !== 'click' || !(target instanceof HTMLInputElement)) redrawNow();
  };
  for (const type of NEEDS_THE_SCREEN) addEventListener(type, catchUp, { signal, capture: true });
  requestAnimationFrame(() => setTimeout(() => signal.aborted || redrawNow()));
}

/** Runs a React update now or, if redraws are put off, with the others. */
export function redraw(update: () => void): void {
  if (postponed) postponed.updates.add(update);
  else update();
}

/** A hook for a value outside React. While redraws are put off, it gives the value that is on screen. */
export function storeHook<Value>(
  subscribe: (listener: () => void) => () => void,
  read: () => Value,
  prerendered: Value,
): () => Value {
  let shown: Value | undefined;
  const readShown = (): Value => (shown = postponed ? (shown ?? read()) : read());
  const follow = (listener: () => void): (() => void) => {
    // A page that arrives while redraws are put off must catch up with the rest.
    redraw(listener);
    return subscribe(() => redraw(listener));
  };
  return function useStore() {
    return useSyncExternalStore(follow, readShown, () => prerendered);
  };
}
