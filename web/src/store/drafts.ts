// Edits that their store does not have yet, kept in the browser in case the page or the server stops.
// Each line of edits has a draft of its own, so two tabs never write over each other's.

import { type IDBPDatabase, openDB } from "idb";
import type { Save } from "../api/types";
import { Source } from "../model/source";
import { keysUnder, recall, remember } from "./local";

export interface Draft {
  name: string;
  source: Source;
  save: Save;
}

/** Format 1 had no `format`, `serial` or writer: one draft served all tabs. */
interface Kept<Text> {
  format?: 2;
  text: Text;
  base: string;
  serial?: number;
}

/** Local storage is small and slow, so a text longer than this goes to IndexedDB. */
const SHORT_BYTES = 200_000;
/** Stands in local storage for such a draft. */
const LONG = "long";

let opening: Promise<IDBPDatabase> | undefined;

function longDrafts(): Promise<IDBPDatabase> {
  opening ??= openDB("keyval-store", 1, { upgrade: (db) => db.createObjectStore("keyval") });
  return opening;
}

export function isShort(source: Source): boolean {
  return source.size <= SHORT_BYTES;
}

/** The drafts of one store. */
export class Drafts {
  constructor(private readonly storeId: string) {}

  /** Says whether the draft is safe. A short one is safe before this returns. */
  async keep({ name, source, save }: Draft): Promise<boolean> {
    const key = this.keyOf(name, save.writer);
    const kept = { format: 2, base: save.base, serial: save.serial };
    if (isShort(source) && remember(`draft.${key}`, { ...kept, text: source.text() })) return true;
    try {
      await (await longDrafts()).put("keyval", { ...kept, text: source.blob() }, key);
      return remember(`draft.${key}`, LONG);
    } catch {
      return false;
    }
  }

  /** The puzzles that have any. */
  names(): string[] {
    return [...new Set(this.all().map(({ name }) => name))];
  }

  async of(name: string): Promise<Draft[]> {
    const own = this.all().filter((draft) => draft.name === name);
    const drafts = await Promise.all(own.map(({ writer }) => this.read(name, writer)));
    return drafts.filter((draft) => draft !== null);
  }

  /** Forgets a draft, unless its tab has gone on from it. */
  async drop(name: string, { writer, serial }: Save): Promise<void> {
    const key = this.keyOf(name, writer);
    const kept = recall<Kept<string> | typeof LONG>(`draft.${key}`);
    if (kept === undefined) return;
    const keptSerial = kept === LONG ? (await findLong(key))?.serial : kept.serial;
    if ((keptSerial ?? 0) > serial) return;
    remember(`draft.${key}`, undefined);
    if (opening) await opening.then((db) => db.delete("keyval", key)).catch(() => {});
  }

  async dropAll(): Promise<void> {
    for (const { name, writer } of this.all()) {
      await this.drop(name, { writer, serial: Number.POSITIVE_INFINITY, base: "", origin: "edit" });
    }
  }

  private all(): { name: string; writer: string }[] {
    const prefix = `draft.${this.storeId}/`;
    return keysUnder(prefix).map((key) => {
      // A solver's name has a slash too.
      const [, name, writer = ""] = key.slice(prefix.length).match(/^(.*?)(?:\/([^/]*))?$/s) ?? [];
      return { name, writer };
    });
  }

  private async read(name: string, writer: string): Promise<Draft | null> {
    const key = this.keyOf(name, writer);
    const found = recall<Kept<string> | typeof LONG>(`draft.${key}`);
    const kept = found === LONG ? await findLong(key) : found;
    if (!kept) return null;
    const text = typeof kept.text === "string" ? kept.text : await kept.text.text();
    const save: Save = { base: kept.base, writer, serial: kept.serial ?? 0, origin: "edit" };
    return { name, source: Source.of(text), save };
  }

  private keyOf(name: string, writer: string): string {
    return `${this.storeId}/${name}${writer && `/${writer}`}`;
  }
}

function findLong(key: string): Promise<Kept<string | Blob> | undefined> {
  return longDrafts()
    .then((db) => db.get("keyval", key))
    .catch(() => undefined);
}
