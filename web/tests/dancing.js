// A short song, and ways to dance it in a page.

import { click } from "./harness.js";
import { controlTime, moveTo, skip } from "./page-time.js";

export const KEYS = [
  ["ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight"],
  ["a", "s", "w", "d"],
];

export function silence(seconds) {
  const [header, bytes] = [Buffer.alloc(44), seconds * 8000];
  header.write(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\x08\0data",
    "latin1",
  );
  header.writeUInt32LE(36 + bytes, 4);
  header.writeUInt32LE(bytes, 40);
  return Buffer.concat([header, Buffer.alloc(bytes, 128)]);
}

/** Easy has nine counted notes, half a second apart: five taps, a hold and a roll. Hard has six taps. */
export const SONG = {
  "Songs/Pack/Short/short.sm": `#TITLE:=Short;#MUSIC:SHORT.WAV;#OFFSET:-1;#BPMS:0=120;
    #NOTES:dance-single::Easy:1::1000\n0100\n0010\n0001,1000\n0200\n0300\n0040,0000\n0030\n0000\n0000;
    #NOTES:dance-single::Hard:5::0001\n0010\n0100\n1000,0001\n0010\n0000\n0000;`,
  "Songs/Pack/Short/short.wav": silence(7),
};

/** Steps as [seconds, column, seconds held]. */
export const EASY = [
  [1, 0],
  [1.5, 1],
  [2, 2],
  [2.5, 3],
  [3, 0],
  [3.5, 1, 0.5],
  [4.5, 2],
  [4.75, 2],
  [5, 2],
  [5.25, 2],
];
export const HARD = [
  [1, 3],
  [1.5, 2],
  [2, 1],
  [2.5, 0],
  [3, 3],
  [3.5, 2],
];

export async function chooseShortSong(page) {
  await page.getByLabel("Search").fill("=short");
  await page.getByRole("option", { name: "=Short" }).click();
  await page.getByLabel("Search").fill("");
}

export function keyboard(page, player = 0) {
  return (column, isDown) => page.keyboard[isDown ? "down" : "up"](KEYS[player][column]);
}

export async function beginDance(page) {
  await controlTime(page);
  await click(page, /^Dance( again|!)/);
  await page.getByRole("timer").waitFor();
}

/** Each dancer's presses and releases, with their times in the song, in order. */
export function movesOf(...dancers) {
  const moves = dancers.flatMap(([press, steps]) =>
    steps.flatMap(([seconds, column, held = 0.06]) => [
      [seconds, () => press(column, true)],
      [seconds + held, () => press(column, false)],
    ]),
  );
  return moves.sort(([a], [b]) => a - b);
}

/** Takes each dancer's steps in time with the song, which then stands at the last. */
export async function takeSteps(page, ...dancers) {
  for (const [seconds, move] of movesOf(...dancers)) {
    await moveTo(page, seconds);
    await move();
  }
}

export function endSong(page) {
  return skip(page, 600);
}

export async function dance(page, ...dancers) {
  await beginDance(page);
  await takeSteps(page, ...dancers);
  await endSong(page);
}
