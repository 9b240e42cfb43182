import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { belowDesktopQuery } from '../../theme/queries';

let isPrinting = false;

function subscribe(listener: () => void): () => void {
  const stop = new AbortController();
  const onPrint = ({ type }: Event): void => {
    isPrinting = type === 'beforeprint';
    // The browser lays out its pages as soon as this returns.
    flushSync(listener);
  };
  addEventListener('beforeprint', onPrint, stop);
  addEventListener('afterprint', onPrint, stop);
  for (const query of [belowDesktopQuery, 'print'])
    matchMedia(query).addEventListener('change', listener, stop);
  return () => stop.abort();
}

/** What the page is shown on, so that a tool need not draw at each answer what nobody can see. */
export const useMedium = (): 'narrow' | 'wide' | 'paper' =>
  useSyncExternalStore(
    subscribe,
    () => {
      if (isPrinting || matchMedia('print').matches) return 'paper';
      return matchMedia(belowDesktopQuery).matches ? 'narrow' : 'wide';
    },
    () => 'wide',
  );
