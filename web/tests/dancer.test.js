import assert from "node:assert/strict";
import { test } from "node:test";
import { Dancer } from "../src/features/dance/dancer.ts";

/** The hits on one arrow at 10 s, after presses (positive times) and releases (negative). */
function hits(tail, ...events) {
  const dancer = new Dancer(
    [
      {
        seconds: 10,
        column: 0,
        division: 1,
        head: 0,
        tail: tail && { seconds: 12, index: 1, is_roll: tail === "roll" },
      },
    ],
    () => {},
  );
  for (const time of events) dancer[time > 0 ? "press" : "release"](0, Math.abs(time));
  dancer.advance(20);
  return dancer.hits;
}

test("a tap is a hit within 180 ms either way", () => {
  assert.deepEqual(
    [9.81, 9.83, 10.17, 10.19].flatMap((time) => hits(null, time)),
    [false, true, true, false],
  );
});

test("a hold survives 250 ms released", () => {
  assert.deepEqual(hits("hold", 10, -11, 11.24), [true, true]);
  assert.deepEqual(hits("hold", 10, -11, 11.26), [true, false]);
  assert.deepEqual(hits("hold", 10, -11.76), [true, true]);
  assert.deepEqual(hits("hold", 10.3), [false, false]);
});

test("a roll needs a step every 500 ms", () => {
  assert.deepEqual(hits("roll", 10, 10.49, 10.98, 11.47, 11.6), [true, true]);
  assert.deepEqual(hits("roll", 10, 10.51, 10.98, 11.47, 11.6), [true, false]);
  assert.deepEqual(hits("roll", 10), [true, false]);
  assert.deepEqual(
    hits("roll", 10, 10.4, 9.9, 10.8, 11.2, 11.6),
    [true, true],
    "a count-in goes back",
  );
});
