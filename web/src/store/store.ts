// Where work is kept. A play folder, the browser or a contest stands behind these.

import type { Course, DanceResult, Listing, Par, Save, Saved, Version } from "../api/types";
import type { PuzzleFile } from "../model/maze";
import type { Bytes, Source } from "../model/source";

export interface Program {
  text: string;
  /** The fingerprint of its bytes. A missing program counts as an empty one. */
  version: string;
}

/** Programs and their histories, by the puzzle's name. A solver's source is kept as a program too. */
export interface ProgramStore {
  /** Tells it from every other store that this browser sees, so that unsaved work finds its own. */
  readonly id: string;
  program(name: string): Promise<Program>;
  /** Whatever the ruling, the text is in the history afterwards. It is safe to repeat. */
  saveProgram(name: string, source: Source, save: Save): Promise<Saved>;
  /** Oldest first. */
  history(name: string): Promise<Version[]>;
  version(name: string, id: string): Promise<string>;
}

export interface PuzzleStore extends ProgramStore {
  puzzle(name: string): Promise<PuzzleFile>;
}

export interface OwnCourse {
  course: Course | null;
  version: string;
  /** If not, the course's title and settings are a site's, and only lessons can be added. */
  isWhole: boolean;
}

/** All of a player's work. */
export interface Store extends PuzzleStore {
  /** It is asked for every moment, which is how a page follows other tabs and editors. */
  list(): Promise<Listing>;
  /** Adds a puzzle, or replaces the version `base` of one. It is safe to repeat. */
  savePuzzle(name: string, file: Bytes, base?: string): Promise<void>;
  /** The par of a puzzle's version, where that is known without the solver. */
  par?(version: string): Par | undefined;
  /** The course to show, if there is one. */
  course(): Promise<Course | null>;
  /** The part of it that may be changed here. */
  ownCourse(): Promise<OwnCourse>;
  /** Fails with status 409 unless that part is still the version `base`. */
  saveCourse(course: Course, base: string): Promise<void>;
  /** Tells a teacher of a program that was tried, and does not work. */
  noteAttempt?(name: string, program: Source): void;
  /** Adds puzzles to a store that has none. */
  setUp?(): Promise<void>;
  /** Keeps a dance's result once, however often it is given. Says where it went. */
  addResult(id: string, result: DanceResult): Promise<string>;
}

/** What errors call a puzzle's file. */
export function puzzlePath(name: string): string {
  return `Inputs/${name}.in`;
}

const SOLVERS = "solvers/";

/** The name that a solver is kept under, which is its path in a play folder. */
export function solverName(stem: string): string {
  return `${SOLVERS}${stem}.py`;
}

export function isSolverName(name: string): boolean {
  return name.startsWith(SOLVERS);
}

/** Saves a text over whichever is there, which stays in the history. */
export async function replaceProgram(
  store: ProgramStore,
  name: string,
  text: Source,
): Promise<void> {
  const { version: base } = await store.program(name);
  await saveOnce(store, name, text, base);
}

/** Saves a text that no editor goes on from. Unless the program is the version `base`, it only joins the history. */
export function saveOnce(
  store: ProgramStore,
  name: string,
  text: Source,
  base: string,
): Promise<Saved> {
  return store.saveProgram(name, text, { base, writer: freshId(), serial: 1, origin: "edit" });
}

/** Random enough never to repeat. `randomUUID` is missing on plain HTTP. */
export function freshId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
