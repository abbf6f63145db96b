import type { Course, DanceResult, LocalTime, Skipped, Version } from "../api/types";
import type { Bytes } from "../model/source";
import { initSync, pack, unpack } from "./built/archive";
import { serve } from "./serve";

/** The files of one name in a play folder. */
export interface WorkPuzzle {
  name: string;
  maze?: Bytes;
  program?: Bytes;
  /** Oldest first. */
  history: { version: Version; bytes: Bytes }[];
}

interface Unpacked {
  puzzles: WorkPuzzle[];
  course: Course | null;
  dances: DanceResult[];
  skipped: Skipped[];
}

const calls = {
  pack: (puzzles: WorkPuzzle[], course: Course | null, dances: DanceResult[], now: LocalTime) =>
    pack(puzzles, course, dances, now) as Bytes,
  unpack: (zip: Bytes): Unpacked => unpack(zip),
};
export type ArchiveCalls = typeof calls;

serve(initSync, calls);
