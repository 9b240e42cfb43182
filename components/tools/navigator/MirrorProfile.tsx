import { startTransition, useEffect, useRef } from 'react';
import { useUrlQuery } from '../../shell/use-url-query';
import { inTab } from '../shared/this-tab';
import { useView } from '../shared/use-workspace';

/** Keeps the saved profile in the address, so that the plan can be copied from there. */
export function MirrorProfile(): null {
  const [view, query] = [useView(), useUrlQuery()];
  const path = useRef<string>(undefined);
  useEffect(() => {
    path.current ??= location.pathname;
    let timer: ReturnType<typeof setTimeout>;
    const write = (): void => {
      // After Back the address is another page's, a moment before that page is drawn.
      if (path.current === location.pathname) startTransition(() => inTab(({ mirror }) => mirror()));
    };
    // Writing to the history is slow, so the answer is painted first.
    const frame = requestAnimationFrame(() => (timer = setTimeout(write)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [view, query]);
  return null;
}
