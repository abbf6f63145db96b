// One player's arrows, scrolling up to their outlines. Drawn in units of which a column has 100.

import { fill, type Pen, stroke, write } from "../../canvas/art";
import { prefersStill } from "../../ui/theme";
import { type Dancer, type Target, TOO_MANY_STEPS } from "./dancer";

export const LANE_WIDTH = 420;
const LINE_Y = 90;
const UNITS_A_SECOND = 420;
const ARROW = "M0 -42L42 0L42 8L17 8L17 42L-17 42L-17 8L-42 8L-42 0Z";
const QUARTER_TURNS = [3, 2, 0, 1];
const BY_DIVISION: Record<number, string> = {
  1: "#ff5d6c",
  2: "#4f9dff",
  3: "#c58bff",
  4: "#ffd84a",
};
const JUDGEMENT_SECONDS = 0.7;
const FLASH_SECONDS = 0.25;
const POP_SECONDS = 0.12;
const LEAST_COMBO = 3;
/** The combo's colour, from this many on. */
const COMBO_COLOURS: [number, string][] = [
  [50, "#ffd84a"],
  [20, "#c58bff"],
  [0, "#35d6cd"],
];

export function paintLane(
  pen: Pen,
  dancer: Dancer,
  seconds: number,
  speed: number,
  height: number,
): void {
  const yOf = (time: number) => LINE_Y + (time - seconds) * UNITS_A_SECOND * speed;
  const place = (column: number, y: number, scale: number, draw: () => void) => {
    pen.save();
    pen.translate(xOf(column), y);
    pen.rotate((QUARTER_TURNS[column] * Math.PI) / 2);
    pen.scale(scale, scale);
    draw();
    pen.restore();
  };
  pen.fillStyle = "#0d1120d0";
  pen.fillRect(0, 0, LANE_WIDTH, height);
  dancer.isDown.forEach((isDown, column) => {
    const glow = 1 - Math.abs(seconds - dancer.hitAt[column]) / FLASH_SECONDS;
    if (glow > 0) {
      const size = prefersStill.matches ? 1 : 1.5 - 0.45 * glow;
      place(column, LINE_Y, size, () => fill(pen, ARROW, `rgb(255 255 255 / ${glow})`));
    }
    if (glow > 0 && !prefersStill.matches) {
      pen.fillStyle = `rgb(53 214 205 / ${0.22 * glow})`;
      pen.fillRect(xOf(column) - 48, 0, 96, height);
    }
    place(column, LINE_Y, isDown ? 0.88 : 1, () =>
      stroke(pen, ARROW, isDown ? "#ffffff" : "#8f9abd", 6),
    );
  });

  // A missed hold stays on the screen after it is settled.
  for (let index = Math.max(0, dancer.first - 32); index < dancer.targets.length; index++) {
    const target = dancer.targets[index];
    const { state, tail, column, division } = target;
    const y = state === "held" ? Math.max(LINE_Y, yOf(target.seconds)) : yOf(target.seconds);
    if (y > height + 50) break;
    if (state === "done" || yOf(tail?.seconds ?? target.seconds) < -50) continue;
    pen.globalAlpha = state === "missed" ? 0.3 : 1;
    if (tail) paintBody(pen, target, Math.max(y, -50), Math.min(yOf(tail.seconds), height + 50));
    place(column, y, 1, () => {
      fill(pen, ARROW, BY_DIVISION[division] ?? "#5fe0a0");
      stroke(pen, ARROW, "#ffffff", 5);
      // Off the beat there is a dot too, for those who cannot tell the colours apart.
      if (division > 1) stroke(pen, "M0 -6v0.1", "#0d1120", 18);
    });
  }
  pen.globalAlpha = 1;
  paintWords(pen, dancer, seconds, height * 0.42);
}

/** The latest judgement, and the combo. */
function paintWords(pen: Pen, { judgement, combo }: Dancer, seconds: number, y: number): void {
  const { name } = judgement;
  const age = seconds - judgement.seconds;
  if (age >= -0.1 && age < JUDGEMENT_SECONDS) {
    const isBad = name === "Miss" || name === TOO_MANY_STEPS;
    announce(pen, name === "Miss" ? "✗ Miss" : name, y, 58, isBad ? "#ff8a94" : "#ffffff");
  }
  if (combo < LEAST_COMBO) return;
  const pop = prefersStill.matches ? 0 : Math.max(0, 1 - Math.abs(age) / POP_SECONDS);
  const [, colour] = COMBO_COLOURS.find(([least]) => combo >= least) ?? COMBO_COLOURS[0];
  announce(pen, String(combo), y + 96, 104 * (1 + 0.2 * pop), colour);
  announce(pen, "combo", y + 160, 32, colour);
}

function xOf(column: number): number {
  return 60 + 100 * column;
}

/** A hold is a straight band, and a roll a zigzag. */
function paintBody(pen: Pen, { column, tail }: Target, top: number, bottom: number): void {
  if (bottom <= top) return;
  const x = xOf(column);
  const zigs = Array.from(
    { length: Math.ceil((bottom - top) / 24) },
    (_, zig) => `${x + (zig % 2 ? 16 : -16)} ${bottom - 24 * zig}`,
  );
  if (tail?.is_roll) stroke(pen, `M${zigs.join("L")}L${x} ${top}`, "#ffa640", 20);
  else stroke(pen, `M${x} ${top}V${bottom}`, "#3fc98a", 44);
}

function announce(pen: Pen, text: string, y: number, size: number, colour: string): void {
  pen.save();
  pen.translate(LANE_WIDTH / 2, y);
  // `write` squeezes text into one cell's width.
  pen.scale(4, 4);
  write(pen, text, 0.6, 0.6, size / 4, "#0d1120");
  write(pen, text, 0, 0, size / 4, colour);
  pen.restore();
}
