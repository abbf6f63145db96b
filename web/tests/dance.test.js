import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  beginDance,
  chooseShortSong,
  dance,
  EASY,
  endSong,
  HARD,
  keyboard,
  SONG,
  silence,
  takeSteps,
} from "./dancing.js";
import {
  CORRIDOR,
  click,
  eventually,
  Folder,
  launch,
  open,
  press,
  SOLUTION,
  secondTab,
  shows,
} from "./harness.js";
import { controlTime, moveTo, skip } from "./page-time.js";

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
  await beginDance(page);
  await takeSteps(page, [keyboard(page), [EASY[0]]]);
  await shows(page, "Batch", "Commands 1–3: ✓ safe");
  await moveTo(page, 2.8);
  await shows(page, "Batch", "Commands 4–5: 2 chances left");
  await takeSteps(page, [keyboard(page), [EASY[6]]]);
  await shows(page, "Command", /Astray/);
  await takeSteps(page, [keyboard(page), EASY.slice(7)]);
  await endSong(page);
  await shows(page, "Notes hit", /3 of 9/);
  await shows(page, "Commands randomised", /2 of 7/);
  await shows(page, "Replaced commands", /(?=.*Command 4: )(?=.*Command 5: )/s);
  const verdict = await page.getByLabel("Verdict", { exact: true }).innerText();
  const replaced = await page.getByLabel("Replaced commands").innerText();
  assert.equal(replaced.includes("spoiled the run"), verdict.includes("Not solved"));
  await click(page, "Open this run in the debugger");
  await shows(page, "Robot", /Step 7 of 7/);
  await eventually(() => page.locator(".cm-lintRange-error").count(), 2);
  await shows(page, "Verdict", verdict);
  await click(page, "Command 4");
  await shows(page, "Robot", /Step 4 of 7/);
  assert.match(
    await page.getByRole("textbox", { name: "Program" }).innerText(),
    /^TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\n\w+\n\w+\nDROP\nDROP/,
  );
  assert.equal(folder.read("Outputs/a.out"), SOLUTION);
});

test("a dance needs no server, waits through a reload, and is stored once", async (t) => {
  const { folder, page } = await stage(t);
  await beginDance(page);
  await folder.stop();
  await takeSteps(page, [keyboard(page), [EASY[0], EASY[6]]]);
  await shows(page, "Command", /Astray/);
  await takeSteps(page, [keyboard(page), EASY.slice(7)]);
  await endSong(page);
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
      index: 1,
      connected: true,
      timestamp: 0,
      buttons: [{ pressed: false }],
      axes: [0.004, 1.286],
    };
    window.pads = [null, pad];
    navigator.getGamepads = () => pads;
    window.setPanel = async (column, isDown) => {
      if (column === 0) pad.buttons[0].pressed = isDown;
      else if (column === 1) pad.axes[0] = isDown ? 1 : 0.004;
      else pad.axes[1] = isDown ? [-1, -3 / 7][column - 2] : 1.286;
      pad.timestamp = performance.now();
      // Timers fire in order, so the page has looked at the pad by then.
      await new Promise((resume) => setTimeout(resume, 10));
    };
  });
}

