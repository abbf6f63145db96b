import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { Contest, logIn, PROBLEMS, SERVE, WALK } from "./contest.js";
import {
  beginDance,
  chooseShortSong,
  dance,
  EASY,
  endSong,
  keyboard,
  takeSteps,
} from "./dancing.js";
import {
  CORRIDOR,
  click,
  countEditors,
  eventually,
  follow,
  historyTexts,
  launch,
  open,
  press,
  programText,
  SOLUTION,
  secondTab,
  shows,
} from "./harness.js";
import { proxyTo } from "./hosts.js";
import { PYODIDE, run, SPIRAL } from "./solvers.js";

const browser = await launch();
after(() => browser.close());

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return fs.readFileSync(await file.path(), "utf8");
}

function submit(page) {
  return page.getByRole("button", { name: "Submit", exact: true }).click();
}

test("Submit sends the very last key press", async (t) => {
  const contest = await new Contest(t).start();
  const page = await open(t, browser, contest.url);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0/);
  for (const id of [1, 2, 3]) {
    await press(page, "n n");
    await submit(page);
    const sent = async () => (await contest.call("alpha", `GET submissions/${id}/program`)).text;
    await eventually(async () => (await sent()).match(/NOP/g)?.length, 2 * id);
  }
});

test("a small contest, from login to the exported results", async (t) => {
  const contest = await new Contest(t, "=1+1").start();
  const [organiser, team, projector] = await Promise.all(
    ["", "", "#scoreboard"].map((screen) => open(t, browser, contest.url + screen)),
  );

  await logIn(organiser, "wrong");
  await organiser.getByText("needs a valid token").waitFor();
  await logIn(organiser, contest.tokens.organiser);
  await follow(organiser, "Teams");
  await organiser.getByLabel("New team's name").fill("<b>kůň</b>");
  await click(organiser, "Add the team");
  await organiser.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(organiser, "Copy");
  await logIn(team, await organiser.evaluate(() => navigator.clipboard.readText()));
  await click(organiser, "Close");

  // By hand, in the debugger. The draft outlives a reload.
  await shows(team, "Robot", /Step 0/);
  await press(team, "ArrowLeft e ArrowLeft e ArrowLeft e ArrowLeft e");
  await team.reload();
  await shows(team, "Verdict", /✓ Solved/);
  await submit(team);
  await shows(team, "Receipt", /10 points/);

  // With a solver, against the clock: a failure, then a file, whose Submit is clicked twice.
  await follow(team, "sort");
  await click(team, "Get your input");
  await team.getByText(/Valid for [45]:\d\d/).waitFor();
  await team.getByText("This maze is your team's own").waitFor();
  const program = contest.run("solve -", await download(team, "Download"));
  await press(team, "n");
  await submit(team);
  await shows(team, "Receipt", /does not solve/);
  await team.getByLabel("Open a file…").setInputFiles({
    name: "a.out",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${program}`, "utf16le"),
  });
  await shows(team, "Verdict", /✓ Solved/);
  await team.getByRole("button", { name: "Submit", exact: true }).dblclick();
  await shows(team, "Receipt", /40 points/);
  await click(team, "Submitted");
  await shows(team, "Submissions", /^[^✓]*✓ Solved[^✓]*✗ The robot ends[^✓]*$/s);
  await click(team, "Close");

  await follow(team, /^Dance$/);
  await chooseShortSong(team);
  await dance(team, [keyboard(team), EASY]);
  await team.getByText("an organiser must confirm it").waitFor();
  await click(team, "Open this run");
  await shows(team, "Robot", /Step 8 of 8/);

  await follow(organiser, "Submissions");
  await follow(organiser, "Replay");
  await shows(organiser, "Verdict", /✓ Solved/);
  await follow(organiser, "Dances");
  await organiser.getByRole("button", { name: "Confirm" }).dblclick();
  await shows(organiser, "Dances", /Keyboard\s+9\/9\s+Yes/);
  await eventually(
    () => projector.locator("tbody").innerText(),
    /^1\s+<b>kůň<\/b>\s+55\s+✓\s+8 ★100%\s+✓\s+2\s+=1\+1\s+0/,
  );

  await click(organiser, "Make this browser a dance station");
  await follow(organiser, "Teams");
  const rows = (await download(organiser, "Export")).split("\r\n");
  assert.match(rows[1], /^1,<b>kůň<\/b>,55,[\d :-]+,15,[\d :-]+,8,true,9,9,40,/);
  assert.equal(rows[2], "2,'=1+1,0,,,,,,,,,,,,,,0,0,0,");
  await click(organiser, "Log out");
  await logIn(organiser, contest.tokens["=1+1"]);
  await shows(organiser, "Robot", /Step 0 of 0/);
  assert.ok(!organiser.url().includes("#"));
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
  const reply = await contest.call("alpha", `POST dances/${teammate.id}/finish`, {
    hits: teammate.hits,
  });
  assert.equal(reply.json.stored_as, 2);
  await click(page, "Open this run");
  assert.match(page.url(), /#replay\/dance\/1$/);
});

/** Alpha's debugger on a problem in two tabs, once both show the robot's line. */
async function twoTabs(t, contest, problem, robot) {
  const page = await open(t, browser, `${contest.url}#problems/${problem}`);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", robot);
  const other = await secondTab(page);
  await shows(other, "Robot", robot);
  return [page, other];
}

test("an input that a teammate replaces stays open, and nothing is sent for the new one unseen", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/sort/input");
  const [page, other] = await twoTabs(t, contest, "sort", /Step 0/);
  await press(page, "n n");
  await shows(other, "Robot", /Step 2 of 2/);
  await contest.call("alpha", "POST problems/sort/input?new=true");
  await page.getByText("A teammate has replaced this input").waitFor();
  assert.ok(await page.getByRole("button", { name: "Submit", exact: true }).isDisabled());
  await click(page, "Open the new input");
  await page.getByText("written for your team's earlier input").waitFor();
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

test("a long text that arrives before its editor shows is not drawn whole", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/walk/input");
  await contest.call("alpha", "POST problems/walk/submissions", "NOP\n".repeat(5000));
  const page = await open(t, browser, `${contest.url}#problems/walk`);
  await page.evaluate(() => {
    window.mostLines = 0;
    new MutationObserver(() => {
      window.mostLines = Math.max(window.mostLines, document.querySelectorAll(".cm-line").length);
    }).observe(document, { childList: true, subtree: true });
  });
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /of 5000/);
  const mostLines = await page.evaluate("mostLines");
  assert.ok(mostLines > 0 && mostLines < 500, `${mostLines} lines`);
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
  await page.getByText("Valid for").waitFor();

  contest.write("camp/contest.toml", `end = 2001-01-01 00:00:00${PROBLEMS}`);
  await page.getByRole("button", { name: "The contest is over", disabled: true }).waitFor();
  await follow(page, "walk");
  await shows(page, "Input", /The contest is over/);
  assert.deepEqual(await offers(), []);
});

test("a debugger that is left lets go of its editor", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/walk/input");
  const page = await open(t, browser, `${contest.url}#problems/walk`, countEditors);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0/);
  assert.equal(await page.evaluate("editors"), 1);
  await follow(page, "Scoreboard");
  await eventually(() => page.evaluate("editors"), 0);
});

