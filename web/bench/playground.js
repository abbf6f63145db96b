// Times the playground in Chromium. The figures are in docs/performance.md.

import { Folder, launch, open, shows } from "../tests/harness.js";
import { compare, context, repeat } from "./tools.js";

/** Runs in the page: notes how long each frame's drawing takes, the canvas's own work included. */
function watchFrames() {
  const request = requestAnimationFrame;
  window.frames_ = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const began = performance.now();
      draw(time);
      const canvas = document.querySelector(".maze canvas");
      if (canvas && window.flushes) createImageBitmap(canvas, 0, 0, 1, 1);
      window.frames_.push([time, performance.now() - began]);
    });
  /** Milliseconds from an act until an element's text has changed and a frame has been drawn. */
  window.timed = (label, act) =>
    new Promise((resolve) => {
      const began = performance.now();
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        request(() => setTimeout(() => resolve(performance.now() - began)));
      });
      watcher.observe(document.querySelector(`[aria-label="${label}"]`), {
        subtree: true,
        characterData: true,
        childList: true,
      });
      act();
    });
  window.key = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

async function drawing(page) {
  await page.evaluate(() => Object.assign(window, { frames_: [], flushes: true }));
  await repeat(20, async () => {
    await page.keyboard.press(",");
    await page.waitForTimeout(30);
  });
  const byFrame = new Map();
  for (const [time, took] of await page.evaluate(() => window.frames_))
    byFrame.set(time, (byFrame.get(time) ?? 0) + took);
  return [...byFrame.values()];
}

const browser = await launch();
await compare(3, async (eralk, report) => {
  const folder = new Folder(context, {}, eralk);
  for (const [name, n] of [
    ["big", 500],
    ["small", 10],
  ]) {
    folder.run(`generate sortp ${name} n ${n}`);
    folder.run(`solve ${name}`);
  }
  await folder.start();

  let page;
  const firstPicture = await repeat(3, async () => {
    await page?.close();
    page = await open(context, browser, `${folder.url}#solve/big`, (page) =>
      page.addInitScript(watchFrames),
    );
    const drawn = await page.waitForFunction(
      () => document.querySelector("output[aria-label=Robot]") && performance.now(),
    );
    await shows(page, "Par", /commands/);
    return drawn.jsonValue();
  });
  report("sortp n 500: from opening the page to the maze with its verdict", firstPicture);

  const seek = (fraction) =>
    timed("Robot", () => {
      const slider = document.querySelector("[aria-label=Step]");
      slider.value = Math.round(slider.max * fraction);
      slider.dispatchEvent(new Event("input"));
    });
  report(
    "a seek across most of the program",
    await repeat(20, (round) => page.evaluate(seek, round % 2 ? 1 - round / 200 : round / 200)),
  );

  for (const key of ["End", "Shift+ArrowLeft", "Shift+ArrowRight", "b", "Escape"])
    await page.keyboard.press(key);
  const toBreakpoint = await repeat(10, async () => {
    await page.keyboard.press("Home");
    await shows(page, "Robot", /^Step 0/);
    return page.evaluate(() => timed("Robot", () => key("r")));
  });
  report("a run from the start to a breakpoint on E", toBreakpoint);

  await page.evaluate(seek, 0.5);
  await page.keyboard.press("f");
  report("drawing a frame, 24 pixels a cell", await drawing(page));
  await page.keyboard.press("-");
  report("drawing a frame, 17 pixels a cell", await drawing(page));
  await page.keyboard.press("0");
  report("drawing a frame, all million cells", await drawing(page));
  report(
    "sortp n 500: from a keystroke to the verdict",
    await repeat(10, () => page.evaluate(() => timed("Verdict", () => key("n")))),
  );
  report(
    "the same, with a pause before each key in which the program is saved",
    await repeat(5, async () => {
      await page.waitForTimeout(800);
      return page.evaluate(() => timed("Verdict", () => key("n")));
    }),
  );
  await page.keyboard.press("Home");
  report(
    "a keystroke at the top of that program, after which all of it runs again",
    await repeat(10, () => page.evaluate(() => timed("Verdict", () => key("n")))),
  );

  await page.goto(`${folder.url}#solve/small`);
  await shows(page, "Verdict", /164 commands/);
  await shows(page, "Par", /commands/);
  await page.getByRole("textbox", { name: "Program" }).click();
  const type = () => timed("Verdict", () => document.execCommand("insertText", false, " nop "));
  report(
    "sortp n 10: from a keystroke to the verdict",
    await repeat(30, () => page.evaluate(type)),
  );
});
await browser.close();
