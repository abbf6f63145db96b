// Times solvers in the page, on the machine's Python and on Pyodide.

import { execFileSync } from "node:child_process";
import { CORRIDOR, Folder, launch, open, shows } from "../tests/harness.js";
import { PYODIDE, SPIRAL, write } from "../tests/solvers.js";
import { cleanUp, context, heading, repeat, report, time } from "./tools.js";

const turning = (commands) =>
  `from eralk import *\nfor step in range(${commands}):\n    turn_left()\n`;

/** Runs in the page: milliseconds from a press of Run until it can be pressed again. */
async function timeRun() {
  const button = document.querySelector('button[title="Ctrl+Enter"]');
  const becomes = async (isDisabled) => {
    while (button.disabled !== isDisabled) await new Promise((resume) => setTimeout(resume));
  };
  const began = performance.now();
  button.click();
  await becomes(true);
  await becomes(false);
  return performance.now() - began;
}

/** Runs in the page: milliseconds from moving the slider until a frame has been drawn. */
async function timeSeek(share) {
  const [slider, began] = [document.querySelector("[aria-label=Step]"), performance.now()];
  slider.value = Math.round(slider.max * share);
  slider.dispatchEvent(new Event("input"));
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  return performance.now() - began;
}

const browser = await launch();
heading();
for (const python of ["the machine's Python", "Pyodide"]) {
  const folder = new Folder(context, { "Inputs/a.in": CORRIDOR });
  folder.run("init");
  if (python === "Pyodide") folder.env = { PATH: "" };
  else {
    folder.write("solvers/turns.py", turning(100_000));
    const options = { cwd: folder.root, input: CORRIDOR, maxBuffer: 1 << 24 };
    const alone = () => time(() => execFileSync("python3", ["solvers/turns.py"], options));
    report("100,000 commands in a terminal, not traced", await repeat(3, alone));
  }
  await folder.start(`play --no-open --python ${PYODIDE}`);
  const page = await open(context, browser, `${folder.url}#solve/spiral_n3/python`);
  const runs = (count) => repeat(count, () => page.evaluate(timeRun));
  await write(page, SPIRAL);
  report(`${python}: the first Run`, await runs(1));
  report("a later Run", await runs(9));
  await write(page, turning(100_000));
  report("100,000 commands", await runs(3));
  await write(page, turning(1_000_000));
  report("a million commands", await runs(1));
  await shows(page, "Robot", /of 1000000/);
  report("a seek in those", await repeat(20, (at) => page.evaluate(timeSeek, (at % 7) / 7)));
  await cleanUp();
}
await browser.close();
