import type { Cell, Maze } from "../model/maze";

export interface Point {
  x: number;
  y: number;
}

/** Room for the row and column numbers, in pixels. */
export const RULER = 26;
const LARGEST_SCALE = 96;

/** Maps the maze, where a cell is one unit square, to the canvas in CSS pixels. */
export class Camera {
  /** The point of the maze in the middle of the canvas. */
  centre: Point = { x: 0, y: 0 };
  /** Pixels to a cell. */
  scale = 32;
  width = 0;
  height = 0;
  /** The canvas's own pixels to a CSS pixel. */
  density = 1;

  constructor(readonly maze: Maze) {}

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) * this.scale + this.width / 2,
      y: (y - this.centre.y) * this.scale + this.height / 2,
    };
  }

  toMaze({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.centre.x,
      y: (y - this.height / 2) / this.scale + this.centre.y,
    };
  }

  middleOf(cell: Cell): Point {
    const { row, col } = this.maze.position(cell);
    return { x: col - 0.5, y: row - 0.5 };
  }

  cellAt(screen: Point): Cell | null {
    const { x, y } = this.toMaze(screen);
    const isInside = x >= 0 && y >= 0 && x < this.maze.width && y < this.maze.height;
    return isInside ? Math.floor(y) * this.maze.width + Math.floor(x) : null;
  }

  /** The columns and rows in view, counted from 0, with the ends left out. */
  get visible(): { left: number; top: number; right: number; bottom: number } {
    const [first, last] = [
      this.toMaze({ x: 0, y: 0 }),
      this.toMaze({ x: this.width, y: this.height }),
    ];
    return {
      left: Math.max(0, Math.floor(first.x)),
      top: Math.max(0, Math.floor(first.y)),
      right: Math.min(this.maze.width, Math.ceil(last.x)),
      bottom: Math.min(this.maze.height, Math.ceil(last.y)),
    };
  }

  get fittingScale(): number {
    const room = (pixels: number) => Math.max(pixels - 2 * RULER - 8, 16);
    const scale = Math.min(
      room(this.width) / this.maze.width,
      room(this.height) / this.maze.height,
      72,
    );
    return scale > 8 ? Math.floor(scale) : scale;
  }

  fit(): void {
    this.scale = this.fittingScale;
    this.centre = { x: this.maze.width / 2, y: this.maze.height / 2 };
  }

  /** Zooms, keeping what is under the point `at` where it is. */
  zoom(factor: number, at: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const before = this.toMaze(at);
    this.scale = Math.min(Math.max(this.scale * factor, this.fittingScale / 2), LARGEST_SCALE);
    const after = this.toScreen(before);
    this.pan(at.x - after.x, at.y - after.y);
  }

  pan(right: number, down: number): void {
    const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
    this.centre = {
      x: within(this.centre.x - right / this.scale, this.maze.width),
      y: within(this.centre.y - down / this.scale, this.maze.height),
    };
  }

  /** Pans as little as it takes to bring a point well into view, but never past the maze's edge. */
  reveal(point: Point): void {
    const along = (centre: number, target: number, pixels: number, cells: number) => {
      const half = (pixels / 2 - RULER) / this.scale;
      if (cells <= 2 * half) return cells / 2;
      const near = Math.min(Math.max(centre, target - half / 2), target + half / 2);
      return Math.min(Math.max(near, half), cells - half);
    };
    this.centre = {
      x: along(this.centre.x, point.x, this.width, this.maze.width),
      y: along(this.centre.y, point.y, this.height, this.maze.height),
    };
  }
}
