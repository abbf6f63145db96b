// What passes between the page and Python's worker.

import type { Files } from "./files";

export interface Setup {
  /** The script of the worker itself. */
  script: string;
  pyodide: Files;
  /** The tracer and the module `eralk`, by their files' names. */
  modules: Record<string, string>;
}

/** The page sends requests in JSON. After the setup and after each request comes `idle` or `broken`. */
export type FromPython =
  { kind: "report"; json: string } | { kind: "idle" } | { kind: "broken"; cause: string };
