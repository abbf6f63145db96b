// Zips of a player's work, and marking them. The module loads when it is first asked.

import type { Course, DanceResult, PupilMarks } from "../api/types";
import type { Bytes } from "../model/source";
import type { ArchiveCalls, Scheme, WorkPuzzle } from "./archive.worker";
import url from "./built/archive_bg.wasm?url";
import { compile } from "./module";
import { Thread } from "./thread";

const thread = new Thread<ArchiveCalls>(
  () => new Worker(new URL("./archive.worker.ts", import.meta.url), { type: "module" }),
  () => compile(url),
);

export const archive = {
  /** Loads it ahead, for when the connection may not last. */
  prepare: () => void thread.load().catch(() => {}),
  pack(
    puzzles: WorkPuzzle[],
    course: Course | null,
    dances: DanceResult[],
    at: Date,
  ): Promise<Bytes> {
    const now = {
      year: at.getFullYear(),
      month: at.getMonth() + 1,
      day: at.getDate(),
      hour: at.getHours(),
      minute: at.getMinutes(),
      second: at.getSeconds(),
    };
    return thread.call("pack", [puzzles, course, dances, now]);
  },
  unpack: (zip: File) => thread.call("unpack", [zip]),

  columns: (scheme: Scheme) => thread.call("columns", [scheme]),
  mark: (scheme: Scheme, zip: File) => thread.call("mark", [scheme, zip]),
  /** The row for a file that `mark` failed on. */
  unreadable: (scheme: Scheme, source: string, cause: string) =>
    thread.call("unreadable", [scheme, source, cause]),
  /** Orders the rows, and deals with work that was handed in twice. */
  roster: (rows: PupilMarks[]) => thread.call("roster", [rows]),
  program: (scheme: Scheme, zip: File, puzzle: string) =>
    thread.call("program", [scheme, zip, puzzle]),
  csv: (scheme: Scheme, rows: PupilMarks[]) => thread.call("csv", [scheme, rows]),
};
