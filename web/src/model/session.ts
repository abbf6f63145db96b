import { batch, computed, signal } from "@preact/signals";
import { Breakpoints, type Pause } from "./breakpoints";
import { Failure, NO_ANSWER } from "./failure";
import type { Puzzle } from "./maze";
import type { Source } from "./source";
import type { Spare, Timeline } from "./timeline";

type Run = (puzzle: Puzzle, source: Source, spare?: Spare) => Promise<Timeline>;

/** A place in the text that lies after every command. */
export const END = Number.POSITIVE_INFINITY;
export const STEP_GLIDE_MS = 160;
const RETRY_MS = 1000;

/** The debugger's state: a text, its run on a puzzle, the step that is shown, and the breakpoints. */
export class Session {
  readonly timeline = signal<Timeline | null>(null);
  readonly step = signal(0);
  /** Which of the holds after that step is shown, if any. Past the last hold comes the run's end. */
  readonly hold = signal<number | null>(null);
  readonly breakpoints = new Breakpoints();
  /** Why the text could not be run. */
  readonly failure = signal<Failure | null>(null);
  /** How long the robot should take to reach the step now shown. */
  glideMs = 0;
  /** Whether that step was found from a place in the text, and not by seeking. */
  followsText = false;

  private readonly wanted;
  private readonly ran = signal<object | null>(null);
  /** Whether the timeline is a run of the latest text on the latest puzzle. */
  readonly isCurrent = computed(() => this.ran.value === this.wanted.value);
  /** Ends when the first text has run, or has failed to. */
  readonly firstRun: Promise<void>;
  /** The place in the text to show when the next run arrives. */
  private aim = END;
  /** A run that is no longer shown, whose memory the next can use. */
  private outdated: Timeline | null = null;
  private isRunning = false;
  private isClosed = false;

  constructor(
    puzzle: Puzzle,
    source: Source,
    private readonly run: Run,
  ) {
    this.wanted = signal({ puzzle, source });
    this.firstRun = this.catchUp();
  }

  get puzzle(): Puzzle {
    return this.wanted.peek().puzzle;
  }

  /** A view that reads this follows it, so that it never submits or shares an earlier text. */
  get source(): Source {
    return this.wanted.value.source;
  }

  setPuzzle(puzzle: Puzzle): void {
    this.breakpoints.cells.value = new Set();
    this.want(puzzle, this.wanted.peek().source, END);
  }

  /** Runs another text, and then shows the command at a place in it. */
  setSource(source: Source, place: number): void {
    this.want(this.puzzle, source, place);
  }

  close(): void {
    this.isClosed = true;
  }

  /** Past the last step comes the run's end. */
  seek(step: number, glideMs = 0, hold: number | null = null): void {
    this.followsText = false;
    this.show(step, glideMs, hold);
  }

  get shown(): Pause {
    return { step: this.step.value, hold: this.hold.value };
  }

  /** Shows the last command that starts at or before a place in the text, once that has run. */
  showPlace(place: number): void {
    this.aim = place;
    const timeline = this.timeline.peek();
    if (!timeline || !this.isCurrent.peek()) return;
    this.followsText = place !== END;
    if (place === END) this.show(END, 0);
    else this.show(timeline.stepAtText(place), STEP_GLIDE_MS);
  }

  private show(wanted: number, glideMs: number, hold: number | null = null): void {
    const length = this.timeline.peek()?.length ?? 0;
    const step = Math.min(Math.max(wanted, 0), length);
    this.glideMs = Math.abs(step - this.step.peek()) === 1 ? glideMs : 0;
    batch(() => {
      this.step.value = step;
      this.hold.value = wanted > length ? this.breakpoints.holds.length : hold;
    });
  }

  private want(puzzle: Puzzle, source: Source, aim: number): void {
    this.aim = aim;
    this.wanted.value = { puzzle, source };
    void this.catchUp();
  }

  /** One run is under way at a time. If the text or the puzzle changes meanwhile, another follows. */
  private async catchUp(): Promise<void> {
    if (this.isRunning || this.isClosed || this.isCurrent.peek()) return;
    const wanted = this.wanted.peek();
    this.isRunning = true;
    const spare = this.outdated?.retire();
    const result = await this.run(wanted.puzzle, wanted.source, spare).catch(Failure.of);
    this.outdated = result instanceof Failure ? null : result;
    this.isRunning = false;
    if (this.isClosed) return;
    if (wanted !== this.wanted.peek()) return this.catchUp();
    if (result instanceof Failure) {
      this.failure.value = result;
      if (result.status === NO_ANSWER) setTimeout(() => this.catchUp(), RETRY_MS);
      return;
    }
    this.outdated = this.timeline.peek();
    batch(() => {
      this.failure.value = null;
      this.timeline.value = result;
      this.ran.value = wanted;
      this.showPlace(this.aim);
    });
  }
}
