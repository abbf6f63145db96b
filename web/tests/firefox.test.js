// The main flows in Firefox. The other files try them, and much else, in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Contest, logIn } from "./contest.js";
import { chooseShortSong, dance, EASY, keyboard, SONG } from "./dancing.js";
import {
  CORRIDOR,
  click,
  eventually,
  Folder,
  follow,
  historyTexts,
  launchFirefox,
  open,
  press,
  SOLUTION,
  secondTab,
  shows,
} from "./harness.js";
import { proxyTo, StaticHost } from "./hosts.js";
import { marksLine, PYODIDE, run, SPIRAL, write } from "./solvers.js";

const downloads = new Folder({ after });
const browser = await launchFirefox(downloads.root);
after(() => browser.close());

async function solveAndDraw(page) {
  await shows(page, "Robot", /Step 0 of 0/);
  await page.getByLabel("Step", { exact: true }).click();
  await press(page, "ArrowRight i c n Backspace c e d d");
  await shows(page, "Verdict", /✓ Solved\s+7 commands/);
  await page.reload();
  await shows(page, "Verdict", /✓ Solved\s+7 commands/);
  assert.equal((await historyTexts(page))[0], SOLUTION);
  await follow(page, "Draw");
  await shows(page, "Check", /7 commands, optimal/);
  await press(page, "i ArrowRight Space");
  await page.getByLabel(/^Name/).fill("b");
  await click(page, "Save and open");
  await shows(page, "Par", "Par: 10 commands, optimal");
  await click(page, "Show it");
  await shows(page, "Verdict", /✓ Solved\s+10 commands/);
}

test("the playground: solving, drawing, par and a dance", async (t) => {
  const folder = new Folder(t, { ...SONG, "Inputs/a.in": CORRIDOR });
  const page = await open(t, browser, (await folder.start("play --no-open --songs Songs")).url);
  await solveAndDraw(page);
  assert.equal(folder.read("Outputs/a.out"), SOLUTION);
  await page.goto(`${folder.url}#dance/a`);
  await chooseShortSong(page);
  await dance(page, [keyboard(page), EASY]);
  await shows(page, "Stored", /^Added/);
  assert.match(folder.read("results.csv"), /,true,9,9,7,0,a,/);
});

test("a site on a plain file server: the same, two tabs, and moving the work as a zip", async (t) => {
  const host = await StaticHost.start(t, {
    "class/Inputs/a.in": CORRIDOR,
    "class/course.toml": "show_solutions = true",
  });
  const url = host.publish("school/7b", "--from class");
  const page = await open(t, browser, url);
  await solveAndDraw(page);
  const other = await secondTab(page, `${url}#solve/a`);
  await shows(other, "Verdict", /✓ Solved/);
  await other.close();

  await click(page, "My work");
  await click(page, "Download my work");
  await eventually(() => downloads.read("my-work.zip"), /^PK/);
  await click(page, "Start afresh");
  await page.getByText("0 of 1 solved").waitFor();
  await click(page, "My work");
  await page.getByLabel("Open my work").setInputFiles(downloads.path("my-work.zip"));
  await shows(page, "Opened", /Added 1 program, 1 puzzle/);
  await page.getByText("1 of 2 solved").waitFor();
});

test("a contest behind a proxy: an input, the debugger and a submission", async (t) => {
  const contest = await new Contest(t).start();
  const page = await open(t, browser, (await proxyTo(t, contest.url)).url);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0/);
  await press(page, "ArrowLeft e ArrowLeft e ArrowLeft e ArrowLeft e");
  await shows(page, "Verdict", /✓ Solved/);
  await click(page, /^Submit$/);
  await shows(page, "Receipt", /10 points/);
  await follow(page, "Scoreboard");
  await eventually(() => page.locator("tbody").innerText(), /^1\s+alpha\s+10/);
});

/**
 * While its driver lists workers, Firefox now and then never returns from `new Worker` inside a
 * worker, which is how Python starts. A bare page shows it too, and never without the driver.
 */
async function startPython(page) {
  await write(page, "print('NOP')");
  for (let reloads = 0; ; reloads++) {
    await click(page, "▶ Run");
    try {
      return await page.getByText("Step 1 of 1").waitFor({ timeout: 40_000 });
    } catch (error) {
      if (reloads === 3 || !(await page.getByText("Starting Python…").isVisible())) throw error;
      await page.reload();
    }
  }
}

test("Python in the page, on a plain file server and under our own server's policy", async (t) => {
  const host = await StaticHost.start(t, { "class/Inputs/a.in": CORRIDOR });
  const contest = await new Contest(t).start(`contest serve camp --python ${PYODIDE}`);
  const site = await open(
    t,
    browser,
    `${host.publish("a", `--from class --python ${PYODIDE}`)}#solve/a/python`,
  );
  await startPython(site);
  await run(site, "import js\nprint('NOP')\njs.indexedDB.open('x')");
  await shows(site, "Trouble", /SecurityError.*the 1 command/s);
  const page = await open(t, browser, `${contest.url}#problems/walk/python`);
  await logIn(page, contest.tokens.alpha);
  await startPython(page);
  await run(page, SPIRAL);
  await shows(page, "Verdict", /✓ Solved/);
  await page.getByRole("button", { name: "Step back" }).click();
  await marksLine(page, "move_to_end()");
});
