// Text that is not yet on the server, kept in the browser in case the page or the server stops.

import { del, get, set } from "idb-keyval";
import { recall, remember } from "../ui/stored";

export interface Draft {
  text: string;
  /** The version of the saved text that it grew from. */
  base: string;
}

/** Local storage is written at once, so it survives a sudden close; but it is small and slow. */
const SHORT = 200_000;

/** Says whether the draft is safe already. A long one is written in the background. */
export function keepDraft(key: string, draft: Draft): boolean {
  if (draft.text.length <= SHORT && remember(`draft.${key}`, draft)) return true;
  remember(`draft.${key}`, "long");
  set(key, draft).catch(() => {});
  return false;
}

export async function findDraft(key: string): Promise<Draft | undefined> {
  const draft = recall<Draft | "long">(`draft.${key}`);
  return draft === "long" ? get<Draft>(key).catch(() => undefined) : draft;
}

export function dropDraft(key: string): void {
  remember(`draft.${key}`, undefined);
  del(key).catch(() => {});
}
