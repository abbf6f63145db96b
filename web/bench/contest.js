// Loads a contest on loopback. The load and the server share the machine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Contest } from "../tests/contest.js";
import { cleanUp, context, percentile, repeat, time } from "./tools.js";

const [TEAMS, RATE, SECONDS, SCOREBOARDS, STORED] = [500, 2000, 10, 50, 100_000];
const CLASSES = ["spiral", "comb", "wave", "sortp", "matrix"];
const SCORING = { sortp: 'input = "shared"\nscoring = "length"\n' };
const problems = CLASSES.map(
  (name) => `[[problem]]\nid = "${name}"\nclass = "${name}"\npoints = 10\n${SCORING[name] ?? ""}`,
).join("");
const settings = `submissions_per_minute = 1000000\n${problems}`;
const teams = Array.from({ length: TEAMS }, (_, index) => `team${index}`);
const contest = await new Contest(context, teams.join(), settings).start();

// Each team keeps its own connection, as it would from its own laptop.
const agents = new Map(
  [...teams, "organiser", null].map((team) => [team, new http.Agent({ keepAlive: true })]),
);
function call(team, method, path, body) {
  const options = {
    method,
    agent: agents.get(team),
    headers: team ? { authorization: `Bearer ${contest.tokens[team]}` } : {},
  };
  return new Promise((resolve, reject) => {
    const onReply = (reply) =>
      reply
        .resume()
        .on("end", () =>
          reply.statusCode === 200 ? resolve() : reject(new Error(`${path}: ${reply.statusCode}`)),
        );
    http.request(`${contest.url}api/${path}`, options, onReply).on("error", reject).end(body);
  });
}

const programs = [];
for (const problem of CLASSES) {
  for (const team of teams) {
    const input = (await contest.call(team, `POST problems/${problem}/input`)).text;
    const known = programs.findLast((program) => program.input === input);
    programs.push({ team, problem, input, text: known?.text ?? contest.run("solve -", input) });
  }
}
const submit = (number) => {
  const { team, problem, text } = programs[number % programs.length];
  return call(team, "POST", `problems/${problem}/submissions`, text);
};
const scoreboard = () => time(() => call(null, "GET", "scoreboard"));
const DRAFT_SECONDS = 2;
let saved = 0;
function saveDraft() {
  const [team, serial] = [teams[saved % TEAMS], ++saved];
  const query = `base=${emptyDraft}&writer=bench&serial=${serial}&origin=edit`;
  return call(team, "PUT", `drafts/comb?${query}`, "TURN_LEFT\n".repeat(serial % 97));
}
const emptyDraft = (await contest.call(teams[0], "GET drafts/comb")).headers.get("eralk-version");
let peak = 0;
const noteMemory = () => {
  peak = Math.max(
    peak,
    Number(execFileSync("ps", ["-o", "rss=", "-p", contest.server.pid])) / 1024,
  );
};
const row = (what, times) =>
  console.log(
    `| ${what} | ${[50, 99, 100].map((percent) => `${percentile(times, percent).toFixed(1)} ms`).join(" | ")} |`,
  );

/** Submits on a fixed schedule, and times each from when it was due, so that no stall goes unseen. */
async function underLoad(label) {
  const [began, submissions, boards, drafts, grids] = [performance.now(), [], [], [], []];
  for (let number = 0; number < RATE * SECONDS; number++) {
    const due = began + (1000 * number) / RATE;
    const wait = due - performance.now();
    if (wait > 0) await sleep(wait);
    submissions.push(submit(number).then(() => performance.now() - due));
    // An open scoreboard asks every two seconds.
    if (number % ((2 * RATE) / SCOREBOARDS) === 0) boards.push(scoreboard());
    if (number % (2 * RATE) === 0) grids.push(time(() => call("organiser", "GET", "grid")));
    if (number % ((DRAFT_SECONDS * RATE) / TEAMS) === 0) drafts.push(time(saveDraft));
  }
  row(`a submission, ${label}`, await Promise.all(submissions));
  row("a scoreboard meanwhile", await Promise.all(boards));
  row("saving a draft meanwhile", await Promise.all(drafts));
  row("the organisers' grid meanwhile", await Promise.all(grids));
  noteMemory();
}

console.log("| what | median | 99th percentile | worst |\n| --- | --- | --- | --- |");
await underLoad(`at ${RATE} a second from ${TEAMS} teams, with ${SCOREBOARDS} scoreboards open`);

let next = RATE * SECONDS;
const filling = await time(() =>
  Promise.all(
    Array.from({ length: 100 }, async () => {
      while (next < STORED) await submit(next++);
    }),
  ),
);
noteMemory();
assert.equal((await contest.call("organiser", "GET submissions?limit=1")).json[0].id, STORED);
await underLoad(`the same, with ${STORED.toLocaleString("en")} stored`);

const large = Buffer.from("TURN_LEFT MOVE_TO_WALL\n".repeat(720_000));
const flood = repeat(20, () =>
  time(() => call(teams[0], "POST", "problems/sortp/submissions", large)),
);
row(
  "a submission while another team sends 16 MiB ones",
  await repeat(300, (round) => time(() => submit(round + 1))),
);
row("one of those", await flood);
noteMemory();
console.log(
  `\nFlat out, it stored ${Math.round((STORED - RATE * SECONDS) / (filling / 1000))} a second. Its memory was at most ${Math.round(peak)} MiB after each stage.`,
);
for (const agent of agents.values()) agent.destroy();
await cleanUp();
