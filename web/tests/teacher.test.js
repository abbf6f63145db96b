// A teacher makes a course, prints it, shares a puzzle and marks the work.

import assert from "node:assert/strict";
import fs from "node:fs";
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
  secondTab,
  shows,
} from "./harness.js";
import { StaticHost } from "./hosts.js";
import { download, openZip, saved, unzipped, zipped } from "./zips.js";

const browser = await launch();
after(() => browser.close());

const COURSE = `# For 7B
title = "Roboti"

[[chapter]]
title = "One"

# Too easy?
[[chapter.puzzle]]
name = "a"
title = "First" # was Corridor
text = "Go <b>on</b>."
hints = ["Turn."]

[[chapter.puzzle]]
name = "b"
`;
const FILES = {
  "course.toml": COURSE,
  "Inputs/a.in": CORRIDOR,
  "Inputs/b.in": CORRIDOR.replace("II", "I"),
};

async function playground(t, files, hash = "") {
  const folder = await new Folder(t, files).start();
  return { folder, page: await open(t, browser, folder.url + hash) };
}

/** Puts an item, a goal and a wall beside the start of a blank maze, and gives the puzzle its words. */
async function drawLesson(page) {
  await page.getByLabel("Class").selectOption("place");
  await page.locator(".maze canvas").focus();
  await press(page, "i ArrowRight Space o ArrowRight Space w ArrowRight Space");
  await page.getByLabel(/^Name/).fill("roh");
  await page.getByLabel("Title", { exact: true }).fill("מסביב לפינה");
  await page.getByLabel("Text", { exact: true }).fill('Dojeď na **"E"**.');
  await page.getByLabel("Hints").fill("Otoč se.\n\nPak jeď.");
  await page.getByLabel("Chapter", { exact: true }).fill("První kroky");
  await page.getByRole("button", { name: "Save and open" }).dblclick();
  await page.getByRole("heading", { name: "מסביב לפינה" }).waitFor();
}

test("from an empty folder, a drawn lesson reaches a site", async (t) => {
  const { folder, page } = await playground(t);
  await follow(page, "Make my own puzzles");
  await drawLesson(page);
  assert.match(folder.read("Inputs/roh.in"), /^place\n.*# S I O /s);
  const host = await StaticHost.start(t, {
    "mine/course.toml": folder.read("course.toml"),
    "mine/Inputs/roh.in": folder.read("Inputs/roh.in"),
  });
  await page.goto(host.publish("7b", "--from mine"));
  await page.getByText('Dojeď na "E".').waitFor();
  for (const name of ["Give me a hint", "Another hint"]) await click(page, name);
  await shows(page, "Hints", /^Otoč se\.\s+Pak jeď\.\s+Hide/);
});

test("chapters are ordered in the page, and the teacher's comments stay", async (t) => {
  const { folder, page } = await playground(t, { ...FILES, "Inputs/c.in": CORRIDOR }, "#draw/a");
  await eventually(() => page.getByLabel("Title", { exact: true }).inputValue(), "First");
  await page.getByLabel("Title", { exact: true }).fill("Primo");
  await click(page, "Save and open");
  await eventually(() => folder.read("course.toml"), COURSE.replace("First", "Primo"));
  await page.getByRole("heading", { name: "Primo" }).waitFor();
  await follow(page, "Draw");
  await click(page, "Chapters and order");
  await click(page, "Add a chapter");
  await page.getByLabel("Chapter 2").getByLabel("Add a puzzle").selectOption("c");
  await page.getByRole("button", { name: "Move c up" }).waitFor();
  await click(page, "Move a down");
  await page.getByLabel("Pupils may see").check();
  await eventually(() => folder.read("course.toml"), /show_solutions = true/);
  const order = /^# For 7B.*"b".*# Too easy\?\n.*"a".*# was Corridor.*"Chapter 2".*"c"/s;
  assert.match(folder.read("course.toml"), order);
});

test("a course that has a mistake is never overwritten", async (t) => {
  const broken = `${COURSE}title = “B”\n`;
  const { folder, page } = await playground(t, { ...FILES, "course.toml": broken }, "#draw/a");
  await shows(page, "Check", /7 commands/);
  await page.getByLabel("Title", { exact: true }).fill("Primo");
  await click(page, "Save and open");
  await eventually(() => page.getByRole("alert").innerText(), /course\.toml:16/);
  assert.equal(folder.read("course.toml"), broken);
  assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Primo");
});

test("a lesson drawn on a site travels in the zip", async (t) => {
  const url = (await StaticHost.start(t, FILES)).publish("eralk", "--from .");
  const page = await open(t, browser, `${url}#draw`);
  await drawLesson(page);
  const zip = await download(page);
  assert.match(unzipped(t, zip).read("course.toml"), /První kroky.*name = "roh"/s);
  const other = await open(t, browser, `${url}#course`);
  await openZip(other, zip, /1 puzzle/);
  await other.getByRole("region", { name: "První kroky" }).getByText("מסביב לפינה").waitFor();
});

test("a chapter prints with its mazes, and a maze saves as a picture", async (t) => {
  const { page } = await playground(t, FILES, "#course");
  await follow(page, "Worksheet");
  const drawn = () =>
    page.locator("article img").evaluateAll((all) => all.filter((it) => it.naturalWidth).length);
  await eventually(drawn, 2);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(":is(button, a):visible").count(), 0);
  await page.emulateMedia({ media: "screen" });
  await follow(page, "Solve");
  await click(page, "Share");
  const picture = await saved(page, "Save the maze as a picture");
  assert.equal(picture.name, "a.png");
  assert.equal(fs.readFileSync(picture.path).subarray(1, 4).toString(), "PNG");
});

