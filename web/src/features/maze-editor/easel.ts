import { computed, signal } from "@preact/signals";
import { engine } from "../../engine/engine";
import type { Cell } from "../../model/maze";
import type { Store } from "../../store/store";
import { applied, blank, fromMaze, MOST_CELLS, type Tool, toMaze } from "./sketch";
import { UnsavedDrawings, type Work } from "./unsaved";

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

  readonly unsaved: UnsavedDrawings;

  /** Opens on the latest drawing that was not saved, if there is one. */
  constructor(private readonly store: Store) {
    this.unsaved = new UnsavedDrawings(store.id);
    const [latest] = this.unsaved.others();
    if (latest) this.resume(latest.id);
  }

  /** Turns to another unsaved drawing. This one stays, if it is unsaved too. */
  resume(id: string): void {
    const work = this.unsaved.turnTo(id);
    if (!work) return;
    this.work.value = work;
    this.isChanged = true;
    this.earlier = [];
  }

  /** Starts again from a puzzle or, with none, from a blank maze. */
  async startFrom(name?: string): Promise<void> {
    const puzzle = name ? await engine.open(await this.store.puzzle(name)) : null;
    const maze = puzzle?.maze;
    if (maze && maze.cells.length > MOST_CELLS) {
      throw new Error(
        `${name} is too large to draw on: over ${MOST_CELLS.toLocaleString("en")} cells`,
      );
    }
    const source = name && puzzle ? { name, version: puzzle.file.version } : null;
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
    this.unsaved.keep(this.work.value);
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
    const base = source?.name === name ? source.version : undefined;
    await this.store.savePuzzle(name, await engine.drawn(sketch), base);
    this.settle();
  }

  private settle(): void {
    this.isChanged = false;
    this.unsaved.drop();
  }
}
