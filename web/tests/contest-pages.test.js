import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { Contest, logIn, PROBLEMS } from "./contest.js";
import { chooseShortSong, dance, EASY, keyboard, takeSteps } from "./dancing.js";
import {
  click,
  countEditors,
  eventually,
  follow,
  launch,
  open,
  press,
  programText,
  secondTab,
  shows,
} from "./harness.js";
import { proxyTo } from "./hosts.js";

const browser = await launch();
after(() => browser.close());

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return fs.readFileSync(await file.path(), "utf8");
}

test("a small contest, from login to the exported results", async (t) => {
  const contest = await new Contest(t, "=1+1").start();
  const [organiser, team, projector] = await Promise.all(
    ["", "", "#scoreboard"].map((screen) => open(t, browser, contest.url + screen)),
  );

  await logIn(organiser, "wrong");
  await organiser.getByText("needs a valid token").waitFor();
  await logIn(organiser, contest.tokens.organiser);
  await organiser.getByLabel("New team's name").fill("<b>kůň</b>");
  await click(organiser, "Add the team");
  await organiser.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(organiser, "Copy");
  await logIn(team, await organiser.evaluate(() => navigator.clipboard.readText()));
  await click(organiser, "Close");

  // By hand, in the debugger. The draft outlives a reload.
  await click(team, "Get your input");
  await follow(team, "Open in the debugger");
  await shows(team, "Robot", /Step 0/);
  await press(team, "ArrowLeft e ArrowLeft e ArrowLeft e ArrowLeft e");
  await team.reload();
  await shows(team, "Verdict", /✓ Solved/);
  await click(team, "Submit");
  await shows(team, "Receipt", /10 points/);

  // With a solver, against the clock: a pasted failure, then a file.
  await follow(team, "sort");
  await click(team, "Get your input");
  await shows(team, "Input", /Valid for [45]:\d\d/);
  const program = contest.run("solve -", await download(team, "Download"));
  await team.getByLabel("Pasted program").fill("nop");
  await click(team, "Submit");
  await shows(team, "Verdict", /The robot ends at \(17,2\)/);
  await team.getByLabel("Program file").setInputFiles({
    name: "a.out",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${program}`, "utf16le"),
  });
  await click(team, "Submit");
  await shows(team, "Submissions", /✓ Solved.*✗ The robot ends/s);

  await follow(team, /^Dance$/);
  await chooseShortSong(team);
  await dance(team, [keyboard(team), EASY]);
  await team.getByText("counts once an organiser confirms it").waitFor();
  await click(team, "Open this run");
  await shows(team, "Robot", /Step 8 of 8/);

  await follow(organiser, "Submissions");
  await follow(organiser, "Replay");
  await shows(organiser, "Verdict", /✓ Solved/);
  await follow(organiser, "Dances");
  await click(organiser, "Confirm");
  await eventually(
    () => projector.locator("tbody").innerText(),
    /^1\s+<b>kůň<\/b>\s+55\s+✓ in 8\s+★ 100%\s+✓ in \d+\s+2\s+=1\+1\s+0/,
  );

  await click(organiser, "Make this browser a dance station");
  await follow(organiser, "Teams");
  const rows = (await download(organiser, "Export")).split("\r\n");
  assert.match(rows[1], /^1,<b>kůň<\/b>,55,[\d :-]+,15,[\d :-]+,8,true,9,9,40,/);
  assert.equal(rows[2], "2,'=1+1,0,,,,,,,,,,,,,");
  await click(organiser, "Log out");
  await logIn(organiser, contest.tokens["=1+1"]);
  await organiser.getByRole("button", { name: "Get your input" }).waitFor();
  await organiser.getByText("Dance station 1").waitFor();
});

test("a dance's results open that dance, though a teammate has danced since", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("alpha", "walk");
  const page = await open(t, browser, `${contest.url}#dance`);
  await logIn(page, contest.tokens.alpha);
  await chooseShortSong(page);
  await dance(page, [keyboard(page), EASY]);
  await shows(page, "Notes hit", /of 9/);
  const teammate = await contest.beginDance("alpha", "walk");
  const reply = await contest.call("alpha", `POST dances/${teammate.id}/finish`, teammate.hits);
  assert.equal(reply.json.stored_as, 2);
  await click(page, "Open this run");
  assert.match(page.url(), /#replay\/dance\/1$/);
});

/** Alpha's debugger on a problem in two tabs, once both show the robot's line. */
async function twoTabs(t, contest, problem, robot) {
  const page = await open(t, browser, `${contest.url}#problems/${problem}/debug`);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", robot);
  const other = await secondTab(page);
  await shows(other, "Robot", robot);
  return [page, other];
}

test("a team's text outlives a new input, and two tabs share it", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/sort/input");
  const [page, other] = await twoTabs(t, contest, "sort", /Step 0/);
  await press(page, "n n");
  await shows(other, "Robot", /Step 2 of 2/);
  await contest.call("alpha", "POST problems/sort/input?new=true");
  await page.getByText("Your team has a new input").waitFor();
  await shows(page, "Robot", /Step 2 of 2/);
});

test("two tabs share a long text too", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/walk/input");
  await contest.call("alpha", "POST problems/walk/submissions", "NOP\n".repeat(60_000));
  const [page, other] = await twoTabs(t, contest, "walk", /of 60000/);
  for (const commands of [60_001, 60_002]) {
    await press(page, "n");
    await shows(other, "Robot", new RegExp(`of ${commands}`));
  }
});

test("inputs and submitting are offered only while the contest runs", async (t) => {
  const contest = await new Contest(t, "alpha", `start = 2999-01-01 00:00:00${PROBLEMS}`).start();
  const page = await open(t, browser, `${contest.url}#problems/sort`);
  const offers = () => page.locator("main button:enabled").allInnerTexts();
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Input", /once the contest starts/);
  assert.deepEqual(await offers(), []);

  contest.write("camp/contest.toml", PROBLEMS);
  await click(page, "Get your input");
  await shows(page, "Input", /Valid for/);
  assert.deepEqual(await offers(), ["Replace it", "Submit"]);

  contest.write("camp/contest.toml", `end = 2001-01-01 00:00:00${PROBLEMS}`);
  await shows(page, "Input", /The contest is over/);
  assert.deepEqual(await offers(), []);
  await follow(page, "Open in the debugger");
  assert.ok(await page.getByRole("button", { name: "Submit" }).isDisabled());
  await follow(page, "walk");
  await shows(page, "Input", /The contest is over/);
  assert.deepEqual(await offers(), []);
});

test("a debugger that is left lets go of its editor", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/walk/input");
  const page = await open(t, browser, `${contest.url}#problems/walk/debug`, countEditors);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0/);
  assert.equal(await page.evaluate("editors"), 1);
  await follow(page, "The problem");
  await eventually(() => page.evaluate("editors"), 0);
});

