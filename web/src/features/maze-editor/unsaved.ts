import type { Drawing } from "../../api/types";
import { keepWork, keysUnder, recall } from "../../store/local";
import { freshId } from "../../store/store";

/** A lesson as it is typed. */
export type Notes = Record<"title" | "text" | "hints" | "chapter", string>;

export interface Work {
  sketch: Drawing;
  name: string;
  /** The file that it came from, which saving under the same name may replace. */
  source: { name: string; version: string } | null;
  /** Whether the maze is still just as that file has it. */
  isAsSource?: boolean;
  notes?: Notes;
}

/** Format 1 had none of these fields, and a puzzle's name for an id. */
interface Kept extends Work {
  format?: 2;
  at?: number;
  /** Changes with each write, which shows whether another tab has drawn on it. */
  mark?: string;
}

/** The drawings that no file has yet, kept in the browser. One of them is on this tab's easel. */
export class UnsavedDrawings {
  private readonly prefix: string;
  /** The one on the easel. */
  id = freshId();
  private mark: string | undefined;

  constructor(storeId: string) {
    this.prefix = `drawing.${storeId}/`;
  }

  /** Those that are not on the easel, the latest first. */
  others(): (Kept & { id: string })[] {
    const ids = keysUnder(this.prefix).map((key) => key.slice(this.prefix.length));
    const all = ids.flatMap((id) => {
      const kept = id === this.id ? undefined : recall<Kept>(this.prefix + id);
      return kept ? [{ ...kept, id }] : [];
    });
    return all.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  }

  turnTo(id: string): Work | undefined {
    const kept = recall<Kept>(this.prefix + id);
    if (!kept) return undefined;
    this.id = id;
    this.mark = kept.mark;
    const { sketch, name, source, isAsSource, notes } = kept;
    return { sketch, name, source, isAsSource, notes };
  }

  keep(work: Work): void {
    this.partFromOtherTabs();
    this.mark = freshId();
    const kept: Kept = { ...work, format: 2, at: Date.now(), mark: this.mark };
    keepWork(this.prefix + this.id, kept);
  }

  drop(): void {
    this.partFromOtherTabs();
    keepWork(this.prefix + this.id, undefined);
  }

  /** If another tab has drawn on this one, it is that tab's now, and here it goes on as a copy. */
  private partFromOtherTabs(): void {
    const kept = recall<Kept>(this.prefix + this.id);
    if (kept && kept.mark !== this.mark) this.id = freshId();
  }
}