test("drafts of format 1 come back in a contest of that version, and are not shown in another", async (t) => {
  const contest = await new Contest(t).start();
  let isUpgraded = false;
  const page = await open(t, browser, contest.url, (page) =>
    page.route("**/api/contest", async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), is_upgraded: isUpgraded } }),
    ),
  );
  await page.evaluate(() => {
    localStorage.setItem("eralk.draft.contest/1/walk", '{"text":"DROP\\nNOP","base":"5"}');
    localStorage.setItem("eralk.contest/1/walk/pasted", '"COLLECT"');
  });
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0 of 0/);
  isUpgraded = true;
  await page.reload();
  await eventually(() => programText(page), "DROP\nNOP");
  assert.deepEqual(await historyTexts(page), ["COLLECT", "DROP\nNOP"]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("behind a proxy at a subpath, a dance outlives a restart and a lost reply, and is stored once", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("alpha", "walk");
  const proxy = await proxyTo(t, contest.url);
  const page = await open(t, browser, `${proxy.url}#dance`);
  await logIn(page, contest.tokens.alpha);
  await chooseShortSong(page);
  await beginDance(page);
  await contest.stop();
  await takeSteps(page, [keyboard(page), EASY.slice(0, 4)]);
  await endSong(page);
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

test("logging out while the server is away holds, and the work waits for its own team", async (t) => {
  const contest = await new Contest(t).start();
  const page = await open(t, browser, contest.url);
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0/);
  await contest.stop();
  await press(page, "d");
  await click(page, "Log out");
  await page.getByText("The next team can log in once it is back").waitFor();
  await contest.start();
  await logIn(page, contest.tokens.bravo);
  await shows(page, "Robot", /Step 0 of 0/);
  await click(page, "Log out");
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 1 of 1: DROP/);
  const elsewhere = await open(t, browser, `${contest.url}#login/${contest.tokens.alpha}`);
  await shows(elsewhere, "Robot", /Step 1 of 1: DROP/);
  assert.ok(!elsewhere.url().includes(contest.tokens.alpha));
});

