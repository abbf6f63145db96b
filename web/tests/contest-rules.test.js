import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Contest, PROBLEMS, WALK } from "./contest.js";
import { ERALK, eventually } from "./harness.js";

test("the contest that init writes runs as it is, with all five classes", async (t) => {
  const contest = await new Contest(t, "alpha", null).start();
  const problems = (await contest.call("alpha", "GET problems")).json;
  assert.equal(new Set(problems.map((problem) => problem.class)).size, 5);
  for (const { id, points } of problems)
    assert.equal((await contest.solve("alpha", id)).json.points, points);
  assert.match(contest.run("contest init camp"), /holds a contest already/);
  assert.match(contest.run("contest serve camp --port 0"), /another server is running/);
});

test("the script in the docs fetches an input, solves it and submits", async (t) => {
  const contest = await new Contest(t).start();
  const [, script] = fs
    .readFileSync(new URL("../../docs/contest.md", import.meta.url), "utf8")
    .match(/```python\n(.*?)```/s);
  contest.write("submit.py", script);
  const run = spawnSync(
    "python3",
    ["submit.py", contest.url, contest.tokens.alpha, "sort", path.resolve(ERALK), "solve", "-"],
    { cwd: contest.folder, encoding: "utf8" },
  );
  assert.match(run.stdout, /^success/, run.stderr);
});

test("a mistake in contest.toml is named with its line", (t) => {
  const contest = new Contest(t);
  const mistakes = [
    ["points = 10", "pionts = 10", "6:1: unknown field `pionts`"],
    ["points = 10", "points = -1", "6:10: invalid value"],
    ['"spiral"', '"sprial"', "4:9: `sprial` is not a problem class"],
    ['"spiral"', "spiral", "4:9: "],
    ["n = 1", "n = [0, 3]", "5:20: n must be a whole number from 1"],
    ["n = 1", "n = [3, 2]", "5:20: a range goes from its lowest"],
    ["n = 1", "k = 1", "5:20: spiral has no parameter `k`"],
    ['"sort"', '"walk"', "10:6: an earlier problem has this id"],
    ...["2030-01-02 09:00:00", '"2030-01-02 09:00"'].map((start) => [
      "\n",
      `start = ${start}\nend = 2030-01-01T09:00:00Z\n`,
      "2:7: the end must come after the start",
    ]),
    ["\n", "end = 09:00:00\n", "1:7: give both the date and the time"],
  ];
  for (const [right, wrong, message] of mistakes) {
    contest.write(
      "camp/contest.toml",
      `\ufeff${PROBLEMS.replace(right, wrong).replaceAll("\n", "\r\n")}`,
    );
    const error = contest.run("contest serve camp --port 0");
    assert.ok(error.includes(`contest.toml:${message}`), error);
  }
});

test("each team has its own input, which editing contest.toml never changes", async (t) => {
  const contest = await new Contest(
    t,
    "alpha,bravo,charlie",
    PROBLEMS.replace("n = 8", "n = 20"),
  ).start();
  const input = async (team) => (await contest.call(team, "POST problems/sort/input")).text;
  const first = await input("alpha");
  assert.notEqual(await input("bravo"), first);
  contest.write("camp/contest.toml", PROBLEMS.replace('"sortp"', '"wave"').replace("300", "1"));
  assert.match(await input("charlie"), /^wave/);
  contest.write("camp/contest.toml", "oops");
  assert.match((await contest.call("organiser", "GET contest")).json.mistake, /contest.toml:1/);
  assert.equal(await input("alpha"), first);
  assert.equal((await contest.solve("alpha", "sort")).json.points, 40);
});

test("a timed input expires, and a new one can be had", async (t) => {
  const contest = await new Contest(t, "alpha", PROBLEMS.replace("300", "1")).start();
  const submit = async (query = "") =>
    (await contest.call("alpha", `POST problems/sort/submissions${query}`, "nop")).status;
  const input = async (query = "") =>
    (await contest.call("alpha", `POST problems/sort/input${query}`)).headers.get("eralk-input");
  assert.equal(await submit(), 409);
  assert.equal(await input(), "1");
  await sleep(1050);
  assert.equal(await submit(), 409);
  contest.write("camp/contest.toml", PROBLEMS);
  assert.deepEqual([await input(), await input(), await input("?new=true")], ["2", "2", "3"]);
  assert.deepEqual([await submit("?input=2"), await submit("?input=3")], [409, 200]);
});

test("the start and the end bound inputs and submissions", async (t) => {
  const contest = await new Contest(t, "alpha", `start = 2999-01-01 00:00:00${PROBLEMS}`).start();
  assert.match(
    (await contest.call("alpha", "POST problems/walk/input")).json.message,
    /starts at 2999-01-01 00:00:00/,
  );
  contest.write("camp/contest.toml", PROBLEMS);
  await contest.call("alpha", "POST problems/walk/input");
  contest.write("camp/contest.toml", `end = 2001-01-01 00:00:00${PROBLEMS}`);
  assert.equal((await contest.call("alpha", "POST problems/walk/submissions", WALK)).status, 403);
});

