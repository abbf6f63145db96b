import type { Cell, Maze } from "../model/maze";
import type { Timeline } from "../model/timeline";

export type Mood = "calm" | "happy" | "dizzy";

interface RobotLook {
  cell: Cell;
  heading: number;
  carrying: number;
  mood: Mood;
  /** How long to take over getting here from the last place; 0 jumps. */
  glideMs: number;
  /** From 1 on a beat of the music, down to 0. */
  bounce?: number;
}

/** Everything that the canvas draws. */
export interface Scene {
  maze: Maze;
  cells: Uint32Array;
  robot?: RobotLook;
  /** The cells that the robot stopped on lately, the newest first. */
  trail?: Cell[];
  /** Where moves would stop, each with the key that makes it. */
  stops?: { cell: Cell; label: string }[];
  showsGoal?: boolean;
  breakpoints?: ReadonlySet<Cell>;
  faults?: Cell[];
  selected?: Cell | null;
}

const TRAIL_STEPS = 400;

/** The maze, the robot and its trail after a step of a run. */
export function sceneAt(
  timeline: Timeline,
  step: number,
  glideMs: number,
  isAstray = false,
): Scene {
  const { cell, heading, carrying } = timeline.at(step);
  const hasWon = step === timeline.length && timeline.verdict.success;
  const mood = hasWon ? "happy" : isAstray ? "dizzy" : "calm";
  const trail = [cell];
  for (let earlier = step - 1; earlier >= Math.max(0, step - TRAIL_STEPS); earlier--) {
    if (timeline.cellAt(earlier) !== trail.at(-1)) trail.push(timeline.cellAt(earlier));
  }
  const robot: RobotLook = { cell, heading, carrying, mood, glideMs };
  return { maze: timeline.maze, cells: timeline.cellsAt(step), robot, trail };
}
