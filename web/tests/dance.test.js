import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  chooseShortSong,
  dance,
  EASY,
  HARD,
  keyboard,
  SONG,
  silence,
  takeSteps,
} from "./dancing.js";
import { CORRIDOR, click, eventually, Folder, launch, open, SOLUTION, shows } from "./harness.js";

const browser = await launch();
after(() => browser.close());

async function stage(t, prepare, files = {}) {
  const folder = new Folder(t, {
    ...SONG,
    "Inputs/a.in": CORRIDOR,
    "Outputs/a.out": SOLUTION,
    ...files,
  });
  await folder.start("play --no-open --songs Songs");
  const page = await open(t, browser, `${folder.url}#dance/a`, prepare);
  await chooseShortSong(page);
  return { folder, page };
}

const rows = (folder) =>
  folder
    .read("results.csv")
    .split("\r\n")
    .map((row) => row.replace(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/, "TIME"));

test("a perfect run gives the plain verdict and a safe row of results", async (t) => {
  const { folder, page } = await stage(t);
  await page.getByLabel("Team").fill("=1+1, Žluťoučký kůň");
  await dance(page, [keyboard(page), EASY]);
  await shows(page, "Verdict", /✓ Solved/);
  await shows(page, "Notes hit", /9 of 9/);
  await shows(page, "Stored", /^Added/);
  assert.deepEqual(rows(folder), [
    "\ufefftimestamp,team_name,level_cleared,total_num_of_steps,played_num_of_steps,num_of_instructions,num_of_randomized_instructions,instance,song,difficulty",
    `TIME,"'=1+1, Žluťoučký kůň",true,9,9,7,0,a,'=Short,Easy`,
    "",
  ]);
});

test("missing a whole batch sends the robot astray, and the run opens in the debugger", async (t) => {
  const { folder, page } = await stage(t);
  // The batches have 3, 2 and 2 commands. Only the second loses all of its notes.
  const dancing = dance(page, [keyboard(page), [EASY[0], ...EASY.slice(6)]]);
  await shows(page, "Command", /Astray/);
  await dancing;
  await shows(page, "Notes hit", /3 of 9/);
  await shows(page, "Commands randomised", /2 of 7/);
  const verdict = await page.getByLabel("Verdict", { exact: true }).innerText();
  await click(page, "Open this run in the debugger");
  await shows(page, "Robot", /Step 7 of 7/);
  await shows(page, "Verdict", verdict);
  assert.match(
    await page.getByRole("textbox", { name: "Program" }).innerText(),
    /^TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\n\w+\n\w+\nDROP\nDROP/,
  );
  assert.equal(folder.read("Outputs/a.out"), SOLUTION);
});