test("a server that hangs is noticed by a submission and by the projector", async (t) => {
  const contest = await new Contest(t).start();
  const [page, projector] = await Promise.all(
    ["", "#scoreboard"].map((it) => open(t, browser, contest.url + it)),
  );
  await logIn(page, contest.tokens.alpha);
  await shows(page, "Robot", /Step 0/);
  await press(page, "n");
  contest.server.kill("SIGSTOP");
  await submit(page);
  await page.getByRole("button", { name: "Submit", exact: true }).waitFor();
  await projector.getByText("The server does not answer").waitFor();
});

test("organisers run the day from their page", async (t) => {
  const contest = await new Contest(
    t,
    "alpha,bravo",
    `freeze = 2001-01-01 00:00:00${PROBLEMS}`,
  ).start();
  await contest.call("alpha", "POST problems/walk/input");
  await contest.call("alpha", "POST problems/walk/submissions", WALK);
  const [page, projector] = await Promise.all(
    ["", "#scoreboard"].map((it) => open(t, browser, contest.url + it)),
  );
  await logIn(page, contest.tokens.organiser);
  await page.getByLabel("New announcement").fill("<i>Lunch</i>");
  await page.getByRole("button", { name: "Announce", exact: true }).dblclick();
  await shows(projector, "Announcement", /<i>Lunch<\/i>\s*$/);

  await follow(page, "Teams");
  await page.getByLabel("The name of bravo").fill("ALPHA");
  await press(page, "Tab");
  await page.getByText("already").waitFor();
  assert.equal(await page.getByLabel("The name of bravo").inputValue(), "bravo");
  await page.getByRole("button", { name: "Bonus points" }).last().click();
  await page.getByLabel("Points", { exact: true }).fill("3");
  await page.getByLabel("Reason").fill("tidy desk");
  await page.getByRole("button", { name: "Give" }).dblclick();
  await page.getByText("tidy desk").waitFor();
  await click(page, "Close");
  const board = () => projector.locator("tbody").innerText();
  await eventually(board, /^1\s+alpha\s+0/);
  await follow(page, "Scoreboard");
  await click(page, "Reveal");
  await eventually(board, /^1\s+alpha\s+10.*2\s+bravo\s+3\s+\+3 bonus/s);
  await follow(page, "Teams");
  await page.getByRole("button", { name: "Withdraw" }).first().dblclick();
  await eventually(board, /^1\s+bravo[^a]*$/s);
});

