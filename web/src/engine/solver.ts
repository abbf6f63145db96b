// The built-in solver, which loads when it is first asked.

import type { Solution } from "../api/types";
import url from "./built/solver_bg.wasm?url";
import { compile } from "./module";
import type { SolverCalls } from "./solver.worker";
import { Thread } from "./thread";

const thread = new Thread<SolverCalls>(
  () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
  () => compile(url),
);

/** Another solver may find another par. The module's name holds a hash of it. */
export const SOLVER_VERSION = url.slice(url.lastIndexOf("/") + 1);

const known = new WeakMap<Blob, Solution>();

/** Solves an instance file. A search that is no longer wanted ends at once. */
export async function solve(file: Blob, signal?: AbortSignal): Promise<Solution> {
  const solution =
    known.get(file) ?? (await thread.call("solve", [file], { signal, interrupts: true }));
  known.set(file, solution);
  return solution;
}
