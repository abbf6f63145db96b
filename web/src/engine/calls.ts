// The engine's calls that could keep a page waiting. They run in its worker.

import type { Drawing, Ending, Judgement, Order, Progress } from "../api/types";
import type { MazeView, PuzzleFile } from "../model/maze";
import type { Bytes } from "../model/source";
import type { Trace } from "../model/timeline";
import * as wasm from "./built/engine";

/** What a list of puzzles says of one. */
export interface Standing {
  class: string;
  progress: Progress;
  commands: number;
}

/** Each keystroke needs the open puzzle, so the latest one stays read. */
let latest: { file: PuzzleFile; puzzle: wasm.Puzzle } | null = null;

async function read(file: PuzzleFile): Promise<wasm.Puzzle> {
  if (latest?.file.path !== file.path || latest.file.version !== file.version) {
    latest?.puzzle.free();
    latest = null;
    const bytes = new Uint8Array(await file.bytes.arrayBuffer());
    latest = { file, puzzle: new wasm.Puzzle(bytes, file.path) };
  }
  return latest.puzzle;
}

export const calls = {
  view: async (file: PuzzleFile): Promise<MazeView> => (await read(file)).view(),
  canonical: async (file: PuzzleFile) => (await read(file)).canonical() as Bytes,
  trace: async (file: PuzzleFile, program: Bytes): Promise<Trace> =>
    (await read(file)).trace(program),
  standing: async (file: PuzzleFile, program?: Bytes): Promise<Standing> =>
    (await read(file)).standing(program),
  mostOutputBytes: async (file: PuzzleFile) => (await read(file)).most_output_bytes(),
  judgement: async (file: PuzzleFile, ending: Ending, output: Bytes): Promise<Judgement> =>
    (await read(file)).judgement(ending, output),
  generate: (order: Order): { name: string; file: Bytes } => wasm.generate(order),
  drawn: (drawing: Drawing) => wasm.drawn(drawing) as Bytes,

  fingerprint: (file: Bytes): string => wasm.identify(file),
  describe: (program: Bytes) => ({
    id: wasm.identify(program),
    bytes: program.length,
    commands: wasm.count_commands(program),
  }),
  decode: (file: Bytes): string => wasm.decode(file),
};
