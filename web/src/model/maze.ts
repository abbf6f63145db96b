import { type MazeHead, type Position, WALL } from "../api/types";

/** A cell's number in reading order, from 0. */
export type Cell = number;

/** An instance file, which the engine reads. */
export interface PuzzleFile {
  /** What an error calls it. */
  path: string;
  /** Changes whenever the bytes do. */
  version: string;
  bytes: Blob;
}

export interface MazeView {
  head: MazeHead;
  /** The items on each cell at first, or `WALL`. */
  cells: Uint32Array;
  /** The items that each cell should hold at the end, unless the goal leaves that open. */
  wanted: Uint32Array | null;
}

/** A valid puzzle: its file, and what to draw of it. */
export interface Puzzle {
  file: PuzzleFile;
  maze: Maze;
}

export class Maze implements MazeView {
  readonly head: MazeHead;
  readonly cells: Uint32Array;
  readonly wanted: Uint32Array | null;
  readonly width: number;
  readonly height: number;
  readonly start: Cell;
  readonly end: Cell;

  constructor({ head, cells, wanted }: MazeView) {
    this.head = head;
    this.cells = cells;
    this.wanted = wanted;
    this.width = head.width;
    this.height = head.height;
    this.start = this.cellAt(head.start);
    this.end = this.cellAt(head.end);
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

  /** `(row,col)`, and in a graph also the edge that the cell stands for. */
  name(cell: Cell): string {
    const { row, col } = this.position(cell);
    const isEdge = this.head.is_graph && this.cells[cell] !== WALL;
    return `(${row},${col})${isEdge ? ` edge ${row - 1}→${col - 1}` : ""}`;
  }
}