test("a pad is bound by pressing, is remembered, works the menu and dances", async (t) => {
  const { page } = await stage(t, plugInPad);
  const pad = (column, isDown) =>
    page.evaluate(([column, isDown]) => setPanel(column, isDown), [column, isDown]);
  const stepOn = async (...columns) => {
    for (const column of columns) {
      await page.evaluate(async (column) => {
        // A screen that has just opened must first see the pad at rest.
        for (const isDown of [false, true, false]) await setPanel(column, isDown);
        await new Promise(requestAnimationFrame);
      }, column);
    }
  };
  await controlTime(page);
  await click(page, "Pads, keys");
  await click(page, "Set player 1");
  await stepOn(0, 1, 2, 3, 0);
  await page.getByRole("heading", { name: "Test the pads" }).waitFor();
  await Promise.all([pad(0, true), pad(3, true)]);
  await shows(page, "Pad 1", /left \+ right: ✓ works\s+down \+ up: jump/);

  await page.reload();
  await shows(page, "Chosen song", /=Short/);
  // To another song and back, over to the button, up to the difficulty, and down again.
  await stepOn(1, 2, 3, 2, 3, 1, 3);
  await takeSteps(page, [pad, HARD]);
  await moveTo(page, 60);
  await shows(page, "Notes hit", /6 of 6/);

  // The dancer has not noticed the end.
  for (let round = 0; round < 4; round++) {
    await moveTo(page, 61 + round);
    await stepOn(1, 3, 2, 3);
  }
  await shows(page, "Notes hit", /6 of 6/);
  await skip(page, 1.6);
  await stepOn(1, 3);
  await shows(page, "Chosen song", /your best: 100%/);
});

test("unplugging the first of two like pads leaves the second with its player", async (t) => {
  const { page } = await stage(t, (page) =>
    page.addInitScript(() => {
      window.pads = [0, 1].map((index) => ({
        id: "Mat",
        index,
        connected: true,
        timestamp: 0,
        buttons: [{ pressed: false }],
        axes: [],
      }));
      navigator.getGamepads = () => pads;
      const controls = (number) => ({
        keys: {},
        pad: { left: { kind: "button", pad: `Mat #${number}`, index: 0 } },
      });
      localStorage.setItem("eralk.dance.controls", JSON.stringify([1, 2].map(controls)));
    }),
  );
  await click(page, "Pads, keys");
  await click(page, "Test the pads");
  await page.evaluate(() => {
    pads[0] = null;
    pads[1].buttons[0].pressed = true;
  });
  const lit = (player) => page.getByLabel(`Pad ${player}`).locator(".lit").count();
  await eventually(() => lit(2), 1);
  assert.equal(await lit(1), 0);
});

test("the other player's key is taken only when asked twice, and is named as it types", async (t) => {
  const { page } = await stage(t);
  await click(page, "Pads, keys");
  await click(page, "Set player 1");
  const pressAzertyQ = () =>
    page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyA", key: "q" })));
  await pressAzertyQ();
  await page.getByText("Player 2 uses Q. Press it again").waitFor();
  await shows(page, "Prompt", /left$/);
  await pressAzertyQ();
  await shows(page, "Prompt", /down$/);
});

test("the picker orders and searches songs, and offers the nearest difficulty", async (t) => {
  const chart = (difficulty, meter) =>
    `#NOTES:dance-single::${difficulty}:${meter}::1000${",1000".repeat(44)};`;
  const { page } = await stage(t, undefined, {
    "Songs/Z/1/a.sm": `#TITLE:Ådagio;#BPMS:0=120,20=240,999=1;${chart("Challenge", 11)}${chart("Hard", 8)}${chart("Medium", 5)}`,
    "Songs/Z/1/a.wav": silence(1),
  });
  const titles = () => page.getByLabel("Songs").locator("b").allInnerTexts();
  assert.deepEqual(await titles(), [
    "=Short",
    "Ådagio",
    "Corner Pocket Circuit",
    "Left Turn Boogie",
    "Warm-up Lap",
  ]);
  const other = await secondTab(page);
  await shows(other, "Chosen song", /=Short/);
  await page.getByLabel("Songs").focus();
  await page.keyboard.type("adag");
  await shows(page, "Chosen song", /Ådagio\s+0:50 · 120–240 BPM · not danced yet/);
  assert.deepEqual(await titles(), ["Ådagio"]);
  const difficulty = page.getByLabel("Difficulty");
  assert.deepEqual(await difficulty.locator("option").allInnerTexts(), [
    "Medium 5",
    "Hard 8",
    "Challenge 11",
  ]);
  assert.equal(await difficulty.inputValue(), "0");

  await difficulty.selectOption("Hard 8");
  await eventually(() => other.getByLabel("Difficulty").inputValue(), "1");
  await other.getByLabel("Players").selectOption({ index: 1 });
  await eventually(() => page.getByLabel("Player 1").inputValue(), "1");
});

