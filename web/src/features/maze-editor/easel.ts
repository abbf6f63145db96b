import { computed, signal } from "@preact/signals";
import type { Course } from "../../api/types";
import { engine } from "../../engine/engine";
import type { Cell } from "../../model/maze";
import type { Store } from "../../store/store";
import { grouped } from "../../ui/words";
import { editCourse, findLesson, putLesson } from "../course/edits";
import { applied, blank, fromMaze, MOST_CELLS, type Tool, toMaze } from "./sketch";
import { type Notes, UnsavedDrawings, type Work } from "./unsaved";

const UNDO_STEPS = 100;
const NO_NOTES: Notes = { title: "", text: "", hints: "", chapter: "" };
/** For a lesson that is given no chapter. */
const FIRST_CHAPTER = "My puzzles";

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

  get notes(): Notes {
    return this.work.value.notes ?? NO_NOTES;
  }

  /** Whether saving would put another maze in the place of the one that it came from. */
  get replacesMaze(): boolean {
    const { name, source, isAsSource } = this.work.value;
    return source?.name === name && !isAsSource;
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
  async startFrom(course: Course | null, name?: string): Promise<void> {
    const puzzle = name ? await engine.open(await this.store.puzzle(name)) : null;
    const maze = puzzle?.maze;
    if (maze && maze.cells.length > MOST_CELLS) {
      throw new Error(`${name} is too large to draw on: over ${grouped(MOST_CELLS)} cells`);
    }
    const source = name && puzzle ? { name, version: puzzle.file.version } : null;
    const found = findLesson(course, name ?? "");
    // The next puzzle most likely goes where the last one went.
    const notes = found
      ? { ...found.lesson, hints: found.lesson.hints.join("\n"), chapter: found.chapter.title }
      : { ...NO_NOTES, chapter: name ? "" : this.notes.chapter };
    this.change(
      {
        sketch: maze ? fromMaze(maze) : blank(),
        name: name ?? "",
        source,
        isAsSource: true,
        notes,
      },
      this.isChanged,
    );
    this.settle();
  }

  change(next: Partial<Work>, isUndoStep = true): void {
    const before = "name" in next ? this.work.value : { sketch: this.sketch.value };
    if (isUndoStep) this.earlier = [...this.earlier.slice(-UNDO_STEPS), before];
    [this.work.value, this.isChanged] = [
      { ...this.work.value, ...("sketch" in next && { isAsSource: false }), ...next },
      true,
    ];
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
    if (base === undefined || this.replacesMaze) {
      await this.store.savePuzzle(name, await engine.drawn(sketch), base);
    }
    await this.saveNotes(name);
    this.settle();
  }

  private async saveNotes(name: string): Promise<void> {
    const title = this.notes.title.trim();
    const text = this.notes.text.trim();
    const hints = this.notes.hints
      .split("\n")
      .map((hint) => hint.trim())
      .filter(Boolean);
    const chapter = this.notes.chapter.trim();
    const isBlank = !title && !text && !chapter && hints.length === 0;
    // A folder gets a course only when there is something to put in it.
    const course = await this.store.ownCourse().then(
      ({ course }) => course,
      (error) => {
        if (isBlank) return null;
        throw error;
      },
    );
    const found = findLesson(course, name);
    if (isBlank && !found) return;
    // A hint of several lines is typed as several, so hints that were not touched stay as they are.
    const oldHints = found?.lesson.hints ?? [];
    const words = {
      title,
      text,
      hints: oldHints.join("\n") === this.notes.hints ? oldHints : hints,
    };
    await editCourse(
      this.store,
      putLesson(name, words, chapter || (found?.chapter.title ?? FIRST_CHAPTER)),
    );
  }

  private settle(): void {
    this.isChanged = false;
    this.unsaved.drop();
  }
}
