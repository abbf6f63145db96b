// Where a solver runs: in a process of the playground's machine, or else in the page.

import { json, noAnswer, send } from "../../api/http";
import type { Job, RunnerOffer } from "../../api/types";
import { Failure } from "../../model/failure";
import { Recording, type Report } from "./recording";

export interface Watcher {
  /** Is told how the run gets on, in words. */
  tell?(activity: string): void;
  /** Ends the run. What it has reported stays. */
  stop?: AbortSignal;
}

/** Ends once the job has, having given each of its reports to `take`. */
export type Runner = (job: Job, take: (report: Report) => void, watcher: Watcher) => Promise<void>;

export async function record(runner: Runner, job: Job, watcher: Watcher = {}): Promise<Recording> {
  const recording = new Recording();
  let failure: Failure | undefined;
  const take = (report: Report) => {
    if (report.failure) failure = new Failure(report.failure);
    recording.add(report);
    const line = recording.callsAt(recording.length)[0]?.line;
    if (line && !recording.ending) watcher.tell?.(`Running, at line ${line}…`);
  };
  try {
    await runner(job, take, watcher);
  } catch (error) {
    if (!watcher.stop?.aborted) throw error;
  }
  if (failure) throw failure;
  if (!recording.ending && !watcher.stop?.aborted) noAnswer();
  return recording;
}

export function offerOfMachine(): Promise<RunnerOffer> {
  return json("GET", "api/run");
}

export const onMachine: Runner = async (job, take, { stop }) => {
  const { body } = await send("POST", "api/run", job, { signal: stop });
  const reader = (body ?? noAnswer()).pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  for (;;) {
    const { done, value } = await reader.read().catch(noAnswer);
    if (done) return;
    const lines = value.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) take(JSON.parse(line));
  }
};
