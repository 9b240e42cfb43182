const MOST_REMEMBERED = 1000;

/** A slow function, which then works out each result once. Callers must not change a result. */
export function remembered<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}
