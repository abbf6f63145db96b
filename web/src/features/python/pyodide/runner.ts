// Python in the page.

import module from "../../../../../crates/eralk-folder/starter/eralk.py?raw";
import mistakes from "../../../../../src/solvers/tracer/eralk_mistakes.py?raw";
import tracer from "../../../../../src/solvers/tracer/eralk_tracer.py?raw";
import variables from "../../../../../src/solvers/tracer/eralk_variables.py?raw";
import { text } from "../../../api/http";
import type { Job } from "../../../api/types";
import { Failure } from "../../../model/failure";
import type { Report } from "../recording";
import type { Runner, Watcher } from "../runner";
import { type Files, fetchFiles } from "./files";
import type { FromPython, Setup } from "./messages";
import scriptUrl from "./python.worker.ts?worker&url";

const MODULES = {
  "eralk.py": module,
  "eralk_tracer.py": tracer,
  "eralk_mistakes.py": mistakes,
  "eralk_variables.py": variables,
};
/** The tracer stops a solver by itself. This is for one that is stuck outside Python's code. */
const GRACE_MS = 1500;
/** A slow computer takes a fraction of this. A worker that the browser has ended never says so. */
const LONGEST_START_MS = 90_000;

let files: Files | undefined;
let python: Promise<Python> | undefined;
let latest: Promise<unknown> = Promise.resolve();
/** Whoever waits for Python now is told how its loading gets on. */
let tell: Watcher["tell"];

/** `siblings` gives the other files that a solver may import. Jobs take turns. */
export function inPage(siblings: () => Promise<Record<string, string>>): Runner {
  return (job, take, watcher) => {
    let isWaiting = true;
    const turn = latest.then(async () => {
      // Downloads go on after a failure or a stop, and must not make the page look busy again.
      tell = (activity) => isWaiting && watcher.tell?.(activity);
      python ??= Python.start();
      const ready = await python.catch((error) => {
        python = undefined;
        throw error;
      });
      const request = JSON.stringify({ ...job, files: await siblings() });
      watcher.stop?.throwIfAborted();
      watcher.tell?.("Running…");
      if (!(await ready.run(request, job, take, watcher.stop))) python = undefined;
    });
    latest = turn.catch(() => {});
    // Stop answers at once, even while Python goes on loading for the next run.
    const stopped = new Promise<void>((end) =>
      watcher.stop?.addEventListener("abort", () => end()),
    );
    return Promise.race([turn, stopped]).finally(() => {
      isWaiting = false;
    });
  };
}

class Python {
  private readonly worker = new Worker(new URL("./sandbox.worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly channel = new MessageChannel();
  private listener: (message: FromPython) => void = () => {};

  static async start(): Promise<Python> {
    files ??= await fetchFiles((share) =>
      tell?.(`Downloading Python: ${Math.floor(share * 100)}%`),
    );
    tell?.("Starting Python…");
    const setup: Setup = { script: await text(scriptUrl), pyodide: files, modules: MODULES };
    const python = new Python();
    let timer = 0;
    const answer = await new Promise<FromPython>((resolve) => {
      python.listener = resolve;
      timer = setTimeout(
        () => python.listener({ kind: "broken", cause: "no answer" }),
        LONGEST_START_MS,
      );
      python.channel.port1.onmessage = ({ data }) => python.listener(data);
      python.worker.onmessage = ({ data }) => python.listener(data);
      python.worker.onerror = () => python.listener({ kind: "broken", cause: "no worker" });
      python.worker.postMessage(setup, [python.channel.port2]);
    });
    clearTimeout(timer);
    if (answer.kind !== "broken") return python;
    python.worker.terminate();
    throw new Failure({
      message: `Python could not start in this browser (${answer.cause})`,
      help: "close other tabs and press Run again, or try a newer Chrome, Edge or Firefox",
    });
  }

  /** Says whether it can run again. Nothing but ending its worker interrupts Python. */
  async run(
    request: string,
    { seconds }: Job,
    take: (report: Report) => void,
    stop?: AbortSignal,
  ): Promise<boolean> {
    const listening = new AbortController();
    let timer = 0;
    const isIdle = await new Promise<boolean>((resolve) => {
      const giveUp = (report: Report) => {
        take(report);
        resolve(false);
      };
      const timeOut = () => giveUp({ ending: { kind: "timed_out", seconds } });
      timer = setTimeout(timeOut, seconds * 1000 + GRACE_MS);
      stop?.addEventListener("abort", () => resolve(false), listening);
      const takeReport = (report: Report) => {
        take(report);
        if (!report.ending) return;
        // A solver that catches every exception goes on after its end.
        clearTimeout(timer);
        timer = setTimeout(() => resolve(false), GRACE_MS);
      };
      this.listener = (message) => {
        if (message.kind === "report") takeReport(JSON.parse(message.json));
        else if (message.kind === "idle") resolve(true);
        else giveUp({ ending: { kind: "crashed", cause: message.cause } });
      };
      this.channel.port1.postMessage(request);
    });
    clearTimeout(timer);
    listening.abort();
    this.listener = () => {};
    if (!isIdle) this.worker.terminate();
    return isIdle;
  }
}
