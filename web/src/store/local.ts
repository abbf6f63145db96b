// Small values in the browser's local storage, which is written at once and so survives a sudden close.

import { type Signal, signal } from "@preact/signals";

/** Work that found no room in the browser. It lasts as long as the page, so leaving asks first. */
const overflow = new Map<string, unknown>();
addEventListener("beforeunload", (event) => overflow.size > 0 && event.preventDefault());

export function recall<T>(key: string): T | undefined {
  if (overflow.has(key)) return overflow.get(key) as T;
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

/** Like `remember`, for a user's work, which must not vanish when there is no room. */
export function keepWork(key: string, work: unknown): void {
  if (remember(key, work) || work === undefined) overflow.delete(key);
  else overflow.set(key, work);
}

/** The keys that start like this. */
export function keysUnder(prefix: string): string[] {
  const keys = new Set(overflow.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(/^eralk\./, ""));
  } catch {
    // A browser that refuses storage has none.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && recall(key) !== undefined);
}

/** Tells of each change that another tab makes to a value. */
export function watch(key: string, onChange: () => void): void {
  addEventListener("storage", (event) => event.key === `eralk.${key}` && onChange());
}

/** A setting that this browser remembers, and that all its tabs share. */
export function stored<T>(key: string, initial: T): Signal<T> {
  let known = recall<T>(key) ?? initial;
  const value = signal(known);
  // Only a change made here is written, or a tab would put back what it knew when it opened.
  value.subscribe((now) => {
    if (now !== known) remember(key, now);
    known = now;
  });
  watch(key, () => {
    known = recall<T>(key) ?? initial;
    value.value = known;
  });
  return value;
}
