// A maze being drawn. Each change gives a new sketch, so that undo is a list of old ones.

import { type Drawing, type Position, WALL } from "../../api/types";
import { catalog, classHelp } from "../../engine/catalog";
import { type Cell, Maze } from "../../model/maze";

export type Tool = "wall" | "floor" | "add" | "take" | "start" | "end" | "want" | "unwant";

export const MOST_SIDE = 500;
export const MOST_CELLS = MOST_SIDE * MOST_SIDE;

export function blank(): Drawing {
  const start = { row: 2, col: 2 };
  return resized({ class: "comb", width: 0, cells: [], start, end: { row: 7, col: 11 } }, 8, 12);
}

export function fromMaze({ head, cells, wanted }: Maze): Drawing {
  const { width, start, end } = head;
  return {
    class: head.class,
    width,
    start,
    end,
    cells: Array.from(cells, (items) => (items === WALL ? null : items)),
    wanted: classHelp(head.class).has_drawn_goal
      ? [...(wanted ?? []).entries()].filter(([, count]) => count > 0)
      : [],
  };
}

export function toMaze(sketch: Drawing): Maze {
  const { width, start, end } = sketch;
  const head = {
    class: sketch.class,
    height: heightOf(sketch),
    width,
    start,
    end,
    goal: "",
    is_graph: false,
  };
  const cells = Uint32Array.from(sketch.cells, (items) => items ?? WALL);
  const wanted = classHelp(sketch.class).has_drawn_goal ? new Uint32Array(cells.length) : null;
  for (const [cell, count] of sketch.wanted ?? []) wanted?.fill(count, cell, cell + 1);
  return new Maze({ head, cells, wanted });
}

export function heightOf(sketch: Drawing): number {
  return sketch.cells.length / sketch.width;
}

/** Keeps what fits, moves the border, and pulls `S` and `E` inside it. */
export function resized(sketch: Drawing, height: number, width: number): Drawing {
  const isInside = (row: number, col: number, rows: number, cols: number) =>
    row > 0 && col > 0 && row < rows - 1 && col < cols - 1;
  const cells = Array.from({ length: height * width }, (_, cell) => {
    const [row, col] = [Math.floor(cell / width), cell % width];
    if (!isInside(row, col, height, width)) return null;
    return isInside(row, col, heightOf(sketch), sketch.width)
      ? sketch.cells[row * sketch.width + col]
      : 0;
  });
  const [start, end] = [sketch.start, sketch.end].map(({ row, col }) => ({
    row: Math.min(row, height - 1),
    col: Math.min(col, width - 1),
  }));
  for (const { row, col } of [start, end]) cells[(row - 1) * width + col - 1] ??= 0;
  const wanted = (sketch.wanted ?? []).flatMap(([cell, count]): [Cell, number][] => {
    const row = Math.floor(cell / sketch.width);
    const col = cell % sketch.width;
    return isInside(row, col, height, width) ? [[row * width + col, count]] : [];
  });
  return { ...sketch, width, cells, start, end, wanted };
}

/** The sketch after using a tool on a cell; the same object if that changes nothing. */
export function applied(sketch: Drawing, tool: Tool, cell: Cell, at: Position): Drawing {
  const isAt = (mark: Position) => mark.row === at.row && mark.col === at.col;
  const isBorder =
    at.row === 1 || at.col === 1 || at.row === heightOf(sketch) || at.col === sketch.width;
  if (isBorder || (tool === "wall" && (isAt(sketch.start) || isAt(sketch.end)))) return sketch;
  const items = sketch.cells[cell];
  const wants = sketch.wanted?.find((pile) => pile[0] === cell)?.[1] ?? 0;
  const open = items ?? 0;
  const after: Record<Tool, [items: number | null, wants: number]> = {
    wall: [null, 0],
    floor: [0, 0],
    add: [open + 1, wants],
    take: [items && items - 1, wants],
    start: [open, wants],
    end: [open, wants],
    want: [open, wants + 1],
    unwant: [items, wants && wants - 1],
  };
  const [nextItems, nextWants] = after[tool];
  const mark = (tool === "start" || tool === "end") && !isAt(sketch[tool]) ? { [tool]: at } : null;
  if (nextItems === items && nextWants === wants && !mark) return sketch;
  const wanted = (sketch.wanted ?? []).filter((pile) => pile[0] !== cell);
  if (nextWants > 0) wanted.push([cell, nextWants]);
  const className = tool === "want" ? withDrawnGoal(sketch.class) : sketch.class;
  return {
    ...sketch,
    ...mark,
    class: className,
    cells: sketch.cells.with(cell, nextItems),
    wanted,
  };
}

/** Painting a goal turns the drawing into a class that has one. */
function withDrawnGoal(name: string): string {
  return [classHelp(name), ...catalog().classes].find((help) => help.has_drawn_goal)?.name ?? name;
}
