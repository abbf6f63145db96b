import type { DanceResult, LocalTime, Skipped, Version } from "../api/types";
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

const calls = {
  pack: (puzzles: WorkPuzzle[], dances: DanceResult[], now: LocalTime) =>
    pack(puzzles, dances, now) as Bytes,
  unpack: (zip: Bytes): { puzzles: WorkPuzzle[]; dances: DanceResult[]; skipped: Skipped[] } =>
    unpack(zip),
};
export type ArchiveCalls = typeof calls;

serve(initSync, calls);