test("a team's draft of format 1 comes back", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/walk/input");
  const page = await open(t, browser, `${contest.url}#problems/walk/debug`);
  await page.evaluate(() =>
    localStorage.setItem("eralk.draft.contest/1/walk", '{"text":"DROP\\nNOP","base":"5"}'),
  );
  await logIn(page, contest.tokens.alpha);
  await eventually(() => programText(page), "DROP\nNOP");
  await page.getByText("Your team has a new input").waitFor();
});

test("behind a proxy at a subpath, a dance outlives a restart and a lost reply, and is stored once", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("alpha", "walk");
  const proxy = await proxyTo(t, contest.url);
  const page = await open(t, browser, `${proxy.url}#dance`);
  await logIn(page, contest.tokens.alpha);
  await chooseShortSong(page);
  await click(page, "Dance!");
  await page.getByRole("timer").waitFor();
  await contest.stop();
  await takeSteps(page, [keyboard(page), EASY.slice(0, 4)]);
  await shows(page, "Stored", /waits in this browser/);
  const randomised = await page.getByLabel("Commands randomised").innerText();
  const verdict = await page.getByLabel("Verdict", { exact: true }).innerText();
  proxy.loses = /finish/;
  await contest.start();
  await shows(page, "Stored", /It is stored/);
  assert.equal(proxy.loses, null);
  const dances = (await contest.call("alpha", "GET dances")).json;
  assert.deepEqual(
    dances.map((dance) => dance.randomised),
    [Number.parseInt(randomised, 10)],
  );
  await click(page, "Open this run");
  await shows(page, "Robot", /Step 8 of 8/);
  await shows(page, "Verdict", verdict);
  await click(page, "Log out");
  await page.getByLabel("Token", { exact: true }).waitFor();
});

test("logging out while the server is away says so, and throws nothing", async (t) => {
  const contest = await new Contest(t).start();
  const page = await open(t, browser, contest.url);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Input", /Your input/);
  await contest.stop();
  await click(page, "Log out");
  await page.getByText("⚠ The server does not answer").waitFor();
});
