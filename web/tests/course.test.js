// A course as a pupil meets it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  CORRIDOR,
  click,
  eventually,
  Folder,
  follow,
  launch,
  open,
  press,
  programText,
  SOLUTION,
  shows,
} from "./harness.js";
import { StaticHost } from "./hosts.js";

const browser = await launch();
after(() => browser.close());

const COURSE = `title = "Roboti"
[[chapter]]
title = "První kroky"
[[chapter.puzzle]]
name = "b"
title = "Za rohem <i>"
text = "Dojeď na **E**. <img src=x onerror=alert(1)> [past](javascript:alert(1))"
hints = ["Otoč se.", "Pak <b>jeď</b>."]
[[chapter.puzzle]]
name = "a"
`;
const FILES = {
  "course.toml": COURSE,
  "Inputs/a.in": CORRIDOR,
  "Inputs/b.in": CORRIDOR,
  "Inputs/00.in": CORRIDOR,
};

async function lesson(t, files = {}) {
  const folder = await new Folder(t, { ...FILES, ...files }).start();
  const page = await open(t, browser, folder.url + (files["Outputs/b.out"] ? "#solve/b" : ""));
  await shows(page, "Robot", /^Step/);
  return { folder, page };
}

function stars(page) {
  return page.getByLabel("Stars", { exact: true }).getByRole("img").getAttribute("aria-label");
}

test("a newcomer sets up an empty folder, and solves the first puzzles by keyboard", async (t) => {
  const folder = await new Folder(t).start();
  const page = await open(t, browser, folder.url);
  await page.getByRole("button", { name: "Set up this folder" }).press("Enter");
  await shows(page, "Robot", /Step 0 of 0/);
  const buttons = page.getByRole("group", { name: "Drive the robot" }).locator("button:has(kbd)");
  assert.deepEqual(await buttons.evaluateAll((all) => all.map((it) => it.lastChild.data)), [
    "To wall",
  ]);
  await shows(page, "Around the robot", /^Here: S\. Ahead: E in \d cells, a wall after/);
  await press(page, "ArrowUp");
  await eventually(() => stars(page), "3 stars");
  await press(page, "Enter");
  await eventually(() => page.title(), "Round the corner · Eralk");
  await shows(page, "Robot", /Step 0 of 0/);
  await press(page, "ArrowUp ArrowRight ArrowUp");
  await eventually(() => folder.run("test -q corner"), "SUCCESS\n");
  await follow(page, "Course");
  await shows(page, "Progress", /^2 of \d+ solved · 6 of/);
  await follow(page, "Go on: Special delivery");
});

test("the built-in course is played by touch on a tablet", async (t) => {
  const host = await StaticHost.start(t);
  const tablet = await browser.newContext({
    viewport: { width: 768, height: 1024 },
    hasTouch: true,
    isMobile: true,
  });
  t.after(() => tablet.close());
  const page = await tablet.newPage();
  await page.goto(host.publishCourse());
  await shows(page, "Robot", /Step 0 of 0/);
  const button = page.getByRole("button", { name: "To wall" });
  assert.ok((await button.boundingBox()).height >= 44);
  await button.tap();
  await page.getByRole("link", { name: "Next puzzle" }).tap();
  await eventually(() => page.title(), "Round the corner · Eralk");
  await shows(page, "Robot", /Step 0 of 0/);
  for (const name of ["To wall", "Turn right", "To wall"]) {
    await page.getByRole("button", { name }).tap();
  }
  await eventually(() => stars(page), "3 stars");
  assert.equal(await page.getByRole("button", { name: "Show it" }).count(), 0);
});

test("a course gives the order and the words, which stay text", async (t) => {
  const { page } = await lesson(t);
  await page.getByRole("heading", { name: "Za rohem <i>" }).waitFor();
  const text = page.locator(".task .markdown");
  assert.equal(await text.innerText(), "Dojeď na E. <img src=x onerror=alert(1)> past");
  assert.equal(await text.locator("img, a").count(), 0);
  const hints = page.getByLabel("Hints").getByRole("listitem");
  assert.deepEqual(await hints.allInnerTexts(), []);
  await click(page, "Give me a hint");
  assert.deepEqual(await hints.allInnerTexts(), ["Otoč se."]);
  await click(page, "Another hint");
  assert.deepEqual(await hints.allInnerTexts(), ["Otoč se.", "Pak <b>jeď</b>."]);
  await follow(page, "Course");
  await shows(page, "Progress", /^0 of 3/);
  assert.deepEqual(await page.locator(".chapter h3, .tile [dir]").allTextContents(), [
    "První kroky",
    "Za rohem <i>",
    "a",
    "Other puzzles",
    "00",
  ]);
});

test("stars follow the length, and the best program outlasts a worse try", async (t) => {
  const { folder, page } = await lesson(t, { "Outputs/b.out": `NOP NOP\n${SOLUTION}` });
  await eventually(() => stars(page), "1 star");
  await press(page, "Home . Backspace");
  await eventually(() => stars(page), "2 stars");
  await press(page, ". Backspace");
  await eventually(() => stars(page), "3 stars");
  await press(page, "Delete ArrowLeft");
  await eventually(() => folder.read("Outputs/b.out"), "TURN_LEFT");
  await page.reload();
  await follow(page, "Course");
  await shows(page, "Progress", "1 of 3 solved · 3 of 9 stars");
  await follow(page, "Za rohem");
  await click(page, "Bring it back");
  await eventually(async () => (await programText(page)).trim(), SOLUTION);
});

test("par's program is shown only where the course allows it", async (t) => {
  const { folder, page } = await lesson(t);
  await shows(page, "Par", /7 commands/);
  assert.equal(await page.getByRole("button", { name: "Show it" }).count(), 0);
  folder.write("course.toml", `show_solutions = true\n${COURSE}`);
  await click(page, "Show it");
  await shows(page, "Verdict", /Solved\s+7 commands/);
});

test("a mistake in course.toml is shown with its line, and the puzzles still play", async (t) => {
  const { page } = await lesson(t, { "course.toml": COURSE.replace("hints", "hnits") });
  await follow(page, "course.toml has a mistake");
  await eventually(() => page.getByRole("alert").innerText(), /course\.toml:8:1/);
});
