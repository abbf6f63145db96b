// A maze as a picture of its own, for saving and printing.

import type { Maze } from "../model/maze";
import { Camera, RULER } from "./camera";
import { Floor } from "./floor";
import { paintScene } from "./paint";
import { paletteFor } from "./palette";
import type { Scene } from "./scene";

const CELL_PIXELS = 40;
/** With the sharpness, well within what every browser allows a canvas. */
const LONGEST_SIDE = 2000;
/** Device pixels to a pixel, so that it prints cleanly. */
const SHARPNESS = 2;

/** The puzzle as it starts, with its goal, on white. */
export function pictureOf(maze: Maze): Promise<Blob> {
  const camera = new Camera(maze);
  camera.scale = Math.min(CELL_PIXELS, LONGEST_SIDE / Math.max(maze.width, maze.height));
  camera.width = Math.ceil(maze.width * camera.scale) + 2 * RULER;
  camera.height = Math.ceil(maze.height * camera.scale) + 2 * RULER;
  camera.centre = { x: maze.width / 2, y: maze.height / 2 };
  camera.density = SHARPNESS;
  const palette = { ...paletteFor(false), backdrop: "#ffffff" };
  const robot = { cell: maze.start, heading: 0, carrying: 0, mood: "calm", glideMs: 0 } as const;
  const scene: Scene = { maze, cells: maze.cells, robot, showsGoal: true };

  const canvas = new OffscreenCanvas(camera.width * SHARPNESS, camera.height * SHARPNESS);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  paintScene(
    pen,
    camera,
    scene,
    { ...camera.middleOf(maze.start), heading: 0 },
    new Floor(palette),
  );
  return canvas.convertToBlob();
}
