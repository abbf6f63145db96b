import { batch, computed, effect, signal } from "@preact/signals";
import type { Job } from "../../api/types";
import { catalog } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import { Failure } from "../../model/failure";
import type { Puzzle, PuzzleFile } from "../../model/maze";
import { END, Session } from "../../model/session";
import { Source } from "../../model/source";
import { Playback, type Replay } from "../debugger/playback";
import type { Call, Recording, Variables } from "./recording";
import { type Runner, record } from "./runner";

/** What to run. */
export interface Solver extends Pick<Job, "file" | "source" | "breakpoints"> {
  runner: Runner;
}

/** What the solver was doing at the step that is shown. */
export interface Moment {
  /** From the innermost. */
  calls: Call[];
  /** `unknown` if a second run, to find them, went another way. */
  variables: Variables | "coming" | "unknown";
  log: string;
}

interface Run {
  solver: Solver;
  job: Job;
  recording: Recording;
}

/** Nearly two million commands, which a cheap laptop can still hold and scrub. */
const MOST_TRACED_BYTES = 20 << 20;
/** While the slider moves, no second run is begun for variables. */
const SETTLE_MS = 120;
/** A second run notes this many events before the wanted one too, for stepping back. */
const WATCHED_BEFORE = 200;

export async function jobFor(
  { file, source, breakpoints }: Solver,
  puzzle: PuzzleFile,
  traces: boolean,
): Promise<Job> {
  return {
    file,
    source,
    maze: new TextDecoder().decode(await engine.canonical(puzzle)),
    traces,
    breakpoints: traces ? breakpoints : [],
    watch: null,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    seconds: catalog().solver_seconds,
    most_bytes: traces ? MOST_TRACED_BYTES : await engine.mostOutputBytes(puzzle),
  };
}

/** A solver's run on one puzzle, with the line and the variables at each step of it. */
export class Playthrough implements Replay {
  readonly session: Session;
  readonly playback: Playback;
  /** What is going on, while a solver runs. */
  readonly activity = signal<string | null>(null);
  readonly failure = signal<Failure | null>(null);
  private readonly latest = signal<Run | null>(null);
  /** The latest run, once the engine has played what it printed. */
  readonly run = computed(() => (this.session.isCurrent.value ? this.latest.value : null));
  /** The events for which a second run has been made. */
  private readonly sought = signal<ReadonlySet<number>>(new Set());
  private readonly event = computed(() => this.eventShown());
  readonly moment = computed(() => this.momentShown());
  private stopper = new AbortController();
  private isSeeking = false;
  private readonly stopWatching: () => void;

  constructor(readonly puzzle: Puzzle) {
    this.session = new Session(puzzle, Source.of(""), engine.run);
    this.playback = new Playback(this.session, true);
    this.stopWatching = effect(() => {
      if (this.moment.value?.variables !== "coming") return;
      const timer = setTimeout(() => this.seekVariables(), SETTLE_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Runs a solver, and shows its first breakpoint or else its end. */
  async start(solver: Solver): Promise<void> {
    await this.perform(solver, jobFor(solver, this.puzzle.file, true));
    if (this.session.breakpoints.holds.length === 0) return;
    await this.played();
    this.session.seek(0);
    this.playback.runToBreakpoint();
  }

  /** Makes the same run again with other breakpoints, and stays on the step that is shown. */
  async setBreakpoints(breakpoints: number[]): Promise<void> {
    const before = this.latest.peek();
    if (!before || this.activity.peek()) return;
    const { step, hold } = this.session.shown;
    const wasAtEnd = hold === this.session.breakpoints.holds.length;
    await this.perform({ ...before.solver, breakpoints }, { ...before.job, breakpoints });
    await this.played();
    this.session.seek(wasAtEnd ? END : step);
  }

  stop(): void {
    this.stopper.abort();
  }

  close(): void {
    this.stop();
    this.stopWatching();
    this.playback.pause();
    this.session.close();
  }

  /** Ends once the engine has played the latest run's commands, or has failed to. */
  played(): Promise<void> {
    const { isCurrent, failure } = this.session;
    return new Promise((resolve) => {
      effect(function () {
        if (!isCurrent.value && !failure.value) return;
        this.dispose();
        resolve();
      });
    });
  }

  private async perform(solver: Solver, wanted: Job | Promise<Job>): Promise<void> {
    this.stop();
    const stopper = new AbortController();
    this.stopper = stopper;
    const tell = (activity: string | null) => {
      if (this.stopper === stopper) this.activity.value = activity;
    };
    this.playback.pause();
    this.failure.value = null;
    tell("Running…");
    try {
      const job = await wanted;
      const watcher = {
        stop: stopper.signal,
        tell: (it: string) => stopper.signal.aborted || tell(it),
      };
      const recording = await record(solver.runner, job, watcher);
      if (this.stopper === stopper) this.show({ solver, job, recording });
    } catch (error) {
      if (this.stopper === stopper) this.failure.value = Failure.of(error);
    }
    tell(null);
  }

  private show(run: Run): void {
    const { recording } = run;
    batch(() => {
      this.session.breakpoints.holds = recording.holds.map((event) => recording.offsetOf(event));
      this.session.setSource(Source.of(recording.text), END);
      this.sought.value = new Set();
      this.latest.value = run;
    });
  }

  /** Null before the first command. */
  private eventShown(): number | null {
    const recording = this.run.value?.recording;
    const timeline = this.session.timeline.value;
    const { step, hold } = this.session.shown;
    if (!recording || !timeline) return null;
    if (hold !== null) return recording.holds[hold] ?? recording.length;
    return step === 0 ? null : recording.eventAt(timeline.at(step).from);
  }

  private momentShown(): Moment | null {
    const run = this.run.value;
    const event = this.event.value;
    if (!run) return null;
    const { recording } = run;
    // Nothing tells in which order another program wrote to its two streams.
    const log = recording.logAt(run.job.file === null ? recording.length : (event ?? -1));
    if (event === null) return { calls: [], variables: [], log };
    const calls = recording.callsAt(event);
    const missing = this.sought.value.has(event) ? "unknown" : "coming";
    const variables = recording.variablesAt(event) ?? (calls.length === 0 ? [] : missing);
    return { calls, variables, log };
  }

  private async seekVariables(): Promise<void> {
    const run = this.run.peek();
    const event = this.event.peek();
    if (!run || event === null || this.isSeeking) return;
    this.isSeeking = true;
    const watch: Job["watch"] = [Math.max(event - WATCHED_BEFORE, 0), event];
    const again = await record(run.solver.runner, { ...run.job, watch }).catch(() => null);
    this.isSeeking = false;
    if (again) run.recording.adopt(again);
    this.sought.value = new Set(run === this.run.peek() ? [...this.sought.peek(), event] : []);
  }
}
