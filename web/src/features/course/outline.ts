// The puzzles of a store, in the order and the chapters of its course.

import type { Course, Lesson, PuzzleEntry } from "../../api/types";
import { catalog } from "../../engine/catalog";

export interface Item {
  name: string;
  title: string;
  /** Missing where the course lists a puzzle that has no file. */
  entry?: PuzzleEntry;
  lesson?: Lesson;
}

export interface Section {
  title: string;
  text: string;
  items: Item[];
}

export function outlineOf(course: Course | null, entries: PuzzleEntry[]): Section[] {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const itemsOf = (lesson: Lesson): Item[] => {
    const title = lesson.title || lesson.name;
    if (!isSolverTask(lesson)) {
      return [{ name: lesson.name, title, entry: byName.get(lesson.name), lesson }];
    }
    const ofCase = (name: string) => ({
      name,
      title: `${title}: ${name}`,
      entry: byName.get(name),
      lesson,
    });
    return lesson.cases.map(ofCase);
  };
  const sections = (course?.chapters ?? []).map(({ title, text, puzzles }, index) => ({
    title: title || `Chapter ${index + 1}`,
    text,
    items: puzzles.flatMap(itemsOf),
  }));
  const listed = new Set(sections.flatMap(({ items }) => items.map(({ name }) => name)));
  const others = entries.filter(({ name }) => !listed.has(name)).sort((a, b) => rank(a) - rank(b));
  const items = others.map((entry) => ({ name: entry.name, title: entry.name, entry }));
  const rest = { title: listed.size > 0 ? "Other puzzles" : "Puzzles", text: "", items };
  return items.length > 0 ? [...sections, rest] : sections;
}

export function isSolverTask(lesson: Lesson): boolean {
  return lesson.class !== null || lesson.cases.length > 0;
}

/** Names that a person chose stay in their order, and come first. Generated ones go by class, from the easiest. */
function rank(entry: PuzzleEntry): number {
  return catalog().classes.findIndex(({ name }) => entry.name.startsWith(`${name}_n`));
}

export function isSolved({ entry }: Item): boolean {
  return !!entry?.best;
}

/** The first puzzle still to solve after this one, going round to the start if need be. */
export function nextAfter(outline: Section[], name: string): Item | undefined {
  const items = outline.flatMap(({ items }) => items);
  const at = items.findIndex((item) => item.name === name);
  const isOpen = (item: Item) =>
    item.entry && item.entry.progress !== "broken" && !isSolved(item) && item.name !== name;
  return [...items.slice(at + 1), ...items].find(isOpen);
}
