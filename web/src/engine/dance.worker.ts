import type { Arrow, Cue, DanceOutcome, SongEntry } from "../api/types";
import type { Bytes } from "../model/source";
import * as wasm from "./built/dance";
import { serve } from "./serve";

/** All that decides what the robot does in a dance, but for the program. */
export interface Routine {
  /** For each player. */
  arrows: Arrow[][];
  seed: string;
  /** For each player and each counted note, whether it was hit. One still to come counts as hit. */
  hits: boolean[][];
}

const calls = {
  songs: (): SongEntry[] => wasm.songs(),
  arrows: (song: string, chart: number): Arrow[] => wasm.arrows(song, chart),
  audio: (song: string) => wasm.audio(song) as Bytes,
  cues: (program: Bytes, routine: Routine): Cue[] => wasm.cues(program, routine),
  danced: (program: Bytes, routine: Routine): string => wasm.danced(program, routine),
  outcome: async (maze: Blob, program: Bytes, routine: Routine): Promise<DanceOutcome> =>
    wasm.outcome(new Uint8Array(await maze.arrayBuffer()), program, routine),
};
export type DanceCalls = typeof calls;

serve(wasm.initSync, calls);
