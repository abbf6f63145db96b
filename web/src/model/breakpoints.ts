import { signal } from "@preact/signals";
import type { Cell } from "./maze";
import { firstIndex } from "./search";
import type { Timeline } from "./timeline";

/** A moment of a run: just after a step, or at one of the holds between it and the next. */
export interface Pause {
  step: number;
  hold: number | null;
}

/** Where playing a run stops. */
export class Breakpoints {
  readonly cells = signal<ReadonlySet<Cell>>(new Set());
  /** The places in the text whose next command has a breakpoint, in order. */
  inText: readonly number[] = [];
  /** For each time that a solver came to a line with a breakpoint, how much it had printed. */
  holds: readonly number[] = [];

  toggle(cell: Cell): void {
    const cells = new Set(this.cells.value);
    if (!cells.delete(cell)) cells.add(cell);
    this.cells.value = cells;
  }

  /** The first one after a moment, up to the step `last`. */
  after(timeline: Timeline, { step: now, hold }: Pause, last: number): Pause | null {
    const held = this.held(timeline, hold === null ? this.firstHold(timeline, now) : hold + 1);
    const until = Math.min(last, held?.step ?? last);
    const visits = [...this.cells.peek()].map((cell) => timeline.firstVisit(cell, now + 1, until));
    const steps = this.stepsWithin(timeline, visits, now + 1, until);
    if (steps.length > 0) return { step: Math.min(...steps), hold: null };
    return held && held.step <= last ? held : null;
  }

  /** The last one before a moment. */
  before(timeline: Timeline, { step: now, hold }: Pause): Pause | null {
    const held = this.held(timeline, (hold ?? this.firstHold(timeline, now)) - 1);
    const before = hold === null ? now : now + 1;
    const visits = [...this.cells.peek()].map((cell) => timeline.lastVisit(cell, before));
    const steps = this.stepsWithin(timeline, visits, (held?.step ?? 0) + 1, before - 1);
    return steps.length > 0 ? { step: Math.max(...steps), hold: null } : held;
  }

  private held(timeline: Timeline, hold: number): Pause | null {
    return hold in this.holds ? { step: timeline.stepAtText(this.holds[hold] - 1), hold } : null;
  }

  /** The first hold that comes after a step. */
  private firstHold(timeline: Timeline, step: number): number {
    return firstIndex(this.holds.length, (it) => timeline.stepAtText(this.holds[it] - 1) >= step);
  }

  /** Of these visits and the steps with a breakpoint in the text, those from `first` to `last`. */
  private stepsWithin(
    timeline: Timeline,
    visits: (number | null)[],
    first: number,
    last: number,
  ): number[] {
    const inText = this.inText.map((place) => timeline.stepAtText(place - 1) + 1);
    return [...visits, ...inText].filter(
      (step): step is number => step !== null && step >= first && step <= last,
    );
  }
}
