// "Open my work": adding a zip of a play folder to what a browser holds. Nothing is discarded.

import type { Course, DanceResult, Lesson, Skipped } from "../../api/types";
import { archive } from "../../engine/archive";
import type { WorkPuzzle } from "../../engine/archive.worker";
import { engine } from "../../engine/engine";
import { Failure } from "../../model/failure";
import type { PuzzleFile } from "../../model/maze";
import type { Bytes } from "../../model/source";
import { flushAll } from "../program-file";
import { freshId, isSolverName, puzzlePath } from "../store";
import { joined, keepCourse, keptCourse, lessonsOf, withLessons } from "./course";
import { addEntries, currentOf, entryOf, versionsOf } from "./programs";
import { keepPuzzle, type SiteStore } from "./site";

/** What opening a zip did. The lists hold puzzles' names. */
export interface Opened {
  /** The zip's program is the puzzle's now. */
  taken: string[];
  /** The program that was here stays, and the zip's is in the history. */
  kept: string[];
  /** Another maze has that name here. */
  renamed: [from: string, to: string][];
  newPuzzles: number;
  newDances: number;
  skipped: Skipped[];
}

export async function openWork(store: SiteStore, zip: File): Promise<Opened> {
  await flushAll();
  const { puzzles, course, dances, skipped } = await archive.unpack(zip);
  const trouble = await store.database.probe();
  if (trouble) throw trouble;
  const opened: Opened = { taken: [], kept: [], renamed: [], newPuzzles: 0, newDances: 0, skipped };
  for (const puzzle of puzzles) {
    try {
      await addPrograms(store, await addMaze(store, puzzle, opened), puzzle, opened);
    } catch (error) {
      skipped.push({ path: puzzle.name, cause: Failure.of(error).message });
    }
  }
  if (course) await addLessons(store, course, new Map(opened.renamed));
  opened.newDances = await addDances(store, dances);
  return opened;
}

/** Gives the name that the puzzle has here. */
async function addMaze(
  store: SiteStore,
  { name, maze }: WorkPuzzle,
  opened: Opened,
): Promise<string> {
  if (!maze) return name;
  const bytes = await engine.canonical(fileOf(name, maze));
  const version = await engine.fingerprint(bytes);
  return store.database.write(async (moment) => {
    const place = await store.placeFor(moment, name, version);
    if (place !== name) opened.renamed.push([name, place]);
    if (!store.published.find(place) && !(await moment.objectStore("puzzles").get(place))) {
      await keepPuzzle(moment, { name: place, version, isOwn: true }, bytes);
      opened.newPuzzles++;
    }
    return place;
  });
}

/**
 * The zip's program replaces the one here, unless it is an earlier version of it, or would turn a
 * solved puzzle into an unsolved one.
 */
async function addPrograms(
  store: SiteStore,
  name: string,
  { program, history }: WorkPuzzle,
  opened: Opened,
): Promise<void> {
  if (!program && history.length === 0) return;
  // Programs are of no use without their maze, and this says so.
  if (!isSolverName(name)) await store.puzzle(name);
  const solvedBy = async (text?: Bytes) => (text ? store.mazeSolvedBy(name, text) : null);
  const theirs = program && (await entryOf(program, "opened"));
  if (theirs) theirs.version.solves = await solvedBy(program);
  const isWorse = !theirs?.version.solves && (await solvedBy((await store.file(name)).bytes));
  const outcome = await store.database.write(async (moment) => {
    const current = await currentOf(moment, name);
    const known = new Set((await versionsOf(moment, name)).map(({ id }) => id));
    const id = theirs?.version.id ?? current;
    const isEarlier = known.has(id) && current !== "";
    const next = isEarlier || isWorse ? current : id;
    const added = [
      ...history.filter(({ version }) => version.id !== id),
      ...(theirs ? [theirs] : []),
    ];
    const entries = added.filter(({ version }) => !known.has(version.id));
    // The program that is here stays the current one until last, so that no flood can push it out.
    await addEntries(moment, name, entries, current || next);
    if (theirs && next !== current) await addEntries(moment, name, [theirs], next);
    return id === current ? null : next === current ? "kept" : "taken";
  });
  if (outcome) opened[outcome].push(name);
  await store.keepCopy(name);
}

/** Takes the words of the zip's own puzzles. A lesson that is here already stays as it is. */
async function addLessons(
  store: SiteStore,
  course: Course,
  renamed: Map<string, string>,
): Promise<void> {
  await store.database.write(async (moment) => {
    const puzzles = await moment.objectStore("puzzles").getAll();
    const own = new Set(puzzles.filter(({ isOwn }) => isOwn).map(({ name }) => name));
    const ifOwn = (lesson: Lesson) => {
      const name = renamed.get(lesson.name) ?? lesson.name;
      return own.has(name) ? [{ ...lesson, name }] : [];
    };
    const added = withLessons(course, ifOwn);
    added.chapters = added.chapters.filter(({ puzzles }) => puzzles.length > 0);
    const whole = joined((await keptCourse(moment)).course, added);
    if (whole && lessonsOf(added).length > 0) await keepCourse(moment, whole);
  });
}

async function addDances(store: SiteStore, dances: DanceResult[]): Promise<number> {
  // A spreadsheet's guard against formulas is no part of a name.
  const key = (dance: DanceResult) =>
    JSON.stringify(dance, Object.keys(dance).sort()).replaceAll("'", "");
  return store.database.write(async (moment) => {
    const known = new Set((await moment.objectStore("results").getAll()).map(key));
    const fresh = dances.filter((dance) => !known.has(key(dance)));
    for (const dance of fresh) await moment.objectStore("results").put(dance, freshId());
    return fresh.length;
  });
}

function fileOf(name: string, bytes: Bytes): PuzzleFile {
  return { path: puzzlePath(name), version: freshId(), bytes: new Blob([bytes]) };
}
