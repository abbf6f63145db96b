// Text that is not yet on the server, kept in the browser in case the page or the server stops.

import { del, get, set } from "idb-keyval";
import { recall, remember, watch } from "../ui/stored";
import type { Contents } from "./contents";

interface Draft<Form = Contents> {
  text: Form;
  /** The version of the saved text that it grew from. */
  base: string;
}

/** IndexedDB has no events, so the key of each long draft is announced once it is written. */
const written = new BroadcastChannel("eralk.drafts");

/** Says whether the draft is safe already. A long one is written in the background. */
export function keepDraft(key: string, draft: Draft): boolean {
  // Local storage is written at once, so it survives a sudden close; but it is small and slow.
  if (typeof draft.text === "string" && remember(`draft.${key}`, draft)) return true;
  remember(`draft.${key}`, "long");
  set(key, draft).then(
    () => written.postMessage(key),
    () => {},
  );
  return false;
}

export async function findDraft(key: string): Promise<Draft<string> | undefined> {
  const draft = recall<Draft<string> | "long">(`draft.${key}`);
  return draft === "long" ? findLong(key).catch(() => undefined) : draft;
}

async function findLong(key: string): Promise<Draft<string> | undefined> {
  const draft = await get<Draft>(key);
  if (!draft) return undefined;
  return { ...draft, text: typeof draft.text === "string" ? draft.text : await draft.text.text() };
}

/** Tells of each text that another tab keeps under the key. Gives the way to stop. */
export function followDraft(key: string, onText: (text: string) => void): () => void {
  const stop = new AbortController();
  let latest = 0;
  const read = async () => {
    const turn = ++latest;
    const draft = await findDraft(key);
    if (draft && turn === latest && !stop.signal.aborted) onText(draft.text);
  };
  watch(`draft.${key}`, read, stop);
  written.addEventListener("message", ({ data }) => data === key && read(), stop);
  return () => stop.abort();
}

export function dropDraft(key: string): void {
  remember(`draft.${key}`, undefined);
  del(key).catch(() => {});
}
