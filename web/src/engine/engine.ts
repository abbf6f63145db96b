// The engine, as the pages see it. It runs twice: in a worker for whatever grows with a puzzle or a
// program, and in the page itself for what is answered at once.

import type {
  Catalog,
  Drawing,
  Ending,
  History,
  Order,
  Par,
  Ruling,
  Save,
  Stop,
  Version,
} from "../api/types";
import { Failure } from "../model/failure";
import { Maze, type Puzzle, type PuzzleFile } from "../model/maze";
import type { Bytes, Source } from "../model/source";
import { type Sight, type Spare, Timeline } from "../model/timeline";
import start, * as wasm from "./built/engine";
import url from "./built/engine_bg.wasm?url";
import type { calls } from "./calls";
import { compile } from "./module";
import { Thread } from "./thread";

const thread = new Thread<typeof calls>(
  () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" }),
  () => compile(url),
);

/** Nothing that is answered at once may be asked before this has ended. */
export async function loadEngine(): Promise<void> {
  await start({ module_or_path: await thread.load() });
}

export const engine = {
  catalog: (): Catalog => wasm.catalog(),

  /** Reads a puzzle, or fails with what is wrong in its file. */
  async open(file: PuzzleFile): Promise<Puzzle> {
    return { file, maze: new Maze(await thread.call("view", [file])) };
  },
  async run({ file, maze }: Puzzle, source: Source, spare?: Spare): Promise<Timeline> {
    const bytes = source.bytes(spare?.steps);
    const trace = await thread.call("trace", [file, bytes], { transfer: [bytes.buffer] });
    return new Timeline(maze, trace, spare);
  },
  /** How far each move would go. */
  stops: ({ items, start, end }: Sight): Stop[] => wasm.stops(items, start, end),
  standing: (file: PuzzleFile, program?: Bytes) => thread.call("standing", [file, program]),
  /** What a solver may print for a puzzle. */
  mostOutputBytes: (file: PuzzleFile) => thread.call("mostOutputBytes", [file]),
  /** What `eralk grade` says of a solver's run. */
  judgement: (file: PuzzleFile, ending: Ending, output: Source) =>
    thread.call("judgement", [file, ending, output.bytes()]),
  /** A puzzle's file as Eralk writes it. */
  canonical: (file: PuzzleFile) => thread.call("canonical", [file]),
  /** What a working program earns. */
  stars: (commands: number, par?: Pick<Par, "commands">): number =>
    wasm.stars(commands, par?.commands ?? undefined),
  generate: (order: Order) => thread.call("generate", [order]),
  /** A drawing's instance file. It fails with the rule that the drawing breaks. */
  drawn: (drawing: Drawing, signal?: AbortSignal) => thread.call("drawn", [drawing], { signal }),
  /** Why a new puzzle cannot have this name. */
  faultInName(name: string): Failure | null {
    const body = wasm.fault_in_name(name);
    return body && new Failure(body);
  },

  fingerprint: (file: Bytes) => thread.call("fingerprint", [file]),
  /** What a history says of a text, whatever its origin. */
  describe: (program: Bytes) => thread.call("describe", [program]),
  /** A file's text, in any encoding that the judge reads. */
  decode: (file: Bytes) => thread.call("decode", [file]),
  emptyHistory: (): History => wasm.empty_history(),
  /** The shortest version that is known to solve the maze of this fingerprint. */
  best: (history: History, maze: string): Version | null => wasm.best(history, maze),
  /** Rules on saving the text `id`, while the program is the text `current`. */
  rule: (history: History, current: string, id: string, save: Save): Ruling =>
    wasm.rule(history, current, id, save),
  /** The history with more versions, and the ids of those that no longer fit. */
  addVersions: (
    history: History,
    versions: Version[],
    current: string,
  ): { history: History; forgotten: string[] } => wasm.add_versions(history, versions, current),
};
