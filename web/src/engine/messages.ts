// What passes between a `Thread` and its worker.

import type { FailureBody } from "../api/types";

// biome-ignore lint/suspicious/noExplicitAny: only `any` lets functions of every signature in
export type Calls = Record<string, (...args: any[]) => unknown>;

export interface Request {
  module: WebAssembly.Module;
  name: string;
  args: unknown[];
}

export type Reply =
  | { kind: "value"; value: unknown; isBloated: boolean }
  | { kind: "failure"; body: FailureBody }
  /** The module stopped in mid-call, and its memory cannot be trusted again. */
  | { kind: "crash" };
