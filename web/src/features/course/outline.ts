// The puzzles of a store, in the order and the chapters of its course.

import type { Course, Lesson, NamedOrder, Progress, PuzzleEntry } from "../../api/types";
import { catalog, classHelp } from "../../engine/catalog";

export interface Item {
  name: string;
  title: string;
  /** Missing where the course lists a puzzle that has no file. */
  entry?: PuzzleEntry;
  lesson?: Lesson;
  /** For a solver task, the puzzles that it must pass. */
  cases?: Item[];
  /** For a case from a class's ladder, how to generate it. */
  rung?: NamedOrder;
}

export interface Section {
  title: string;
  text: string;
  items: Item[];
}

export function outlineOf(course: Course | null, entries: PuzzleEntry[]): Section[] {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const itemOf = (lesson: Lesson): Item => {
    const { name } = lesson;
    const title = lesson.title || name;
    const ladder = lesson.class === null ? [] : classHelp(lesson.class).ladder;
    const cases = [...ladder.map((rung) => rung.name), ...lesson.cases].map((name) => ({
      name,
      title: `${title}: ${name}`,
      entry: byName.get(name),
      rung: ladder.find((rung) => rung.name === name),
    }));
    return cases.length > 0
      ? { name, title, lesson, cases }
      : { name, title, lesson, entry: byName.get(name) };
  };
  const sections = (course?.chapters ?? []).map(({ title, text, puzzles }, index) => ({
    title: title || `Chapter ${index + 1}`,
    text,
    items: puzzles.map(itemOf),
  }));
  const listed = new Set(puzzlesOf(sections).map(({ name }) => name));
  const others = entries.filter(({ name }) => !listed.has(name)).sort((a, b) => rank(a) - rank(b));
  const items = others.map((entry) => ({ name: entry.name, title: entry.name, entry }));
  const rest = { title: listed.size > 0 ? "Other puzzles" : "Puzzles", text: "", items };
  return items.length > 0 ? [...sections, rest] : sections;
}

/** The puzzles and tasks of all sections. */
export function itemsOf(outline: Section[]): Item[] {
  return outline.flatMap(({ items }) => items);
}

/** Every maze once: the puzzles, and then those that are only a task's cases. */
export function puzzlesOf(outline: Section[]): Item[] {
  const items = itemsOf(outline);
  const all = [
    ...items.filter(({ cases }) => !cases),
    ...items.flatMap(({ cases }) => cases ?? []),
  ];
  const seen = new Set<string>();
  return all.filter(({ name }) => !seen.has(name) && seen.add(name));
}

/** What an address that has this name opens. */
export function findItem(outline: Section[], name: string): Item | undefined {
  const items = [...itemsOf(outline), ...puzzlesOf(outline)];
  return items.find((item) => item.name === name && progressOf(item));
}

/** Undefined where a maze is missing. Those of a task's class can be generated. */
export function progressOf(item: Item): Progress | undefined {
  const { entry, cases } = item;
  if (isSolved(item)) return "solved";
  if (!cases) return entry?.progress;
  if (cases.some(({ entry, rung }) => !entry && !rung)) return undefined;
  return cases.some(({ entry }) => entry?.progress === "broken") ? "broken" : "untried";
}

/** Names that a person chose stay in their order, and come first. Generated ones go by class, from the easiest. */
function rank(entry: PuzzleEntry): number {
  return catalog().classes.findIndex(({ name }) => entry.name.startsWith(`${name}_n`));
}

export function isSolved({ entry, cases }: Item): boolean {
  return cases ? cases.every(isSolved) : !!entry?.best;
}

/** The first puzzle still to solve after this one, going round to the start if need be. */
export function nextAfter(outline: Section[], name: string): Item | undefined {
  const items = itemsOf(outline);
  const at = items.findIndex((item) => item.name === name);
  const isOpen = (item: Item) =>
    ["untried", "failing"].includes(progressOf(item) ?? "") && item.name !== name;
  return [...items.slice(at + 1), ...items].find(isOpen);
}
