import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { envelope } from "../src/api/http.ts";
import { Maze, WALL } from "../src/run/maze.ts";
import { Timeline } from "../src/run/timeline.ts";
import { Site } from "./harness.js";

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

test("seeking to any step equals running from the start", async (t) => {
  const site = await new Site(t, { "Inputs/a.in": STACKS }).start();
  const maze = new Maze(await envelope("GET", `${site.url}api/puzzles/a/maze`));
  const programs = fc.array(fc.constantFrom(...WORDS), { maxLength: 120, size: "max" });
  const property = fc.asyncProperty(
    programs,
    fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
    async (words, seeks) => {
      const text = words.join("\n");
      const timeline = new Timeline(
        maze,
        await envelope("POST", `${site.url}api/puzzles/a/run`, text),
      );
      for (const step of seeks.map((seek) => seek % (timeline.length + 1))) {
        const { from, to } = timeline.at(step);
        assert.equal(timeline.stepAtText(step === 0 ? -1 : from), step);
        assert.ok(
          site.run("test Inputs/a.in -", text.slice(0, to)).startsWith(printed(timeline, step)),
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
