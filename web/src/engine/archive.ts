// Zips of a player's work. The module loads when it is first asked.

import type { Course, DanceResult } from "../api/types";
import type { Bytes } from "../model/source";
import type { ArchiveCalls, WorkPuzzle } from "./archive.worker";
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
  unpack: (zip: Bytes) => thread.call("unpack", [zip], { transfer: [zip.buffer] }),
};
