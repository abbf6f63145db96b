// A whole scene: the floor, and over it the trail, marks on cells, the robot and the rulers.

import type { Cell } from "../model/maze";
import * as art from "./art";
import type { Camera, Point } from "./camera";
import { DETAIL_SCALE, type Floor } from "./floor";
import type { Pose } from "./glide";
import type { Palette } from "./palette";
import { paintRulers } from "./rulers";
import type { Scene } from "./scene";

/** Marks and the robot stay this large, in pixels, however far the view is zoomed out. */
const SMALLEST_MARK = 22;

export function paintScene(
  pen: art.Pen,
  camera: Camera,
  scene: Scene,
  pose: Pose | null,
  floor: Floor,
): void {
  pen.setTransform(camera.density, 0, 0, camera.density, 0, 0);
  pen.fillStyle = floor.palette.backdrop;
  pen.fillRect(0, 0, camera.width, camera.height);
  floor.paint(pen, camera, scene);
  paintOverlay(pen, camera, scene, pose, floor.palette);
}

function paintOverlay(
  pen: art.Pen,
  camera: Camera,
  scene: Scene,
  pose: Pose | null,
  palette: Palette,
): void {
  const size = Math.max(camera.scale, SMALLEST_MARK);
  const at = (point: Point, draw: () => void) => {
    const { x, y } = camera.toScreen(point);
    pen.save();
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    draw();
    pen.restore();
  };
  const on = (cell: Cell, draw: () => void) => at(camera.middleOf(cell), draw);
  const { maze, robot, selected } = scene;

  if (pose && scene.trail)
    paintTrail(
      pen,
      camera,
      [pose, ...scene.trail.slice(1).map((cell) => camera.middleOf(cell))],
      palette,
    );
  if (camera.scale < DETAIL_SCALE) {
    for (const cell of new Set([maze.start, maze.end])) {
      on(cell, () => art.pad(pen, cell === maze.start, cell === maze.end, true, palette));
    }
  }
  for (const { cell, label } of scene.stops ?? []) {
    on(cell, () => {
      art.stopRing(pen, palette.ink);
      art.badge(pen, label, 0, 46, palette.ink, palette);
    });
  }
  if (robot && pose) {
    at(pose, () => {
      pen.save();
      pen.rotate((pose.heading * Math.PI) / 2);
      pen.scale(1 + 0.16 * (robot.bounce ?? 0), 1 + 0.06 * (robot.bounce ?? 0));
      art.robot(pen, robot.mood);
      pen.restore();
      if (robot.carrying > 0) art.badge(pen, `◆${robot.carrying}`, 30, 42, palette.ink, palette);
    });
  }
  for (const cell of scene.faults ?? []) on(cell, () => art.fault(pen, palette));
  for (const cell of scene.breakpoints ?? []) on(cell, () => art.breakpoint(pen, palette));
  if (selected != null) on(selected, () => art.selection(pen, palette));
  paintRulers(pen, camera, palette);
}

function paintTrail(pen: art.Pen, camera: Camera, points: Point[], palette: Palette): void {
  const screen = points.map((point) => camera.toScreen(point));
  pen.save();
  pen.strokeStyle = palette.trail;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = Math.max(camera.scale / 9, 1.5);
  // The last few moves stand out from the rest.
  for (const [alpha, part] of [
    [0.3, screen],
    [0.6, screen.slice(0, 4)],
  ] as const) {
    pen.globalAlpha = alpha;
    pen.beginPath();
    for (const { x, y } of part) pen.lineTo(x, y);
    pen.stroke();
  }
  pen.restore();
}
