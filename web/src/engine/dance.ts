// The built-in songs, and what follows from a dance's hits. The module loads when it is first asked.

import type { PuzzleFile } from "../model/maze";
import type { Source } from "../model/source";
import url from "./built/dance_bg.wasm?url";
import type { DanceCalls, Routine } from "./dance.worker";
import { compile } from "./module";
import { Thread } from "./thread";

const thread = new Thread<DanceCalls>(
  () => new Worker(new URL("./dance.worker.ts", import.meta.url), { type: "module" }),
  () => compile(url),
);

export const danceEngine = {
  songs: () => thread.call("songs", []),
  arrows: (song: string, chart: number) => thread.call("arrows", [song, chart]),
  audio: (song: string) => thread.call("audio", [song]),
  cues: (source: Source, routine: Routine) => thread.call("cues", [source.bytes(), routine]),
  /** The commands that run, given these hits. */
  danced: (source: Source, routine: Routine) => thread.call("danced", [source.bytes(), routine]),
  outcome: (file: PuzzleFile, source: Source, routine: Routine) =>
    thread.call("outcome", [file.bytes, source.bytes(), routine]),
};
