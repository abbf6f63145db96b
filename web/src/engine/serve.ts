// A worker's side of a `Thread`.

import type { FailureBody } from "../api/types";
import type { Calls, Reply, Request } from "./messages";

/** A module's memory never shrinks, so after a job this large its worker is replaced. */
const BLOATED_BYTES = 512 << 20;

type Start = (options: { module: WebAssembly.Module }) => { memory: WebAssembly.Memory };

export function serve(start: Start, calls: Calls): void {
  const reply = (message: Reply, transfer: ArrayBuffer[] = []) =>
    postMessage(message, { transfer });
  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    try {
      const { memory } = start({ module: data.module });
      const value = await calls[data.name](...data.args);
      const isBloated = memory.buffer.byteLength > BLOATED_BYTES;
      reply({ kind: "value", value, isBloated }, [...new Set(buffersIn(value))]);
    } catch (error) {
      // The engine's own refusals are plain objects. Rust's want of memory is a trap, and ours a RangeError.
      if (error instanceof Error) reply({ kind: "crash" });
      else reply({ kind: "failure", body: error as FailureBody });
    }
  });
}

/** The long arrays in a result, which are handed over instead of copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(buffersIn) : [];
}
