const cleanups = [];

/** Stands in for a test, so that the tests' harness can be used. */
export const context = { after: (cleanup) => cleanups.unshift(cleanup) };

export async function cleanUp() {
  for (const cleanup of cleanups) await cleanup();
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
