import { useMemo } from 'react';
import { storeHook } from '../shell/redraw';
import { currentUrlQuery, subscribeToQuery } from '../shell/url-query';

export { currentUrlQuery, setUrlQuery } from '../shell/url-query';

const useQueryText = storeHook(subscribeToQuery, currentUrlQuery, '');

/** The URL's query, empty while prerendering. Next's `useSearchParams` would drop the caller from the static HTML. */
export function useUrlQuery(): URLSearchParams {
  const query = useQueryText();
  return useMemo(() => new URLSearchParams(query), [query]);
}
