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
    const breaksAt = this.stepTest(timeline);
    for (let step = now + 1; step <= Math.min(last, held?.step ?? last); step++) {
      if (breaksAt(step)) return { step, hold: null };
    }
    return held && held.step <= last ? held : null;
  }

  /** The last one before a moment. */
  before(timeline: Timeline, { step: now, hold }: Pause): Pause | null {
    const held = this.held(timeline, (hold ?? this.firstHold(timeline, now)) - 1);
    const breaksAt = this.stepTest(timeline);
    for (let step = hold === null ? now - 1 : now; step > (held?.step ?? 0); step--) {
      if (breaksAt(step)) return { step, hold: null };
    }
    return held;
  }

  private held(timeline: Timeline, hold: number): Pause | null {
    return hold in this.holds ? { step: timeline.stepAtText(this.holds[hold] - 1), hold } : null;
  }

  /** The first hold that comes after a step. */
  private firstHold(timeline: Timeline, step: number): number {
    return firstIndex(this.holds.length, (it) => timeline.stepAtText(this.holds[it] - 1) >= step);
  }

  private stepTest(timeline: Timeline): (step: number) => boolean {
    const steps = new Set(this.inText.map((place) => timeline.stepAtText(place - 1) + 1));
    const cells = this.cells.peek();
    // Looking into a set takes longer than all else, and few steps come near a breakpoint.
    const [firstStep, lastStep] = extent(steps);
    const [firstCell, lastCell] = extent(cells);
    return (step) => {
      if (step >= firstStep && step <= lastStep && steps.has(step)) return true;
      const cell = timeline.cellAt(step);
      return cell >= firstCell && cell <= lastCell && timeline.visits(step, cells);
    };
  }
}

/** The least and the greatest. Of no numbers, nothing lies between the two. */
function extent(numbers: ReadonlySet<number>): [number, number] {
  return [Math.min(...numbers), Math.max(...numbers)];
}
