// The numbers beside the maze. They stay in view when its edges do not.

import * as art from "./art";
import { type Camera, RULER } from "./camera";
import type { Palette } from "./palette";

const STRIP_HEIGHT = RULER - 6;
const DIGIT_PIXELS = 8;
const LINE_PIXELS = 15;

/**
 * Rows and columns along the top and the left, as every message counts them. A graph also has its
 * nodes along the bottom and the right.
 */
export function paintRulers(pen: art.Pen, camera: Camera, palette: Palette): void {
  const { maze, scale } = camera;
  const { left, top, right, bottom } = camera.visible;
  const near = camera.toScreen({ x: 0, y: 0 });
  const far = camera.toScreen({ x: maze.width, y: maze.height });
  const numberWidth = DIGIT_PIXELS * String(Math.max(right, bottom)).length;
  const stripWidth = Math.max(RULER, numberWidth);

  /** `border` is how many cells at each end have no number. */
  const paintPair = (x: number, y: number, border: number, colour: string) => {
    pen.fillStyle = palette.backdrop;
    pen.fillRect(0, y, camera.width, STRIP_HEIGHT);
    pen.fillRect(x, 0, stripWidth, camera.height);
    const label = (text: string, atX: number, atY: number) =>
      art.write(pen, text, atX, atY, 11, colour);
    const middleX = x + stripWidth / 2;
    const middleY = y + STRIP_HEIGHT / 2;
    const lastColumn = Math.min(right, maze.width - 2 * border);
    for (const number of roundNumbers(left, lastColumn, (numberWidth + 6) / scale)) {
      const at = near.x + (number + border - 0.5) * scale;
      if (Math.abs(at - middleX) > stripWidth / 2) label(String(number), at, middleY);
    }
    const lastRow = Math.min(bottom, maze.height - 2 * border);
    for (const number of roundNumbers(top, lastRow, LINE_PIXELS / scale)) {
      const at = near.y + (number + border - 0.5) * scale;
      if (Math.abs(at - middleY) > LINE_PIXELS) label(String(number), middleX, at);
    }
    if (border > 0) label("node", middleX - 2, middleY);
  };
  if (maze.head.is_graph) {
    const x = Math.min(far.x, camera.width - stripWidth);
    paintPair(x, Math.min(far.y, camera.height - STRIP_HEIGHT), 1, palette.ink);
  }
  paintPair(Math.max(near.x - stripWidth, 0), Math.max(near.y - STRIP_HEIGHT, 0), 0, palette.quiet);
}

/** The multiples of 1, 2, 5, 10 or the like from `first` to `last`, at least `gap` apart. */
function roundNumbers(first: number, last: number, gap: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(gap)));
  const every = [1, 2, 5, 10].map((factor) => factor * power).find((it) => it >= gap) ?? power;
  const numbers = [];
  for (let at = Math.max(1, Math.ceil(first / every)) * every; at <= last; at += every) {
    numbers.push(at);
  }
  return numbers;
}
