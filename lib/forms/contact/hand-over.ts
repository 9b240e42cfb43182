// A tool's summary is private, so it reaches the contact form through storage and never the URL.
// The link may open in a new tab, so it waits in local storage until a form takes it into that tab's own.
import { inMemory, KEY } from './held-summaries';

export function handOver(topic: string, message: string): void {
  inMemory.set(topic, message);
  try {
    localStorage.removeItem(KEY + topic);
    localStorage.setItem(KEY + topic, message);
  } catch {
    // Only a reload or a new tab loses it.
  }
}

export function handedOver(topic: string): string | undefined {
  try {
    const waiting = localStorage.getItem(KEY + topic);
    if (waiting !== null) sessionStorage.setItem(KEY + topic, waiting);
    localStorage.removeItem(KEY + topic);
    return inMemory.get(topic) ?? sessionStorage.getItem(KEY + topic) ?? undefined;
  } catch {
    return inMemory.get(topic);
  }
}
