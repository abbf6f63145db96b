// Times the song picker with a large library, and the stage's frames with a long program.

import { SONG, silence } from "../tests/dancing.js";
import { click, Folder, launch, open } from "../tests/harness.js";
import { cleanUp, context, heading, repeat, report } from "./tools.js";

const SONGS = 2000;
const folder = new Folder(context);
for (let song = 0; song < SONGS; song++) {
  const chart = SONG["Songs/Pack/Short/short.sm"].replace("=Short", `Song ${song}`);
  folder.write(`Songs/Pack/${song}/song.sm`, chart);
  folder.write(`Songs/Pack/${song}/short.wav`, silence(1));
}
folder.run("generate sortp big n 100");
folder.run("solve big");
await folder.start("play --no-open --songs Songs");

/** Runs in the page: milliseconds from typing until a frame has been drawn. */
async function timeSearch(text) {
  const [field, began] = [document.querySelector("[aria-label=Search]"), performance.now()];
  field.value = text;
  field.dispatchEvent(new Event("input"));
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  return performance.now() - began;
}

/** Runs in the page: the milliseconds between frames. */
async function frameGaps() {
  const times = [];
  while (times.length < 600) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

const browser = await launch();
const page = await open(context, browser, `${folder.url}#dance/big`);
await page.getByPlaceholder(/search 2,?003 songs/).waitFor();
heading();
report(
  `a keystroke in the search of ${SONGS} songs`,
  await repeat(20, (round) => page.evaluate(timeSearch, round % 2 ? "song" : `song ${round}`)),
);
await page.getByLabel("Search").fill("warm");
await click(page, "Dance!");
await page.waitForFunction(() => document.querySelector(".now progress")?.value > 0);
report("from frame to frame, missing every note of sortp n 100", await page.evaluate(frameGaps));
await cleanUp();
await browser.close();
