// Each drawing fills a square from -50 to 50 on both axes. The caller places and scales it.

import type { Palette } from "./palette";
import type { Mood } from "./scene";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const GEM = "M0 -30L24 -6L0 30L-24 -6Z";

export function fill(pen: Pen, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function stroke(
  pen: Pen,
  path: string,
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = "round";
  pen.setLineDash(dash);
  pen.stroke(new Path2D(path));
  pen.setLineDash([]);
}

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function box(pen: Pen, [x, y, width, height]: number[], radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size * 0.05, 92);
}

/** A label on a pill, pushed inward if it is too wide for its corner. */
export function badge(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  colour: string,
  palette: Palette,
): void {
  const width = Math.min(18 + 19 * text.length, 100);
  const middle = Math.sign(x) * Math.min(Math.abs(x), 50 - width / 2);
  box(pen, [middle - width / 2, y - 18, width, 36], 18, colour);
  write(pen, text, middle, y, 31, palette.paper);
}

export function wall(pen: Pen, palette: Palette): void {
  box(pen, [-50, -50, 100, 100], 0, palette.wall);
  box(pen, [-44, -44, 88, 78], 10, palette.wallTop);
}

export function gem(pen: Pen, palette: Palette): void {
  fill(pen, GEM, palette.item);
  fill(pen, "M0 -30L0 -6L-24 -6Z", "#ffffff90");
  fill(pen, "M24 -6L0 30L0 -6Z", "#00000022");
  stroke(pen, GEM, palette.itemEdge, 4);
}

export function gemOutline(pen: Pen, colour: string): void {
  stroke(pen, GEM, colour, 5, [7, 10]);
}

/** The pad under `S`, `E` or both, with the letters in its top corners. */
export function pad(
  pen: Pen,
  isStart: boolean,
  isEnd: boolean,
  isBare: boolean,
  palette: Palette,
): void {
  const colour = isEnd ? palette.end : palette.start;
  box(pen, [-46, -46, 92, 92], isEnd ? 10 : 46, `${colour}30`);
  stroke(pen, isEnd ? "M-44 -44H44V44H-44Z" : circle(0, 0, 44), colour, 6);
  const letters = (isEnd ? "E" : "") + (isStart ? "S" : "");
  if (isBare) write(pen, letters, 0, 0, 52, colour);
  else badge(pen, letters, -32, -32, colour, palette);
}

/** The robot from above, facing up: treads at the sides, and eyes and an arrow at the front. */
export function robot(pen: Pen, mood: Mood): void {
  const dark = "#16203a";
  fill(pen, "M0 -56L19 -33H-19Z", "#f0642d");
  for (const x of [-43, 27]) {
    box(pen, [x, -16, 16, 54], 6, "#34405a");
    stroke(pen, `M${x + 3} -2h10m-10 13h10m-10 13h10`, "#8894b3", 3);
  }
  box(pen, [-33, -37, 66, 76], 27, dark);
  box(pen, [-30, -34, 60, 70], 25, mood === "dizzy" ? "#e0699b" : "#1fb5ad");
  for (const x of [-13, 13]) {
    fill(pen, circle(x, -11, 12), "#ffffff");
    if (mood === "calm") fill(pen, circle(x, -15, 6), dark);
    else if (mood === "happy") stroke(pen, `M${x - 6} -9q6 -11 12 0`, dark, 4);
    else stroke(pen, `M${x - 5} -16l10 10m0 -10l-10 10`, dark, 4);
  }
  const mouths = {
    calm: "M-8 14q8 6 16 0",
    happy: "M-13 10q13 20 26 0z",
    dizzy: "M-12 16l6 -4l6 4l6 -4l6 4",
  };
  stroke(pen, mouths[mood], dark, 4);
}

export function stopRing(pen: Pen, colour: string): void {
  stroke(pen, circle(0, 0, 37), colour, 5, [2, 11]);
}

export function breakpoint(pen: Pen, palette: Palette): void {
  fill(pen, "M-39 14h14l10 10v14l-10 10h-14l-10 -10v-14z", palette.fault);
  box(pen, [-42, 28, 20, 6], 2, palette.paper);
}

export function fault(pen: Pen, palette: Palette): void {
  stroke(pen, "M-47 -47H47V47H-47Z", palette.fault, 6);
  badge(pen, "!", -32, 32, palette.fault, palette);
}

export function selection(pen: Pen, palette: Palette): void {
  stroke(pen, "M-52 -22V-52H-22M22 -52H52V-22M52 22V52H22M-22 52H-52V22", palette.ink, 8);
}
