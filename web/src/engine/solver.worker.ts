import type { Solution } from "../api/types";
import { initSync, solve } from "./built/solver";
import { serve } from "./serve";

const calls = {
  solve: async (file: Blob): Promise<Solution> => solve(new Uint8Array(await file.arrayBuffer())),
};
export type SolverCalls = typeof calls;

serve(initSync, calls);
