// Where a tool's summary waits for the form. Every tool can erase these, but few hand one over.
export const KEY = 'contact-hand-over.';

/** Carries a summary to the form even with storage blocked or full. */
export const inMemory = new Map<string, string>();

export function forgetHandOvers(): void {
  inMemory.clear();
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (key.startsWith(KEY)) storage.removeItem(key);
  } catch {
    // Blocked storage holds none.
  }
}