test("it opens on a puzzle that has a program, and the progress of a long one keeps moving", async (t) => {
  const { folder, page } = await stage(t, undefined, {
    "Inputs/b.in": CORRIDOR,
    "Outputs/a.out": "NOP\n".repeat(50_000),
  });
  await page.goto(`${folder.url}#dance/b`);
  await click(page, "Dance!");
  await shows(page, "Command", /NOP|Astray/);
  await page.waitForFunction(() => document.querySelector(".now progress").value > 0);
  const times = await page.evaluate(async () => {
    const times = [];
    while (times.length < 10) {
      await new Promise((resume) => setTimeout(resume, 100));
      times.push(document.querySelector(".now progress").value);
    }
    return times;
  });
  assert.ok(times.every((time) => time > 0) && times.at(-1) > times[0], times.join());
});

test("a frame that follows a stall runs no batch whose note was missed meanwhile", async (t) => {
  const { page } = await stage(t, undefined, { "Outputs/a.out": "NOP" });
  await beginDance(page);
  await moveTo(page, 0.9);
  const shown = await page.evaluate(async () => {
    const command = document.querySelector("[aria-label=Command]");
    const shown = new Set([command.textContent]);
    const everything = { subtree: true, characterData: true, childList: true };
    new MutationObserver(() => shown.add(command.textContent)).observe(command, everything);
    const request = requestAnimationFrame;
    await new Promise((moved) => {
      window.requestAnimationFrame = (draw) => {
        window.requestAnimationFrame = request;
        request(() => moved(time.moveTo(1.3)));
        return request(draw);
      };
    });
    return [...shown];
  });
  assert.deepEqual(shown, ["Ready"]);
});

test("Back asks before it drops a dance, and Esc pauses and resumes", async (t) => {
  const { page } = await stage(t);
  await click(page, "Dance!");
  await page.getByRole("timer").waitFor();
  await page.evaluate(() => history.back());
  await page.getByText("To leave, give up the dance").waitFor();
  await press(page, "Escape");
  await page.getByRole("timer").waitFor();
  await press(page, "Escape");
  await page.getByText("Take a breath").waitFor();
  await click(page, "Give up");
  await click(page, "Give up");
  await shows(page, "Chosen song", /=Short/);
});

test("a results.csv that cannot be written does not withhold the verdict", async (t) => {
  const { page } = await stage(t, undefined, { "results.csv/in the way": "" });
  await dance(page, [keyboard(page), EASY]);
  await shows(page, "Verdict", /✓ Solved/);
  await shows(page, "Stored", /results\.csv/);
});

test("a browser without Ogg says so before the dance", async (t) => {
  const withoutOgg = (page) =>
    page.addInitScript(() => {
      HTMLMediaElement.prototype.canPlayType = (type) => (type.includes("ogg") ? "" : "maybe");
    });
  const { page } = await stage(t, withoutOgg, {
    "Songs/Pack/Vorbis/a.sm": "#NOTES:dance-single::Easy:1::1000;",
    "Songs/Pack/Vorbis/a.ogg": silence(1),
  });
  await page.getByRole("option", { name: "Vorbis" }).click();
  await page.getByText(/cannot play \.ogg files.*convert its audio to MP3/s).waitFor();
  assert.ok(await page.getByRole("button", { name: "Dance!" }).isDisabled());
});

test("losing focus or a pad pauses the song, and nothing is missed meanwhile", async (t) => {
  const { page } = await stage(t);
  await beginDance(page);
  for (const [event, reason] of [
    ["blur", "lost focus"],
    ["gamepaddisconnected", "unplugged"],
  ]) {
    await page.getByRole("timer").waitFor();
    await page.evaluate((event) => dispatchEvent(new Event(event)), event);
    await page.getByText(reason).waitFor();
    await skip(page, 10);
    await click(page, "Go on");
  }
  await takeSteps(page, [keyboard(page), EASY]);
  await endSong(page);
  await shows(page, "Notes hit", /9 of 9/);
});