test("submissions at once score once, and ties go to the earlier points", async (t) => {
  const contest = await new Contest(
    t,
    "alpha,bravo,charlie,delta",
    PROBLEMS.replace("points = 40", "points = 0"),
  ).start();
  await contest.call("bravo", "POST problems/walk/input");
  const receipts = await Promise.all(
    Array.from({ length: 20 }, (_, extra) =>
      contest.call("bravo", "POST problems/walk/submissions", WALK + "nop ".repeat(extra)),
    ),
  );
  assert.equal(
    receipts.reduce((sum, { json }) => sum + json.points, 0),
    10,
  );
  await contest.solve("alpha", "walk");
  await contest.solve("bravo", "sort");
  await contest.solve("bravo", "walk");
  assert.deepEqual(await contest.standings(), [
    "1 bravo 10",
    "2 alpha 10",
    "3 charlie 0",
    "3 delta 0",
  ]);
  assert.equal((await contest.call(null, "GET scoreboard")).json.teams[0].results[0].shortest, 8);
});

test("a dance is replayed by the server, and scores only at a station or once confirmed", async (t) => {
  const contest = await new Contest(t).start();
  assert.equal(
    (await contest.call("alpha", "POST dances", { program: "walk", song: "", charts: [0] })).status,
    409,
  );
  const dance = async (team, headers, hit = true) => {
    const { id, hits } = await contest.beginDance(team, "walk");
    const finish = (hits) => contest.call(team, `POST dances/${id}/finish`, hits, headers);
    assert.equal((await finish([[true]])).status, 422);
    const outcome = await finish([hits[0].map(() => hit)]);
    assert.equal((await finish(hits)).status, 404, "a dance ends once");
    return outcome.json;
  };
  await contest.solve("alpha", "walk");
  await contest.solve("bravo", "walk");
  const missed = await dance("bravo", {}, false);
  assert.equal(
    (await contest.call("organiser", "GET dances/1/replay")).json.program,
    missed.program,
  );
  await dance("bravo", { cookie: "eralk_station=guess" });
  assert.deepEqual(await contest.standings(), ["1 alpha 10", "2 bravo 10"]);
  await contest.call("organiser", "PUT dances/2/counts", true);
  assert.deepEqual(await contest.standings(), ["1 bravo 15", "2 alpha 10"]);

  const [cookie] = (await contest.call("organiser", "POST stations")).headers
    .get("set-cookie")
    .split(";");
  await dance("alpha", { cookie });
  await dance("alpha", { cookie }, false);
  assert.deepEqual(await contest.standings(), ["1 bravo 15", "2 alpha 15"]);
  await contest.call("organiser", "DELETE stations/1");
  assert.match((await dance("alpha", { cookie })).remark, /once an organiser confirms/);
});

test("names stay text in logs and CSV", async (t) => {
  const contest = await new Contest(t, "=1+1").start();
  const add = (name) => contest.call("organiser", "POST teams", { name });
  for (const name of ["Žluťoučký kůň", 'a,"b";@c'])
    await contest.solve((await add(name)).json.token, "walk");
  assert.deepEqual(
    [
      (await add("žluťoučký KŮŇ".normalize("NFD"))).status,
      (await add("a\nb")).status,
      (await add("\x1b[2J")).status,
    ],
    [409, 422, 422],
  );
  const names = (await contest.call("organiser", "GET results.csv")).text
    .split("\r\n")
    .slice(1, 4)
    .map((row) => row.replace(/,\d+,(,|\d{4}-).*/, ""));
  assert.deepEqual(names, ["1,Žluťoučký kůň", `2,"a,""b"";'@c"`, "3,'=1+1"]);
  await eventually(
    () => contest.log,
    /"Žluťoučký kůň" solved walk\n.*\n"a,\\"b\\";@c" solved walk/,
  );
});

test("at a station too, a dance needs confirming if it ends too soon or after the contest", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("alpha", "walk");
  const [cookie] = (await contest.call("organiser", "POST stations")).headers
    .get("set-cookie")
    .split(";");
  const finish = ({ id, hits }) =>
    contest.call("alpha", `POST dances/${id}/finish`, hits, { cookie });
  await finish(await contest.beginDance("alpha", "walk", "Warm-up Lap"));
  const late = await contest.beginDance("alpha", "walk");
  contest.write("camp/contest.toml", `end = 2001-01-01 00:00:00${PROBLEMS}`);
  await finish(late);
  assert.deepEqual(
    (await contest.call("alpha", "GET dances")).json.map(({ counts }) => counts),
    [false, false],
  );
});

test("organisers are told of solves whose problem is gone, and can rename a team", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("alpha", "walk");
  const rename = async (name) => (await contest.call("organiser", "PUT teams/1", { name })).status;
  assert.deepEqual(
    [await rename("BRAVO"), await rename("\u200b"), await rename("alfa")],
    [409, 422, 200],
  );
  assert.equal((await contest.standings())[0], "1 alfa 10");
  contest.write("camp/contest.toml", PROBLEMS.replace("walk", "stroll"));
  assert.deepEqual((await contest.call("organiser", "GET contest")).json.dropped_problems, [
    "walk",
  ]);
});