test("twelve problems fit a small projector, and on a phone the names stay whole", async (t) => {
  const problem = (_, index) =>
    `[[problem]]\nid = "problem-${index}"\nclass = "comb"\npoints = 100\n`;
  const contest = await new Contest(
    t,
    "Pomalí-šneci,bravo",
    Array.from({ length: 12 }, problem).join(""),
  ).start();
  const page = await open(t, browser, `${contest.url}#scoreboard`);
  const measure = async (width, height) => {
    await page.setViewportSize({ width, height });
    return page.getByText("Pomalí-šneci").evaluate((name) => ({
      isWhole: name.scrollWidth <= name.clientWidth && name.clientHeight < 60,
      fits: name.closest("table").offsetWidth <= innerWidth,
    }));
  };
  assert.deepEqual(await measure(1024, 768), { isWhole: true, fits: true });
  assert.ok((await measure(360, 700)).isWhole);
});

test("a lesson: a slip logs a pupil in, she learns by hand and in Python, and her teacher sees it", async (t) => {
  const contest = new Contest(t, "Ada --from mine", null, {
    "mine/course.toml": `[[chapter]]
[[chapter.puzzle]]
name = "a"
title = "Chodba"
hints = ["Otoč se."]
[[chapter.puzzle]]
name = "loop"
class = "spiral"`,
    "mine/Inputs/a.in": CORRIDOR,
  });
  await contest.start(`${SERVE} --python ${PYODIDE}`);
  const teacher = await open(t, browser, `${contest.url}#slips`);
  await logIn(teacher, contest.tokens.organiser);
  await click(teacher, "Make the slips");
  const pupil = await open(t, browser, contest.url);
  await logIn(pupil, (await teacher.getByLabel("The code of Ada").innerText()).toUpperCase());
  await click(pupil, "Give me a hint");
  await press(pupil, "ArrowRight");
  assert.equal(await pupil.getByRole("link", { name: "Scoreboard" }).count(), 0);

  await follow(teacher, "Progress");
  await follow(teacher, "Ada, Chodba: 1 attempt");
  await shows(teacher, "Robot", /Step 1 of 1: TURN_RIGHT/);
  await press(pupil, "i c c e d d");
  await shows(pupil, "Stars", /Right on par/);
  await shows(teacher, "Verdict", /✓ Solved/);

  await follow(pupil, "Next puzzle");
  await run(pupil, SPIRAL);
  await click(pupil, "Try all cases");
  await shows(pupil, "All cases", /All 5 cases pass/);
  await follow(teacher, "Progress");
  await follow(teacher, "Ada, loop: solved");
  await shows(teacher, "Solver", /while not on_end/);
});

test("in a lesson, a run that crashes after reaching the goal is only an attempt", async (t) => {
  const contest = new Contest(t, "Ada --from mine", null, { "mine/Inputs/a.in": CORRIDOR });
  await contest.start(`${SERVE} --python ${PYODIDE}`);
  const pupil = await open(t, browser, `${contest.url}#solve/a/python`);
  await logIn(pupil, contest.tokens.Ada);
  await run(pupil, `print(${JSON.stringify(SOLUTION)})\n1 / 0`);
  const verdicts = async () => (await contest.call("Ada", "GET submissions")).json;
  await eventually(async () => (await verdicts()).map((it) => it.verdict).join(), "fail");
});

test("organisers follow the work of a team that only uses scripts", async (t) => {
  const contest = await new Contest(t).start();
  await contest.call("alpha", "POST problems/walk/input");
  await contest.call("alpha", "POST problems/walk/submissions", "NOP");
  const page = await open(t, browser, `${contest.url}#progress`);
  await logIn(page, contest.tokens.organiser);
  await page.route("**/submissions/*/program", (route) => route.abort(), { times: 1 });
  await follow(page, "alpha, walk: 1 attempt");
  await shows(page, "Robot", /Step 1 of 1/);
  await contest.call("alpha", "POST problems/walk/submissions", WALK);
  await shows(page, "Verdict", /✓ Solved/);
});

test("a team submits what its solver printed in the page", async (t) => {
  const contest = await new Contest(t).start(`${SERVE} --python ${PYODIDE}`);
  const page = await open(t, browser, `${contest.url}#problems/walk/python`);
  await logIn(page, contest.tokens.alpha);
  await run(page, SPIRAL);
  await submit(page);
  await shows(page, "Receipt", /10 points/);
});
