import { computed, signal } from "@preact/signals";
import type { Drawing } from "../api/types";
import { api } from "../play/api";
import type { Cell } from "../run/maze";
import { keepWork, recall } from "../ui/stored";
import { applied, blank, fromMaze, MOST_CELLS, type Tool, toMaze } from "./sketch";

interface Work {
  sketch: Drawing;
  name: string;
  /** The file that it came from, which saving under the same name may replace. */
  source: { name: string; version: string } | null;
}

const UNDO_STEPS = 100;

/** A drawing under way. The browser keeps it until it is saved. */
export class Easel {
  readonly work = signal<Work>({ sketch: blank(), name: "", source: null });
  private readonly sketch = computed(() => this.work.value.sketch);
  readonly maze = computed(() => toMaze(this.sketch.value));
  /** Whether there are changes that no file has. */
  isChanged = false;
  /** What each undo puts back. One that only drew leaves the name, which may have been typed since. */
  private earlier: Partial<Work>[] = [];
  /** The cells changed since the button went down. */
  private stroke = new Set<Cell>();

  constructor(private readonly draftKey: string) {
    const draft = recall<Work>(draftKey);
    if (draft) [this.work.value, this.isChanged] = [draft, true];
  }

  /** Starts again from a puzzle or, with none, from a blank maze. */
  async startFrom(name?: string): Promise<void> {
    const maze = name ? await api.maze(name) : null;
    if (maze && maze.cells.length > MOST_CELLS) {
      throw new Error(
        `${name} is too large to draw on: over ${MOST_CELLS.toLocaleString("en")} cells`,
      );
    }
    const source = name && maze ? { name, version: maze.head.version } : null;
    this.change(
      { sketch: maze ? fromMaze(maze) : blank(), name: name ?? "", source },
      this.isChanged,
    );
    this.settle();
  }

  change(next: Partial<Work>, isUndoStep = true): void {
    const before = "name" in next ? this.work.value : { sketch: this.sketch.value };
    if (isUndoStep) this.earlier = [...this.earlier.slice(-UNDO_STEPS), before];
    [this.work.value, this.isChanged] = [{ ...this.work.value, ...next }, true];
    keepWork(this.draftKey, this.work.value);
  }

  paint(tool: Tool, cell: Cell, startsStroke: boolean): void {
    if (startsStroke) this.stroke = new Set();
    const sketch = applied(this.sketch.value, tool, cell, this.maze.value.position(cell));
    if (sketch === this.sketch.value || this.stroke.has(cell)) return;
    this.change({ sketch }, this.stroke.size === 0);
    this.stroke.add(cell);
  }

  undo(): void {
    const work = this.earlier.pop();
    if (work) this.change(work, false);
  }

  async save(): Promise<void> {
    const { name, sketch, source } = this.work.value;
    await api.saveMaze(name, sketch, source?.name === name ? source.version : null);
    this.settle();
  }

  private settle(): void {
    this.isChanged = false;
    keepWork(this.draftKey, undefined);
  }
}
