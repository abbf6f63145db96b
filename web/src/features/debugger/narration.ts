// What the canvas shows, in words for a screen reader.

import { WALL } from "../../api/types";
import type { Cell, Maze } from "../../model/maze";
import type { Timeline } from "../../model/timeline";
import { counted } from "../../ui/words";

/** A longer list is no help by ear; Shift and the arrows read any cell. */
const MOST_LISTED = 12;

/** What is under the robot and ahead of it. */
export function surroundings(timeline: Timeline, step: number): string {
  const { items, start, end } = timeline.sightAt(step);
  const item = items.subarray(1).findIndex((count) => count > 0) + 1;
  const here = [end === 0 && "E", start === 0 && "S", items[0] > 0 && counted(items[0], "item")];
  const marks: [string, number | undefined][] = [
    ["an item", item],
    ["S", start],
    ["E", end],
  ];
  const ahead = marks.flatMap(([what, cells]) =>
    cells ? [`${what} in ${counted(cells, "cell")}`] : [],
  );
  const wall = items.length === 1 ? "a wall" : `a wall after ${counted(items.length - 1, "cell")}`;
  return `Here: ${here.filter(Boolean).join(", ") || "nothing"}. Ahead: ${[...ahead, wall].join(", ")}.`;
}

/** The maze as it starts. */
export function overview(maze: Maze): string {
  const listed = (what: string, counts: Uint32Array | null) => {
    const cells: Cell[] = [];
    for (let cell = 0; counts && cell < counts.length && cells.length <= MOST_LISTED; cell++) {
      if (counts[cell] > 0 && counts[cell] !== WALL) cells.push(cell);
    }
    const names = cells
      .slice(0, MOST_LISTED)
      .map((cell) => `${counts?.[cell]} at ${maze.name(cell)}`);
    const more = cells.length > MOST_LISTED ? ", and more" : "";
    return names.length > 0 ? ` ${what}: ${names.join(", ")}${more}.` : "";
  };
  const size = `${maze.height} rows and ${maze.width} columns`;
  const marks = `S is at ${maze.name(maze.start)}, and E at ${maze.name(maze.end)}.`;
  const wanted = maze.head.is_graph ? "" : listed("Items wanted", maze.wanted);
  return `The maze, of ${size}. ${marks}${listed("Items", maze.cells)}${wanted}`;
}
