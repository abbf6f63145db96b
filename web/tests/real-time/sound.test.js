// The song clock against a real sound device, whose output is listened to.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseShortSong, EASY, keyboard, movesOf, SONG } from "../dancing.js";
import {
  CORRIDOR,
  click,
  Folder,
  launch,
  launchFirefox,
  open,
  SOLUTION,
  shows,
  startSink,
} from "../harness.js";

const RATE = 8000;
/** The sink's own buffers, and the listener's, are in this too. A step is a hit within 180 ms. */
const MOST_ERROR_MS = 45;

/** The short song, with a beep at 4 s. */
function songWithBeep() {
  const wav = Buffer.from(SONG["Songs/Pack/Short/short.wav"]);
  for (let sample = 0; sample < 400; sample++)
    wav[44 + 4 * RATE + sample] = sample % 8 < 4 ? 255 : 0;
  return { ...SONG, "Songs/Pack/Short/short.wav": wav };
}

/** Gives the way to learn when the sink last began to play a loud sound. */
function listen(t, env) {
  const recorder = spawn(
    "parec",
    ["-d", "null.monitor", "--format=u8", `--rate=${RATE}`, "--channels=1", "--latency-msec=5"],
    { env },
  );
  t.after(() => recorder.kill());
  let samples = 0;
  let lastLoud = Number.NEGATIVE_INFINITY;
  let onset;
  // Sound may be passed on late but never early, so the earliest estimate of its start is the true one.
  let start = Number.POSITIVE_INFINITY;
  const starts = [];
  recorder.stdout.on("data", (chunk) => {
    for (const level of chunk) {
      if (Math.abs(level - 128) > 70) {
        if (samples - lastLoud > RATE) onset = samples;
        lastLoud = samples;
      }
      samples++;
    }
    starts.push([samples, Date.now() - (samples / RATE) * 1000]);
  });
  return () => {
    for (const [at, estimate] of starts)
      if (Math.abs(at - onset) < RATE / 2) start = Math.min(start, estimate);
    return start + (onset / RATE) * 1000;
  };
}

/** Waits for the song to start, and presses real keys in time with it. */
async function danceInRealTime(page) {
  const started = await page.waitForFunction(() => {
    const seconds = document.querySelector(".now progress")?.value;
    return seconds > 0 && Date.now() - seconds * 1000;
  });
  const zero = await started.jsonValue();
  const inTime = ([seconds, move]) => sleep(zero + seconds * 1000 - Date.now()).then(move);
  await Promise.all(movesOf([keyboard(page), EASY]).map(inTime));
}

const BROWSERS = {
  Chromium: (sink) => launch({ sink }),
  Firefox: (sink) => launchFirefox(undefined, sink),
};

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`in ${name}, a first dance on an idle device is in time with what is heard`, async (t) => {
    const files = { ...songWithBeep(), "Inputs/a.in": CORRIDOR, "Outputs/a.out": SOLUTION };
    const folder = await new Folder(t, files).start("play --no-open --songs Songs");
    const sink = await startSink();
    const browser = await start(sink);
    const page = await open(t, browser, `${folder.url}#dance/a`);
    t.after(() => browser.close().then(sink.stop));
    await chooseShortSong(page);
    await click(page, "Dance!");
    await page.getByRole("timer").waitFor();
    // Only now, since a listener would have kept the device awake.
    const beepHeardAt = listen(t, sink.env);
    const dancing = danceInRealTime(page);
    const zeros = await page.evaluate(async () => {
      const zeros = [];
      const bar = document.querySelector(".now progress");
      while (bar.value < 5) {
        await new Promise(requestAnimationFrame);
        if (bar.value > 3) zeros.push(Date.now() - bar.value * 1000);
      }
      return zeros.sort((a, b) => a - b);
    });
    await dancing;
    await shows(page, "Notes hit", /9 of 9/);
    const [low, middle, high] = [0.1, 0.5, 0.75].map(
      (share) => zeros[Math.floor(share * zeros.length)],
    );
    const error = middle + 4000 - beepHeardAt();
    t.diagnostic(
      `the clock is ${error.toFixed(0)} ms behind the sound, and spreads by ${(high - low).toFixed(1)} ms`,
    );
    assert.ok(Math.abs(error) < MOST_ERROR_MS && high - low < 10);
  });
}
