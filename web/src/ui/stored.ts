import { type Signal, signal } from "@preact/signals";

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`eralk.${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/** Keeps a value in this browser, or with `undefined` forgets it. Says whether there was room. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`eralk.${key}`);
    else localStorage.setItem(`eralk.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Tells of each change that another tab makes to a value, until `stop`. */
export function watch(key: string, onChange: () => void, stop: AbortController): void {
  addEventListener("storage", (event) => event.key === `eralk.${key}` && onChange(), stop);
}

/** A signal that this browser remembers. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const value = signal(recall<T>(key) ?? initial);
  value.subscribe((now) => remember(key, now));
  return value;
}
