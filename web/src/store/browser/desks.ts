// Pupils who share a browser each work at a desk of their own. Starting afresh takes a new desk, so
// it cannot destroy work that the last pupil has not downloaded.

import { deleteDB } from "idb";
import { Drafts } from "../drafts";
import { linkStoreId } from "../link";
import { keepWork, keysUnder, recall, remember, watch } from "../local";
import { freshId } from "../store";

export interface Desk {
  id: string;
  /** What the pupil has typed as their name. */
  pupil: string;
  /** When it was put away, and how many puzzles were solved by then. */
  left?: { at: number; solved: number };
}

interface Room {
  format: 1;
  current: Desk;
  putAway: Desk[];
}

/** Sites on one origin share the browser's storage, and are told apart by their folder. */
const SITE = `site:${encodeURIComponent(new URL(".", location.href).pathname)}`;
const KEY = `desks.${SITE}`;

export function room(): Room {
  return recall<Room>(KEY) ?? { format: 1, current: { id: "first", pupil: "" }, putAway: [] };
}

export function storeIdOf(desk: Desk): string {
  return `${SITE}:${desk.id}`;
}

export function setPupil(pupil: string): void {
  const now = room();
  remember(KEY, { ...now, current: { ...now.current, pupil } });
}

/** Puts the present work away, and turns to an earlier desk or a new one. Says whether it could. */
export function changeDesk(solved: number, next: Desk = { id: freshId(), pupil: "" }): boolean {
  const { current, putAway } = room();
  const others = putAway.filter(({ id }) => id !== next.id);
  return remember(KEY, {
    format: 1,
    current: next,
    putAway: [{ ...current, left: { at: Date.now(), solved } }, ...others],
  } satisfies Room);
}

/** Deletes for good the work at a desk that was put away. */
export async function deleteDesk(desk: Desk): Promise<void> {
  const id = storeIdOf(desk);
  for (const part of [id, linkStoreId(id)]) {
    await deleteDB(`eralk.${part}`);
    await new Drafts(part).dropAll();
  }
  // Whatever keeps something for a store has the store's id in its key.
  for (const key of keysUnder("")) if (key.includes(id)) keepWork(key, undefined);
  const now = room();
  remember(KEY, { ...now, putAway: now.putAway.filter((other) => other.id !== desk.id) });
}

/** Tells when another tab turns to another desk. */
export function watchDesk(onChange: () => void): void {
  const { id } = room().current;
  watch(KEY, () => room().current.id !== id && onChange());
}
