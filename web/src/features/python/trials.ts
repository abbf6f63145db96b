// "Try all sizes": a solver on many cases, judged by the code that `eralk grade` uses.

import { signal } from "@preact/signals";
import type { Judgement } from "../../api/types";
import { classHelp } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import { Source } from "../../model/source";
import { type Case, generated } from "../course/cases";
import { jobFor, type Solver } from "./playthrough";
import { record } from "./runner";

export interface Trial {
  case: Case;
  judgement: Judgement;
  output: Source;
}

/** The cases of `eralk grade`, smallest first. */
export function gradedCases(className: string): Case[] {
  return classHelp(className).graded.map(generated);
}

/** One go through some cases, which ends at the first that fails. */
export class Trials {
  readonly done = signal<Trial[]>([]);
  readonly activity = signal<string | null>(null);
  private readonly stopper = new AbortController();

  constructor(readonly cases: Case[]) {}

  get failed(): Trial | undefined {
    return this.done.value.find(({ judgement }) => judgement.verdict !== "success");
  }

  get hasPassed(): boolean {
    return this.done.value.length === this.cases.length && !this.failed;
  }

  stop(): void {
    this.stopper.abort();
  }

  async run(solver: Solver): Promise<void> {
    const stop = this.stopper.signal;
    try {
      for (const next of this.cases) {
        const tell = (what: string) => {
          if (!stop.aborted) this.activity.value = `${next.label}: ${what}`;
        };
        tell("Running…");
        const puzzle = await next.load();
        const job = await jobFor(solver, puzzle, false);
        const { ending, text } = await record(solver.runner, job, { stop, tell });
        if (!ending) return;
        const output = Source.of(text);
        const judgement = await engine.judgement(puzzle, ending, output);
        this.done.value = [...this.done.value, { case: next, judgement, output }];
        if (this.failed) return;
      }
    } finally {
      this.activity.value = null;
    }
  }
}
