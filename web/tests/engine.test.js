// The WebAssembly modules that the pages ship, held against the native binary.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { WALL } from "../src/api/types.ts";
import * as engine from "../src/engine/built/engine.js";
import * as solver from "../src/engine/built/solver.js";
import { Breakpoints } from "../src/model/breakpoints.ts";
import { Maze } from "../src/model/maze.ts";
import { Timeline } from "../src/model/timeline.ts";
import { Folder } from "./harness.js";

const ASSETS = new URL("../../crates/eralk-server/pages/assets/", import.meta.url);
for (const [name, { initSync }] of Object.entries({ engine, solver })) {
  const file = fs.readdirSync(ASSETS).find((file) => file.startsWith(`${name}_bg`));
  initSync({ module: fs.readFileSync(new URL(file, ASSETS)) });
}

function run(instance, text) {
  const puzzle = new engine.Puzzle(Buffer.from(instance), "a.in");
  return new Timeline(new Maze(puzzle.view()), puzzle.trace(new TextEncoder().encode(text)));
}

const STACKS = "comb\n5 6\n# # # # # #\n# III . I . #\n# . IS # II #\n# I . E . #\n# # # # # #\n";
const WORDS =
  "turnleft turnright collect collect drop movetowall movetoitem movetostart movetoend nop oops 😀".split(
    " ",
  );

/** The state as `eralk test` prints it. */
function printed(timeline, step) {
  const [{ maze }, { cell, heading, carrying }] = [timeline, timeline.at(step)];
  const cells = Array.from(timeline.cellsAt(step), (items, at) => {
    const symbols =
      items === WALL
        ? "#"
        : `${at === maze.end ? "E" : ""}${"I".repeat(items)}${at === maze.start ? "S" : ""}`;
    return (
      (at === cell ? "nesw"[heading] : "") +
      (symbols || ".") +
      (at % maze.width === maze.width - 1 ? "\n" : " ")
    );
  });
  return `${cells.join("")}number of items: ${carrying}\n`;
}

const programs = fc
  .array(fc.constantFrom(...WORDS), { maxLength: 120, size: "max" })
  .map((words) => words.join("\n"));

test("seeking to any step equals running natively from the start", async (t) => {
  const folder = new Folder(t, { "Inputs/a.in": STACKS });
  const seeks = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });
  const property = fc.property(programs, seeks, (text, seeks) => {
    const timeline = run(STACKS, text);
    for (const step of seeks.map((seek) => seek % (timeline.length + 1))) {
      const { from, to } = timeline.at(step);
      assert.equal(timeline.stepAtText(step === 0 ? -1 : from), step);
      const native = folder.run("test Inputs/a.in -", text.slice(0, to));
      assert.ok(native.startsWith(printed(timeline, step)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a run holds at each visit to a cell with a breakpoint, forwards and backwards", async () => {
  const cells = fc.uniqueArray(fc.nat(29), { maxLength: 6 });
  const property = fc.property(programs, cells, (text, cells) => {
    const timeline = run(STACKS, text);
    const breakpoints = new Breakpoints();
    for (const cell of cells) breakpoints.toggle(cell);
    const steps = Array.from({ length: timeline.length + 1 }, (_, step) => step);
    const visits = steps.slice(1).filter((step) => {
      const [was, is] = [timeline.at(step - 1), timeline.at(step)];
      return cells.includes(is.cell) && (was.cell !== is.cell || was.carrying !== is.carrying);
    });
    for (const step of steps) {
      const now = { step, hold: null };
      const next = visits.find((visit) => visit > step && visit <= step + 9);
      assert.equal(breakpoints.after(timeline, now, step + 9)?.step, next);
      assert.equal(
        breakpoints.before(timeline, now)?.step,
        visits.findLast((it) => it < step),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("each move stops where its ring said", async () => {
  const property = fc.property(programs, (text) => {
    const timeline = run(STACKS, text);
    const { cell, heading } = timeline.at(timeline.length);
    const { items, start, end } = timeline.sightAt(timeline.length);
    const stops = engine.stops(items, start, end);
    assert.equal(stops.length, 4);
    for (const { command, distance } of stops) {
      const moved = run(STACKS, `${text}\n${command}`);
      assert.equal(timeline.maze.ahead(cell, heading, distance), moved.cellAt(moved.length));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

for (const { name, parameters, is_random } of engine.catalog().classes) {
  test(`${name}: the same mazes, solutions and verdicts as natively`, (t) => {
    const folder = new Folder(t);
    const seeds = is_random ? ["1", "18446744073709551615"] : ["42"];
    for (const [n, seed] of ["4", "9", "25"].flatMap((n) => seeds.map((seed) => [n, seed]))) {
      const size = parameters[0].name;
      const { file } = engine.generate({ class: name, settings: { [size]: n }, seed });
      const instance = folder.run(`generate ${name} ${size} ${n} --seed ${seed} --stdout`);
      assert.equal(Buffer.from(file).toString(), instance);
      folder.write("a.in", instance);
      const { program } = solver.solve(file);
      assert.equal(program, folder.run("solve a.in"));
      // The second is longer than the reader's window, past which the native one uses a thread.
      for (const text of [program, `${program.slice(99)}oops 3\n`.repeat(300)]) {
        const { success, commands, reasons } = run(instance, text).verdict;
        const verdict = success ? "SUCCESS" : `FAIL: ${reasons.map((it) => it.text).join("\n")}`;
        const ending = `number of commands: ${commands}\n${verdict}\n`;
        assert.equal(folder.run("test a.in -", text).slice(-ending.length), ending);
      }
    }
  });
}

test("drawn mazes get the same answers from both solvers", async (t) => {
  const folder = new Folder(t);
  const inside = fc.array(fc.constantFrom(".", ".", ".", ".", "#", "I"), {
    minLength: 98,
    maxLength: 98,
  });
  const property = fc.property(inside, (cells) => {
    const all = ["S", ...cells, "E"];
    const rows = Array.from(
      { length: 10 },
      (_, row) => `# ${all.slice(10 * row, 10 * row + 10).join(" ")} #`,
    );
    const instance = ["comb", "12 12", "# ".repeat(12), ...rows, "# ".repeat(12)].join("\n");
    assert.equal(
      solver.solve(Buffer.from(instance)).program ?? "",
      folder.run("solve -", instance),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test("an invalid file gets the command line's message", async (t) => {
  const instance = STACKS.replace("IS", "IX");
  const report = new Folder(t, { "a.in": instance }).run("test a.in -", "").trimEnd();
  assert.throws(() => run(instance, ""), { report });
});
