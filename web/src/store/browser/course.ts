// A site's course, and the lessons that a player has added to it in this browser.

import type { Course, Lesson } from "../../api/types";
import { freshId } from "../store";
import type { KeptCourse, Reading, Writing } from "./database";

const KEY = "own";

export const NO_COURSE: KeptCourse = { course: null, version: "" };

export async function keptCourse(moment: Reading): Promise<KeptCourse> {
  return (await moment.objectStore("courses").get(KEY)) ?? NO_COURSE;
}

export async function keepCourse(moment: Writing, course: Course): Promise<void> {
  await moment.objectStore("courses").put({ course, version: freshId() }, KEY);
}

export function lessonsOf(course: Course | null): Lesson[] {
  return course?.chapters.flatMap(({ puzzles }) => puzzles) ?? [];
}

/** The course with each lesson changed, or left out. */
export function withLessons(course: Course, change: (lesson: Lesson) => Lesson[]): Course {
  const chapters = course.chapters.map((it) => ({ ...it, puzzles: it.puzzles.flatMap(change) }));
  return { ...course, chapters };
}

/** The first course, with the second's other lessons added under their chapters' titles. */
export function joined(first: Course | null, second: Course | null): Course | null {
  if (!first || !second) return first ?? second;
  const whole = structuredClone(first);
  const known = new Set(lessonsOf(first).map(({ name }) => name));
  const others = withLessons(second, (lesson) => (known.has(lesson.name) ? [] : [lesson]));
  for (const chapter of others.chapters) {
    const namesake = whole.chapters.find(({ title }) => title === chapter.title);
    if (namesake) namesake.puzzles.push(...chapter.puzzles);
    else if (chapter.puzzles.length > 0) whole.chapters.push(chapter);
  }
  return whole;
}