async function sharedLink(t) {
  const { folder, page } = await playground(t, { ...FILES, "Outputs/a.out": SOLUTION }, "#solve/a");
  await click(page, "Share");
  const field = page.getByLabel("Link", { exact: true });
  const bare = await field.inputValue();
  await page.getByLabel("With my program").check();
  await eventually(async () => (await field.inputValue()) !== bare, true);
  const link = await field.inputValue();
  assert.ok(!link.includes(new URL(folder.url).pathname), "the playground's secret is in the link");
  return new URL(link).hash;
}

test("a link opens on another site, and replaces none of the reader's work", async (t) => {
  const hash = await sharedLink(t);
  const host = await StaticHost.start(t, { "class/Inputs/a.in": CORRIDOR.replace("II", "I") });
  const url = host.publish("7b", "--from class");
  const page = await open(t, browser, url);
  await shows(page, "Robot", /^Step/);
  await press(page, "n");
  await shows(page, "File", "Saved");
  const reader = await secondTab(page, url + hash);
  await reader.getByText("Go <b>on</b>.").waitFor();
  await shows(reader, "Verdict", /Solved\s+7 commands/);
  await click(reader, "My program");
  await shows(reader, "Robot", /Step 0 of 0/);
  await press(reader, "c");
  await shows(reader, "File", "Saved");
  await reader.reload();
  await click(reader, "My program");
  await shows(reader, "Robot", /Step 1 of 1: COLLECT/);
  await reader.getByRole("button", { name: "Add it to my puzzles" }).dblclick();
  await eventually(() => new URL(reader.url()).hash, "#solve/a_2");
  await shows(reader, "Robot", /Step 1 of 1: COLLECT/);
  await page.reload();
  await shows(page, "Robot", /Step 1 of 1/);
  assert.equal(await programText(page), "NOP");
});

test("a link is pasted into a playground, and one that was cut short says so", async (t) => {
  const hash = await sharedLink(t);
  const { folder, page } = await playground(t, FILES, hash.slice(0, -9));
  await page.getByText("This link is damaged").waitFor();
  await follow(page, "Course");
  await click(page, "Open a link");
  await page.getByLabel("Link", { exact: true }).fill(`See https://example.org/${hash}.`);
  await press(page, "Enter");
  await shows(page, "Verdict", /Solved\s+7 commands/);
  assert.equal(folder.read("Outputs/a.out"), null);
});

test("dropped zips make the grid that `eralk mark` makes, and a click replays", async (t) => {
  const zips = {
    "Bára.zip": zipped(t, { "work/Outputs/a.out": SOLUTION, "work/Outputs/b.out": "NOP" }),
    "=cheat.zip": zipped(t, { "Inputs/a.in": CORRIDOR.replace("II", "."), "Outputs/a.out": "NOP" }),
    "torn.zip": Buffer.from("PK\x03\x04 and no more"),
  };
  const { folder, page } = await playground(t, FILES);
  await shows(page, "Robot", /^Step/);
  const dataTransfer = await page.evaluateHandle(
    (zips) => {
      const dragged = new DataTransfer();
      for (const [name, bytes] of zips) dragged.items.add(new File([new Uint8Array(bytes)], name));
      return dragged;
    },
    Object.entries(zips).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.dispatchEvent(".maze", "drop", { dataTransfer });
  await page.getByRole("link", { name: "=cheat, First: not solved, 1 command" }).waitFor();
  await page.getByRole("row", { name: /^torn ⚠/ }).waitFor();
  const csv = await saved(page, "Save for a spreadsheet");
  for (const [name, bytes] of Object.entries(zips)) folder.write(name, bytes);
  folder.run(`mark ${Object.keys(zips).join(" ")} --csv marks.csv`);
  assert.equal(fs.readFileSync(csv.path, "utf8"), folder.read("marks.csv"));

  await follow(page, "Bára, First: 3 stars, 7 commands");
  await shows(page, "Verdict", /Solved\s+7 commands/);
  await press(page, "d");
  await follow(page, "← Marks");
  await page.getByRole("table", { name: "Marks" }).waitFor();
  assert.equal(folder.read("Outputs/a.out"), null);
});

test("a task's cases that have no file are marked in the page too", async (t) => {
  const program = "TURN_LEFT MOVE_TO_END ".repeat(400);
  const outputs = [1, 3, 10, 30, 100].map((n) => [`Outputs/spiral_n${n}.out`, program]);
  const course = '[[chapter]]\n[[chapter.puzzle]]\nname = "wind"\nclass = "spiral"\n';
  const { folder, page } = await playground(t, {
    "course.toml": course,
    "Inputs/a.in": CORRIDOR,
    "Ada.zip": zipped(t, Object.fromEntries(outputs)),
  });
  await follow(page, "Marks");
  await page.getByLabel("Choose zips").setInputFiles(folder.path("Ada.zip"));
  await page.getByRole("table", { name: "Marks" }).waitFor();
  const csv = await saved(page, "Save for a spreadsheet");
  folder.run("mark Ada.zip --csv marks.csv");
  assert.equal(fs.readFileSync(csv.path, "utf8"), folder.read("marks.csv"));
  await follow(page, /^Ada, wind/);
  await shows(page, "Verdict", /Solved\s+800 commands/);
});
