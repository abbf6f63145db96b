import type { Envelope } from "../api/http";
import type { Command, RunHead } from "../api/types";
import type { Cell, Maze } from "./maze";

// The layout of a step, as crates/eralk-server/src/debugger/run.rs writes it.
const [CELL, CARRYING, FROM, TO_WALL, TO_ITEM, BYTES, STRIDE] = [0, 1, 2, 3, 4, 5, 6];
const [IDLE, STOPPED_SHORT, REACHES_START, REACHES_END] = [1, 2, 4, 8];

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
  readonly head: RunHead;
  readonly length: number;
  private readonly words: Uint32Array;
  private readonly cells: Uint32Array;
  private cellsStep = 0;

  constructor(
    readonly maze: Maze,
    { head, words }: Envelope<RunHead>,
  ) {
    this.head = head;
    this.words = words;
    this.length = words.length / STRIDE - 1;
    this.cells = maze.cells.slice();
  }

  at(step: number): Moment {
    const [bytes, from] = [this.word(step, BYTES), this.word(step, FROM)];
    return {
      cell: this.cellAt(step),
      heading: bytes & 3,
      carrying: this.word(step, CARRYING),
      command: (bytes >> 8) & 0xff,
      wasIdle: this.has(step, IDLE),
      stoppedShort: this.has(step, STOPPED_SHORT),
      from,
      to: from + (bytes >>> 24),
    };
  }

  cellAt(step: number): Cell {
    return this.word(step, CELL);
  }

  /** The items on every cell after a step. The array is reused by the next call. */
  cellsAt(step: number): Uint32Array {
    // Whatever the inventory gained in a step, the robot's cell lost.
    for (; this.cellsStep < step; this.cellsStep++) {
      this.cells[this.cellAt(this.cellsStep + 1)] -= this.gain(this.cellsStep + 1);
    }
    for (; this.cellsStep > step; this.cellsStep--) {
      this.cells[this.cellAt(this.cellsStep)] += this.gain(this.cellsStep);
    }
    return this.cells;
  }

  /** Where each move would stop, if it came next. */
  stopsAt(step: number): [Command, Cell][] {
    const { cell, heading } = this.at(step);
    const wall = this.maze.ahead(cell, heading, this.word(step, TO_WALL));
    return [
      ["MOVE_TO_WALL", wall],
      ["MOVE_TO_ITEM", this.maze.ahead(cell, heading, this.word(step, TO_ITEM))],
      ["MOVE_TO_START", this.has(step, REACHES_START) ? this.maze.start : wall],
      ["MOVE_TO_END", this.has(step, REACHES_END) ? this.maze.end : wall],
    ];
  }

  /** The last step whose command starts at or before a place in the text. */
  stepAtText(offset: number): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.word(middle, FROM) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The first warning after a step, going round to the start if need be. */
  nextWarning(after: number): number | null {
    const isIdle = (step: number) => this.has(step, IDLE);
    return this.find(after + 1, this.length, isIdle) ?? this.find(1, after, isIdle);
  }

  /** The first step in `first..=last` that ends a move on one of the cells, or changes its items. */
  nextVisit(first: number, last: number, cells: ReadonlySet<Cell>): number | null {
    if (cells.size === 0) return null;
    return this.find(first, last, (step) => {
      const cell = this.cellAt(step);
      return cells.has(cell) && (cell !== this.cellAt(step - 1) || this.gain(step) !== 0);
    });
  }

  /** The latest step before `before` that changed a cell's items. */
  lastChange(cell: Cell, before: number): number | null {
    for (let step = before - 1; step > 0; step--) {
      if (this.cellAt(step) === cell && this.gain(step) !== 0) return step;
    }
    return null;
  }

  private find(first: number, last: number, test: (step: number) => boolean): number | null {
    for (let step = first; step <= last; step++) if (test(step)) return step;
    return null;
  }

  private gain(step: number): number {
    return this.word(step, CARRYING) - this.word(step - 1, CARRYING);
  }

  private has(step: number, flag: number): boolean {
    return ((this.word(step, BYTES) >> 16) & flag) !== 0;
  }

  private word(step: number, field: number): number {
    return this.words[step * STRIDE + field];
  }
}
