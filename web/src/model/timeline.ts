import { type Mark, type Steps, type Verdict, WALL } from "../api/types";
import type { Cell, Maze } from "./maze";
import { firstIndex } from "./search";

/** A run, as the engine records it. */
export interface Trace {
  verdict: Verdict;
  marks: Mark[];
  steps: Steps;
}

/** The memory of an earlier run. Fresh memory would take a third of a long run's time. */
export interface Spare {
  steps: ArrayBuffer;
  cells: Uint32Array;
}

/** The straight line from the robot to the next wall. */
export interface Sight {
  /** The items on each cell, from the robot's own. */
  items: Uint32Array;
  /** How many cells ahead `S` and `E` lie, if they are on the line. */
  start?: number;
  end?: number;
}

interface Moment {
  cell: Cell;
  heading: number;
  carrying: number;
  /** The index of the command that led here, in the catalog. */
  command: number;
  wasIdle: boolean;
  stoppedShort: boolean;
  /** The command's place in the program's text. */
  from: number;
  to: number;
}

/** A run that the engine recorded. Step 0 is the start, and step n follows the nth command. */
export class Timeline {
  readonly verdict: Verdict;
  readonly marks: Mark[];
  readonly length: number;
  private readonly steps: Steps;
  private readonly cells: Uint32Array;
  private cellsStep = 0;

  constructor(
    readonly maze: Maze,
    { verdict, marks, steps }: Trace,
    spare?: Spare,
  ) {
    this.verdict = verdict;
    this.marks = marks;
    this.steps = steps;
    this.length = steps.cell.length - 1;
    const { length } = maze.cells;
    this.cells = spare?.cells.length === length ? spare.cells : new Uint32Array(length);
    this.cells.set(maze.cells);
  }

  /** Gives up its memory. It cannot be read after that. */
  retire(): Spare {
    return { steps: this.steps.cell.buffer as ArrayBuffer, cells: this.cells };
  }

  at(step: number): Moment {
    const { steps } = this;
    return {
      cell: steps.cell[step],
      heading: steps.heading[step],
      carrying: steps.carrying[step],
      command: steps.command[step],
      wasIdle: steps.was_idle[step] === 1,
      stoppedShort: steps.stopped_short[step] === 1,
      from: steps.from[step],
      to: steps.to[step],
    };
  }

  cellAt(step: number): Cell {
    return this.steps.cell[step];
  }

  /** The items on every cell after a step. The array is reused by the next call. */
  cellsAt(step: number): Uint32Array {
    const { cells } = this;
    const { cell, carrying } = this.steps;
    // Whatever the inventory gained in a step, the robot's cell lost.
    for (let at = this.cellsStep + 1; at <= step; at++) {
      if (carrying[at] !== carrying[at - 1]) cells[cell[at]] -= carrying[at] - carrying[at - 1];
    }
    for (let at = this.cellsStep; at > step; at--) {
      if (carrying[at] !== carrying[at - 1]) cells[cell[at]] += carrying[at] - carrying[at - 1];
    }
    this.cellsStep = step;
    return cells;
  }

  /** What lies ahead of the robot after a step. */
  sightAt(step: number): Sight {
    const { cell, heading } = this.at(step);
    const cells = this.cellsAt(step);
    const stride = this.maze.ahead(0, heading, 1);
    let length = 0;
    while (cells[cell + length * stride] !== WALL) length++;
    const items = new Uint32Array(length);
    for (let ahead = 0; ahead < length; ahead++) items[ahead] = cells[cell + ahead * stride];
    const distance = (mark: Cell) => {
      const ahead = (mark - cell) / stride;
      return Number.isInteger(ahead) && ahead >= 0 && ahead < length ? ahead : undefined;
    };
    return { items, start: distance(this.maze.start), end: distance(this.maze.end) };
  }

  /** The last step whose command starts at or before a place in the text. */
  stepAtText(offset: number): number {
    return firstIndex(this.length, (step) => this.steps.from[step + 1] > offset);
  }

  /** The first warning after a step, going round to the start if need be. */
  nextWarning(after: number): number | null {
    const isIdle = (step: number) => this.steps.was_idle[step] === 1;
    return this.find(after + 1, this.length, isIdle) ?? this.find(1, after, isIdle);
  }

  /** The first step from `first` to `last` that visits a cell. */
  firstVisit(cell: Cell, first: number, last: number): number | null {
    const cells = this.steps.cell.subarray(0, last + 1);
    let step = cells.indexOf(cell, first);
    while (step > 0 && !this.isVisit(step)) step = cells.indexOf(cell, step + 1);
    return step > 0 ? step : null;
  }

  /** The last step before `before` that visits a cell. */
  lastVisit(cell: Cell, before: number): number | null {
    const cells = this.steps.cell.subarray(0, Math.max(before, 0));
    let step = cells.lastIndexOf(cell);
    while (step > 0 && !this.isVisit(step)) step = cells.lastIndexOf(cell, step - 1);
    return step > 0 ? step : null;
  }

  /** The latest step before `before` that changed a cell's items. */
  lastChange(cell: Cell, before: number): number | null {
    for (let step = before - 1; step > 0; step--) {
      if (this.cellAt(step) === cell && this.gain(step) !== 0) return step;
    }
    return null;
  }

  /** The latest step up to `last` that changed a cell's items or, if none did, came to it or over it. */
  lastTouch(cell: Cell, last: number): number | null {
    const change = this.lastChange(cell, last + 1);
    if (change !== null) return change;
    for (let step = last; step > 0; step--) {
      const from = this.cellAt(step - 1);
      const stride = this.maze.ahead(0, this.steps.heading[step], 1);
      const ahead = (cell - from) / stride;
      const distance = (this.cellAt(step) - from) / stride;
      if (Number.isInteger(ahead) && ahead > 0 && ahead <= distance) return step;
    }
    return null;
  }

  private find(first: number, last: number, test: (step: number) => boolean): number | null {
    for (let step = first; step <= last; step++) if (test(step)) return step;
    return null;
  }

  /** Whether a step ends a move on its cell, or changes its items. */
  private isVisit(step: number): boolean {
    return this.cellAt(step) !== this.cellAt(step - 1) || this.gain(step) !== 0;
  }

  private gain(step: number): number {
    return this.steps.carrying[step] - this.steps.carrying[step - 1];
  }
}
