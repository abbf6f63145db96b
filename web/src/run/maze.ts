import type { Envelope } from "../api/http";
import type { MazeHead, Position } from "../api/types";

export const WALL = 0xffff_ffff;

/** A cell's number in reading order, from 0. */
export type Cell = number;

export class Maze {
  readonly width: number;
  readonly height: number;
  readonly start: Cell;
  readonly end: Cell;
  /** The items on each cell at first, or `WALL`. */
  readonly cells: Uint32Array;
  /** The items that each cell should hold at the end, unless the goal leaves that open. */
  readonly wanted: Uint32Array | null = null;
  readonly head: MazeHead;

  constructor({ head, words }: Envelope<MazeHead>) {
    this.head = head;
    this.width = head.width;
    this.height = head.height;
    this.start = this.cellAt(head.start);
    this.end = this.cellAt(head.end);
    this.cells = words.subarray(0, head.width * head.height);
    if (head.goal.kind === "exactly") {
      this.wanted = new Uint32Array(this.cells.length);
      for (let at = this.cells.length; at < words.length; at += 2)
        this.wanted[words[at]] = words[at + 1];
    } else if (head.goal.kind === "shortest_path") {
      // Which edges go is the player's choice, so an edge that is gone shows as taken, not as missing.
      this.wanted = this.cells.slice();
      this.wanted[this.end] = head.goal.length;
    }
  }

  get isMatrix(): boolean {
    return this.head.class === "matrix";
  }

  cellAt({ row, col }: Position): Cell {
    return (row - 1) * this.width + col - 1;
  }

  position(cell: Cell): Position {
    return { row: Math.floor(cell / this.width) + 1, col: (cell % this.width) + 1 };
  }

  /** The cell `steps` away. Headings count clockwise from north. */
  ahead(cell: Cell, heading: number, steps: number): Cell {
    return cell + steps * [-this.width, 1, this.width, -1][heading];
  }

  /** The neighbouring cell or, at the maze's edge, the same one. */
  beside(cell: Cell, heading: number): Cell {
    const { row, col } = this.position(cell);
    return [row === 1, col === this.width, row === this.height, col === 1][heading]
      ? cell
      : this.ahead(cell, heading, 1);
  }

  /** `(row,col)`, and in a matrix also the edge that the cell stands for. */
  name(cell: Cell): string {
    const { row, col } = this.position(cell);
    const isEdge = this.isMatrix && this.cells[cell] !== WALL;
    return `(${row},${col})${isEdge ? ` edge ${row - 1}→${col - 1}` : ""}`;
  }
}
