// Puts a page's clocks in the test's hands, so that a busy machine cannot make a step late.

/** Time runs as usual until a song or the metronome starts. Then it stands until it is moved. */
export async function controlTime(page) {
  await page.addInitScript(install);
  await page.evaluate(install);
}

function install() {
  if (window.time) return;
  const real = performance.now.bind(performance);
  let [ahead, standsAt, zero] = [0, null, null];
  const now = () => standsAt ?? real() + ahead;
  performance.now = now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: now });
  Object.defineProperties(AudioContext.prototype, {
    currentTime: { get: () => now() / 1000 },
    outputLatency: { value: 0 },
    getOutputTimestamp: { value: () => ({ contextTime: now() / 1000, performanceTime: now() }) },
  });
  // A song is started after the ticks of its count-in, and so has the last word.
  OscillatorNode.prototype.start = (when) => {
    if (standsAt === null) [standsAt, zero] = [now(), when];
  };
  OscillatorNode.prototype.stop = () => {};
  AudioBufferSourceNode.prototype.start = (when, offset) => {
    [standsAt, zero] = [now(), when - offset];
  };
  window.time = {
    isStanding: () => standsAt !== null,
    async moveTo(seconds) {
      standsAt = (zero + seconds) * 1000;
      // Timers fire in order, so the page's shorter ones have all seen the new time by then.
      await new Promise((resume) => setTimeout(resume, 15));
      await new Promise(requestAnimationFrame);
    },
    run(skipped) {
      [ahead, standsAt] = [now() - real() + skipped * 1000, null];
    },
  };
}

/** Goes to a time in the song, or after the metronome's first tick, once that has started. */
export async function moveTo(page, seconds) {
  if (!(await page.evaluate(() => time.isStanding()))) {
    await page.waitForFunction(() => time.isStanding());
  }
  await page.evaluate((seconds) => time.moveTo(seconds), seconds);
}

/** Lets time run again, from this many seconds later. */
export function skip(page, seconds) {
  return page.evaluate((seconds) => time.run(seconds), seconds);
}