test("a dance needs no server, waits through a reload, and is stored once", async (t) => {
  const { folder, page } = await stage(t);
  await click(page, "Dance!");
  await page.getByRole("timer").waitFor();
  await folder.stop();
  const dancing = takeSteps(page, [keyboard(page), [EASY[0], ...EASY.slice(6)]]);
  await shows(page, "Command", /Astray/);
  await dancing;
  await shows(page, "Commands randomised", /2 of 7/);
  await shows(page, "Stored", /waits in this browser/);
  await page.goto("about:blank");

  await folder.start();
  await page.route("**/results/*", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.goto(folder.url);
  await page.getByText("1 dance still to store").waitFor();
  await page.getByText("1 dance still to store").waitFor({ state: "detached" });
  assert.deepEqual(
    rows(folder)
      .slice(1)
      .map((row) => row.replace(/true|false/, "?")),
    ["TIME,,?,9,3,7,2,a,'=Short,Easy", ""],
  );
});

test("with two players on their own difficulties, either one's hit counts", async (t) => {
  const { folder, page } = await stage(t);
  await page.getByLabel("Players").selectOption({ index: 1 });
  await page.getByLabel("Player 2").selectOption("Hard 5");
  await dance(page, [keyboard(page, 0), EASY.slice(0, 2)], [keyboard(page, 1), HARD.slice(3)]);
  await shows(page, "Verdict", /✓ Solved/);
  await shows(page, "Stored", /^Added/);
  assert.equal(rows(folder)[1], "TIME,,true,15,5,7,0,a,'=Short,Easy+Hard");
});

/** A pad with left on a button, down on an axis, and up and right on a hat. */
function plugInPad(page) {
  return page.addInitScript(() => {
    const pad = {
      id: "Mat",
      connected: true,
      timestamp: 0,
      buttons: [{ pressed: false }],
      axes: [0.004, 1.286],
    };
    navigator.getGamepads = () => [null, pad];
    window.setPanel = (column, isDown) => {
      if (column === 0) pad.buttons[0].pressed = isDown;
      else if (column === 1) pad.axes[0] = isDown ? 1 : 0.004;
      else pad.axes[1] = isDown ? [-1, -3 / 7][column - 2] : 1.286;
      pad.timestamp = performance.now();
    };
  });
}

test("a pad is bound by pressing, is remembered, works the menu and dances", async (t) => {
  const { page } = await stage(t, plugInPad);
  const pad = (column, isDown) =>
    page.evaluate(([column, isDown]) => setPanel(column, isDown), [column, isDown]);
  const stepOn = async (...columns) => {
    for (const isDown of columns.flatMap((column) => [
      [column, true],
      [column, false],
    ])) {
      await page.waitForTimeout(60);
      await pad(...isDown);
    }
  };
  await click(page, "Pads, keys");
  await click(page, "Set player 1");
  await stepOn(0, 1, 2, 3, 0);
  await page.getByRole("heading", { name: "Test the pads" }).waitFor();
  await Promise.all([pad(0, true), pad(3, true)]);
  await shows(page, "Pad 1", /left \+ right: ✓ works\s+down \+ up: jump/);

  await page.reload();
  await page.getByLabel("Pack", { exact: true }).waitFor();
  await page.waitForTimeout(500);
  // From the button up past Team, Song delay and Scroll speed, to Difficulty; then back down.
  await stepOn(2, 2, 2, 2, 3, 1, 1, 1, 1, 3);
  await takeSteps(page, [pad, HARD]);
  await shows(page, "Notes hit", /6 of 6/);
});

test("losing focus or a pad pauses the song, and nothing is missed meanwhile", async (t) => {
  const { page } = await stage(t);
  await click(page, "Dance!");
  for (const [event, reason] of [
    ["blur", "lost focus"],
    ["gamepaddisconnected", "unplugged"],
  ]) {
    await page.getByRole("timer").waitFor();
    await page.evaluate((event) => dispatchEvent(new Event(event)), event);
    await page.getByText(reason).waitFor();
    await page.waitForTimeout(2000);
    await click(page, "Go on");
  }
  await takeSteps(page, [keyboard(page), EASY]);
  await shows(page, "Notes hit", /9 of 9/);
});

test("the measured audio delay is remembered", async (t) => {
  const { page } = await stage(t, (page) =>
    page.addInitScript(() => {
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) {
        const { contextTime, performanceTime } = this.context.getOutputTimestamp();
        window.firstTick ??= performance.timeOrigin + performanceTime + (when - contextTime) * 1000;
        start.call(this, when);
      };
    }),
  );
  await click(page, "Pads, keys");
  await click(page, "Measure");
  const first = await (await page.waitForFunction(() => window.firstTick)).jsonValue();
  for (let beat = 0; beat < 12; beat++) {
    await page.waitForTimeout(first + 600 * beat + 300 - Date.now());
    await page.keyboard.press("ArrowUp");
  }
  await shows(page, "Prompt", /Saved: (2[6-9]|3[0-9])\d ms/);
  await page.reload();
  await chooseShortSong(page);
  await click(page, "Pads, keys");
  assert.match(
    await page
      .getByLabel("Audio delay", { exact: true })
      .evaluate((menu) => menu.selectedOptions[0].text),
    /^[23]\d\d ms/,
  );
});

