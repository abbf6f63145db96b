import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { delayShownBy } from "../src/features/dance/calibrate.ts";
import { SongClock } from "../src/features/dance/clock.ts";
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

const SEEDED = { seed: 1, numRuns: 150 };
const between = (least, most) =>
  fc.integer({ min: least * 1000, max: most * 1000 }).map((it) => it / 1000);

/** From a beginner's chart to sixteenths at 150 beats a minute, with steps repeated on one arrow. */
const charts = between(0.1, 1).chain((gap) =>
  fc
    .array(fc.tuple(fc.constantFrom(1, 1, 2), fc.nat(3)), { minLength: 60, maxLength: 120 })
    .map((notes) => {
      let seconds = 2;
      return notes.map(([gaps, column], head) => {
        seconds += gaps * gap;
        return { seconds, column, division: 1, head, tail: null };
      });
    }),
);

function shareHit(arrows, steps) {
  const dancer = new Dancer(arrows, () => {});
  for (const [seconds, column] of steps.toSorted((a, b) => a[0] - b[0])) {
    dancer.press(column, seconds);
    dancer.release(column, seconds);
  }
  dancer.advance(1000);
  return dancer.hits.filter(Boolean).length / arrows.length;
}

test("drumming on all four keys hits under a fifth of the notes, at any rate from five a second", async () => {
  const phases = fc.array(between(0, 0.2), { minLength: 4, maxLength: 4 });
  const check = (arrows, rate, phases) => {
    const length = Math.ceil((arrows.at(-1).seconds + 1) * rate);
    const steps = phases.flatMap((phase, column) =>
      Array.from({ length }, (_, it) => [phase + it / rate, column]),
    );
    return shareHit(arrows, steps) < 0.2;
  };
  await fc.assert(fc.property(charts, between(5, 30), phases, check), SEEDED);
});

test("a dancer who is up to 100 ms off, with a stray step each second on a pad that bounces, loses nothing", async () => {
  const many = (what) => fc.array(what, { minLength: 250, maxLength: 250 });
  const check = (arrows, errors, strays) => {
    const steps = arrows.map(({ seconds, column }, index) => [seconds + errors[index], column]);
    const bounces = steps.map(([seconds, column]) => [seconds + 0.02, column]);
    const stumbles = strays.map(([within, column], second) => [second + within, column]);
    return shareHit(arrows, [...steps, ...bounces, ...stumbles]) === 1;
  };
  const strays = many(fc.tuple(between(0, 0.3), fc.nat(3)));
  await fc.assert(fc.property(charts, many(between(-0.1, 0.1)), strays, check), SEEDED);
});

test("a delay is measured only from steps that follow the ticks", () => {
  const twelve = (timeOf) => delayShownBy(Array.from({ length: 12 }, (_, step) => timeOf(step)));
  assert.equal(
    twelve((beat) => beat * 0.6 + 0.15 + [-0.03, 0, 0.03][beat % 3]),
    150,
  );
  for (const gap of [0.005, 0.09, 0.23, 0.7])
    assert.equal(
      twelve((step) => 0.1 + step * gap),
      null,
    );
});

test("the song clock is right in each way that browsers tell the time, and waits for a waking device", () => {
  // The sound is heard 40 ms after the context has made it, in buffers of 20 ms. It starts at 9 s.
  const made = (now) => Math.floor((now - 9000) / 20) * 0.02;
  const browsers = {
    chromium: (now) => ({
      currentTime: made(now) + 0.02,
      contextTime: made(now) - 0.04,
      performanceTime: 9000 + made(now) * 1000,
    }),
    firefox: (now) => ({
      currentTime: made(now),
      contextTime: made(now) - 0.04,
      performanceTime: now - 40,
    }),
  };
  for (const [name, read] of Object.entries(browsers)) {
    const clock = new SongClock();
    let settledAt;
    for (let now = 7000; now < 12_000; now += 4.3) {
      const waking = {
        currentTime: 0.02,
        contextTime: 0.01,
        performanceTime: name === "firefox" ? now : 0,
      };
      clock.add({ now, outputLatency: 0.04, ...(now < 9100 ? waking : read(now)) });
      if (!settledAt && clock.settle(now)) settledAt = now;
      if (settledAt)
        assert.ok(Math.abs(clock.heardAt(now) - (now - 9040) / 1000) < 0.004, `${name} at ${now}`);
    }
    assert.ok(settledAt > 9100 && settledAt < 10_000, name);
  }
});
