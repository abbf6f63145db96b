import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Contest, PROBLEMS, SERVE, WALK } from "./contest.js";

const UNLIMITED = `submissions_per_minute = 1000000${PROBLEMS}`;

async function assertStored(contest, acknowledged) {
  const stored = new Map(
    (await contest.call("organiser", "GET submissions")).json.map((it) => [it.id, it.commands]),
  );
  assert.ok(acknowledged.length > 0);
  for (const { id, commands } of acknowledged) assert.equal(stored.get(id), commands);
}

test("whatever was acknowledged survives kill -9, and so do inputs and their deadlines", async (t) => {
  const contest = await new Contest(t, "a,b,c,d", UNLIMITED).start();
  const teams = ["a", "b", "c", "d"];
  await Promise.all(teams.map((team) => contest.call(team, "POST problems/walk/input")));
  const timed = async () => [
    (await contest.call("a", "POST problems/sort/input")).text,
    (await contest.call("a", "GET problems")).json[1].input,
  ];
  const [before, acknowledged] = [await timed(), []];
  for (let round = 0; round < 12; round++) {
    const flood = teams.map(async (team) => {
      for (let count = 0; count < 100_000; count++) {
        const reply = await contest
          .call(team, "POST problems/walk/submissions", "nop ".repeat(count))
          .catch(() => null);
        if (!reply) return;
        if (reply.status === 200) acknowledged.push(reply.json);
      }
    });
    await sleep(20 + 7 * round);
    await Promise.all([contest.stop(), ...flood]);
    await contest.start();
  }
  await assertStored(contest, acknowledged);
  assert.deepEqual(await timed(), before);
});

test("a full disk gives an error, never a false acknowledgement", async (t) => {
  // A limit on the size of files makes writes fail as a full disk does, and needs no privileges.
  const contest = await new Contest(t, "a", UNLIMITED).start(SERVE, [
    "sh",
    "-c",
    'trap "" XFSZ; ulimit -f 1000; exec "$@"',
    "sh",
  ]);
  await contest.call("a", "POST problems/walk/input");
  const replies = [];
  for (let round = 0; round < 20; round++) {
    const submit = () => contest.call("a", "POST problems/walk/submissions", randomBytes(30_000));
    replies.push(...(await Promise.all([submit(), submit(), submit()])));
  }
  assert.deepEqual(new Set(replies.map(({ status }) => status)), new Set([200, 507]));
  assert.match(replies.at(-1).json.message, /not stored/);
  assert.equal((await contest.call(null, "GET scoreboard")).status, 200);
  await contest.stop();
  await contest.start();
  await assertStored(
    contest,
    replies.filter(({ status }) => status === 200).map(({ json }) => json),
  );
});

test("a newer database is refused untouched", (t) => {
  const contest = new Contest(t);
  const [path, USER_VERSION] = [contest.path("camp/contest.sqlite"), 60];
  const bytes = fs.readFileSync(path);
  assert.equal(bytes.readUInt32BE(USER_VERSION), 1);
  bytes.writeUInt32BE(2, USER_VERSION);
  fs.writeFileSync(path, bytes);
  assert.match(contest.run("contest serve camp --port 0"), /from a newer Eralk/);
  assert.ok(fs.readFileSync(path).equals(bytes));
});

test("a backup of a running contest can be served", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("bravo", "walk");
  contest.run("contest backup camp copy");
  assert.match(contest.run("contest backup camp copy"), /holds a contest already/);
  await contest.stop();
  await contest.start("contest serve copy");
  assert.deepEqual(await contest.standings(), ["1 bravo 10", "2 alpha 0"]);
  assert.equal(
    (await contest.call("bravo", "POST problems/walk/submissions", WALK)).json.points,
    0,
  );
});