test("the measured audio delay is remembered", async (t) => {
  const { page } = await stage(t, controlTime);
  await click(page, "Pads, keys");
  await click(page, "Measure");
  for (let beat = 0; beat < 12; beat++) {
    await moveTo(page, 0.6 * beat + 0.3);
    await page.keyboard.press("ArrowUp");
  }
  await shows(page, "Prompt", "Saved: 300 ms");
  await page.reload();
  await chooseShortSong(page);
  await click(page, "Pads, keys");
  const delay = page.getByLabel("Audio delay", { exact: true });
  await eventually(() => delay.evaluate((menu) => menu.selectedOptions[0].text), /^300 ms/);
});

test("bad songs are listed with their causes and spoil nothing", async (t) => {
  const chart = (music) =>
    `#MUSIC:${music};#BPMS:0=60;#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Oni;#NOTES:1000;`;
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
    "Songs/Pack/Comma/a.sm": "#BPMS:0,0=90,5;#NOTES:dance-single::Easy:1::1000;",
    "Songs/Pack/Comma/a.wav": silence(1),
    "Songs/Pack/Shared/a.ssc": chart("../short/Short.wav"),
  });
  const causes = {
    Cut: "may not play right: a.wav: it is damaged, or is no usual ogg, mp3 or wav",
    Comma: "may not play right: #BPMS:0,0=90,5 cannot be read.*",
    Empty: "cannot be danced: a.sm: the file has no #NOTES, so it holds no chart",
    Escape: "cannot be danced: it has no ogg, mp3 or wav file",
    Mines: "cannot be danced: a.sm has no dance-single chart with steps, the kind for four arrows",
    Quiet: "may not play right: a.wav: it holds no sound",
    Shared: "not danced yet",
    Noise: "may not play right: c.ogg: it is damaged, or is no usual ogg, mp3 or wav",
  };
  for (const [title, cause] of Object.entries(causes)) {
    await page.getByLabel("Search").fill(title);
    await shows(page, "Chosen song", new RegExp(`${title}.*${cause}$`, "s"));
    if (cause.startsWith("cannot"))
      await page.getByRole("button", { name: "Dance!", disabled: true }).waitFor();
  }
  const escaping = (await (await fetch(`${folder.url}api/songs`)).json()).songs.find(
    ({ title }) => title === "Escape",
  );
  assert.equal((await fetch(`${folder.url}api/songs/${escaping.id}/charts/0/audio`)).status, 422);
  await eventually(() => page.getByRole("alert").innerText(), /cannot play the song's audio/);
});

test("a pack inside a wrapping folder is found, and the terminal reports the scan", async (t) => {
  const { folder, page } = await stage(t, undefined, {
    "Songs/Download/Inner/Deep/a.sm": "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;",
    "Songs/Download/Inner/Deep/a.wav": silence(1),
    "Songs/Pack/Short/Backup/a.sm": "#NOTES:dance-single::Easy:1::1000;",
    "Songs/Download/Inner/Mute/a.sm": "#NOTES:dance-single::Easy:1::1000;",
  });
  await page.getByLabel("Search").fill("inner");
  await shows(page, "Chosen song", /^Download\/Inner\s+Deep/);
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
  await beginDance(page);
  await takeSteps(page, [keyboard(page), [0, 1, 2].map((column) => [2.5, column])]);
  const command = page.getByLabel("Command", { exact: true });
  for (let seconds = 2.6; seconds < 20 && (await command.innerText()) === "Ready"; seconds += 0.1) {
    await moveTo(page, seconds);
  }
  await shows(page, "Command", "TURN_RIGHT");
});
