// Changes to a course. Each is made to the latest version of it, so two tabs undo nothing of each other's.

import type { Chapter, Course, Lesson } from "../../api/types";
import { CONFLICT, Failure } from "../../model/failure";
import type { Store } from "../../store/store";

/** Changes a course in place. */
export type Edit = (course: Course) => void;

/** What a teacher writes about a puzzle. */
export type Words = Pick<Lesson, "title" | "text" | "hints">;

const TRIES = 3;

export function emptyCourse(): Course {
  return { title: "", show_solutions: false, chapters: [] };
}

export function lessonOf(name: string, words?: Words): Lesson {
  const bare = {
    title: "",
    text: "",
    hints: [],
    commands: null,
    teaches: null,
    class: null,
    cases: [],
    code: "",
  };
  return { name, ...bare, ...words };
}

/** `showsSolutions` is for a course that this edit begins. */
export async function editCourse(store: Store, edit: Edit, showsSolutions = false): Promise<void> {
  for (let tried = 1; ; tried++) {
    const { course, version } = await store.ownCourse();
    const next = course ?? { ...emptyCourse(), show_solutions: showsSolutions };
    edit(next);
    try {
      return await store.saveCourse(next, version);
    } catch (error) {
      if (Failure.of(error).status !== CONFLICT || tried === TRIES) throw error;
    }
  }
}

export function findLesson(
  course: Course | null,
  name: string,
): { chapter: Chapter; lesson: Lesson } | undefined {
  for (const chapter of course?.chapters ?? []) {
    const lesson = chapter.puzzles.find((lesson) => lesson.name === name);
    if (lesson) return { chapter, lesson };
  }
  return undefined;
}

/** Gives a puzzle these words, in the chapter of this title, which is begun if there is none. */
export function putLesson(name: string, words: Words, chapterTitle: string): Edit {
  return (course) => {
    const found = findLesson(course, name);
    const lesson = Object.assign(found?.lesson ?? lessonOf(name), words);
    if (found?.chapter.title === chapterTitle) return;
    removeLesson(name)(course);
    const chapter = course.chapters.find(({ title }) => title === chapterTitle);
    if (chapter) chapter.puzzles.push(lesson);
    else course.chapters.push({ title: chapterTitle, text: "", puzzles: [lesson] });
  };
}

export function removeLesson(name: string): Edit {
  return (course) => {
    for (const chapter of course.chapters) {
      chapter.puzzles = chapter.puzzles.filter((lesson) => lesson.name !== name);
    }
  };
}

/** One place up or down. From the edge of its chapter it goes into the next. */
export function moveLesson(name: string, by: -1 | 1): Edit {
  return (course) => {
    const found = findLesson(course, name);
    if (!found) return;
    const { chapter, lesson } = found;
    if (swap(chapter.puzzles, chapter.puzzles.indexOf(lesson), by)) return;
    const neighbour = course.chapters[course.chapters.indexOf(chapter) + by];
    if (!neighbour) return;
    removeLesson(name)(course);
    neighbour.puzzles.splice(by === 1 ? 0 : neighbour.puzzles.length, 0, lesson);
  };
}

/** Changes the chapter that was shown at `index`, provided that it still is there. */
export function inChapter(
  index: number,
  shown: Chapter,
  change: (chapter: Chapter, course: Course) => void,
): Edit {
  return (course) => {
    const chapter = course.chapters[index];
    if (chapter?.title !== shown.title) {
      throw new Failure({ message: "the chapters have changed meanwhile", help: "try again" });
    }
    change(chapter, course);
  };
}

/** Swaps an element with its neighbour, and says whether it has one. */
export function swap<T>(list: T[], index: number, by: -1 | 1): boolean {
  if (!(index + by in list)) return false;
  list.splice(index + by, 0, ...list.splice(index, 1));
  return true;
}