test("bad songs are listed with their causes and spoil nothing", async (t) => {
  const chart = (music) =>
    `#MUSIC:${music};#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Oni;#NOTES:1000;`;
  const { folder, page } = await stage(t, undefined, {
    "Songs/Pack/Cut/a.ssc": chart(""),
    "Songs/Pack/Cut/a.wav": silence(1).subarray(0, 30),
    "Songs/Pack/Empty/a.sm": "\xff junk",
    "Songs/Pack/Escape/a.ssc": chart("../../../secret.wav"),
    "secret.wav": "secret",
    "Songs/Pack/Mines/a.sm": "#NOTES:dance-single::Easy:1::M000;",
    "Songs/Pack/Noise/a.sm": "",
    "Songs/Pack/Noise/b.SSC": chart(""),
    "Songs/Pack/Noise/c.ogg": "not audio",
    "Songs/Pack/Quiet/a.ssc": chart(""),
    "Songs/Pack/Quiet/a.wav": silence(0),
    "Songs/Pack/Shared/a.ssc": chart("../short/Short.wav"),
  });
  const songs = page.getByLabel("Song", { exact: true });
  assert.deepEqual(await songs.locator("option").allInnerTexts(), [
    "⚠ Cut: a.wav: it is damaged, or is no usual ogg, mp3 or wav",
    "⚠ Empty: a.sm: the file has no #NOTES, so it holds no chart",
    "⚠ Escape: it has no ogg, mp3 or wav file",
    "⚠ Mines: a.sm has no dance-single chart with steps, the kind for four arrows",
    "⚠ Noise: c.ogg: it is damaged, or is no usual ogg, mp3 or wav",
    "⚠ Quiet: a.wav: it holds no sound",
    "Shared",
    "=Short",
  ]);
  const escaping = (await (await fetch(`${folder.url}api/songs`)).json()).songs.find(
    ({ title }) => title === "Escape",
  );
  assert.equal((await fetch(`${folder.url}api/songs/${escaping.id}/charts/0/audio`)).status, 422);
  await songs.selectOption({ index: 1 });
  await page.getByRole("button", { name: "Dance!", disabled: true }).waitFor();
  await songs.selectOption({ index: 4 });
  await page.getByText("This song may not play: c.ogg").waitFor();
  await click(page, "Dance!");
  await eventually(() => page.getByRole("alert").innerText(), /cannot play the song's audio/);
});

test("a pack inside a wrapping folder is found, and the terminal reports the scan", async (t) => {
  const { folder, page } = await stage(t, undefined, {
    "Songs/Download/Inner/Deep/a.sm": "#NOTES:dance-single::Easy:1::1000;",
    "Songs/Download/Inner/Deep/a.wav": silence(1),
    "Songs/Pack/Short/Backup/a.sm": "#NOTES:dance-single::Easy:1::1000;",
    "Songs/Download/Inner/Mute/a.sm": "#NOTES:dance-single::Easy:1::1000;",
  });
  await page.getByLabel("Pack", { exact: true }).selectOption("Download/Inner");
  const songs = page.getByLabel("Song", { exact: true }).locator("option");
  await eventually(() => songs.first().innerText(), "Deep");
  await eventually(
    () => folder.log,
    /found 3 songs in Songs\n {2}"Mute" in "Download\/Inner": it has no ogg/,
  );
});

test("a built-in song plays with no songs folder", async (t) => {
  const folder = await new Folder(t, {
    "Inputs/a.in": CORRIDOR,
    "Outputs/a.out": SOLUTION,
  }).start();
  const page = await open(t, browser, `${folder.url}#dance/a`);
  await page.getByLabel("Difficulty").waitFor();
  await dance(page, [keyboard(page), [0, 1, 2].map((column) => [2.5, column])]);
  await shows(page, "Command", "TURN_RIGHT");
});
