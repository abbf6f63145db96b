import { ERALK } from "../tests/harness.js";

const cleanups = [];

/** Stands in for a test, so that the tests' harness can be used. */
export const context = { after: (cleanup) => cleanups.unshift(cleanup) };

/** The same, for what outlives every round. */
export const lasting = { after: (cleanup) => process.once("beforeExit", cleanup) };

export async function cleanUp() {
  for (const cleanup of cleanups.splice(0)) await cleanup();
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];
}

export function heading() {
  console.log("| what | median | worst |\n| --- | --- | --- |");
}

export function report(what, times) {
  console.log(
    `| ${what} | ${percentile(times, 50).toFixed(1)} ms | ${percentile(times, 100).toFixed(1)} ms |`,
  );
}

export async function repeat(count, measure) {
  const times = [];
  for (let round = 0; round < count; round++) times.push(await measure(round));
  return times;
}

/** How many milliseconds some work takes. */
export async function time(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/**
 * Prints a table of what `measure(eralk, note)` notes. If BASELINE names another build of Eralk, the
 * two take turns, and each row says what share of that build's time this one takes.
 */
export async function compare(rounds, measure) {
  const builds = [ERALK, process.env.BASELINE].filter(Boolean);
  const tables = builds.map(() => new Map());
  for (let round = 0; round < rounds; round++) {
    // Neither always goes first, since each may be slowed by what the other left behind.
    for (const [index, eralk] of round % 2 ? [...builds.entries()].reverse() : builds.entries()) {
      const table = tables[index];
      await measure(eralk, (what, times) => table.set(what, (table.get(what) ?? []).concat(times)));
      await cleanUp();
    }
  }
  const [own, baseline] = tables;
  const headings = ["what", "median", "worst", ...(baseline ? ["baseline's median", "ratio"] : [])];
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
  print(headings);
  print(headings.map(() => "---"));
  for (const [what, times] of own) {
    const median = percentile(times, 50);
    const before = baseline?.has(what) ? percentile(baseline.get(what), 50) : undefined;
    const versus = before ? [ms(before), (median / before).toFixed(2)] : ["", ""];
    print([what, ms(median), ms(percentile(times, 100)), ...(baseline ? versus : [])]);
  }
}
