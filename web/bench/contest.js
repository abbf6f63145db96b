// Loads a contest with all that happens on the day, at once.

import { ERALK } from "../tests/harness.js";
import { Load, prepare, SCOREBOARDS, TEAMS, teams } from "./load.js";
import { cleanUp, percentile } from "./tools.js";

const [RATE, SECONDS, STORED] = [2000, 10, 100_000];
const prepared = await prepare(ERALK, { sortp: 'input = "shared"\nscoring = "length"\n' });
const load = await Load.start(ERALK, prepared);

const emptyDraft = (await load.call(teams[0], "GET", "drafts/comb"))["eralk-version"];
let saved = 0;
function saveDraft() {
  const [team, serial] = [teams[saved % TEAMS], ++saved];
  const query = `base=${emptyDraft}&writer=bench&serial=${serial}&origin=edit`;
  return load.call(team, "PUT", `drafts/comb?${query}`, "TURN_LEFT\n".repeat(serial % 97));
}
const EVERY_TWO_SECONDS = [
  ["saving a draft", TEAMS / 2, saveDraft],
  ["the organisers' grid", 1 / 2, () => load.call("organiser", "GET", "grid")],
];

function row(what, times) {
  const cells = [50, 99, 100].map((percent) => `${percentile(times, percent).toFixed(1)} ms`);
  console.log(`| ${what} | ${cells.join(" | ")} |`);
}

const memory = [];
async function stage(label) {
  const { submissions, meanwhile } = await load.schedule(RATE, SECONDS, EVERY_TWO_SECONDS);
  row(`a submission, ${label}`, submissions);
  for (const [name, times] of meanwhile) row(`${name} meanwhile`, times);
  memory.push(load.memoryMiB);
}

console.log("| what | median | 99th percentile | worst |\n| --- | --- | --- | --- |");
await stage(`at ${RATE} a second from ${TEAMS} teams, with ${SCOREBOARDS} scoreboards open`);
const filling = await load.fillTo(STORED);
memory.push(load.memoryMiB);
await stage(`the same, with ${STORED.toLocaleString("en")} stored`);

const rate = Math.round((STORED - RATE * SECONDS) / (filling / 1000));
const peak = Math.round(Math.max(...memory));
console.log(
  `\nFlat out, it stored ${rate} a second. Its memory was at most ${peak} MiB after each stage.`,
);
await cleanUp();
