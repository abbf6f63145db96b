import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { Contest, WALK } from "./contest.js";

/** Who gets an answer from each route: Nobody, Alpha (whose things these are), Bravo, Organiser. */
const ROUTES = {
  "GET catalog": "NABO",
  "GET contest": "NABO",
  "GET scoreboard": "NABO",
  "POST login": "NABO",
  "POST logout": "NABO",
  "GET problems": "ABO",
  "POST problems/walk/input": "AB",
  "POST problems/walk/submissions": "AB",
  "GET inputs/1": "AO",
  "GET inputs/1/maze": "AO",
  "POST inputs/1/run": "AO",
  "GET submissions": "ABO",
  "GET submissions/1/program": "AO",
  "GET songs": "ABO",
  "GET songs/SONG/charts/0/audio": "ABO",
  "GET dances": "ABO",
  "POST dances": "AB",
  "POST dances/DANCE/cues": "A",
  "POST dances/DANCE/run": "A",
  "POST dances/DANCE/finish": "A",
  "GET dances/1/replay": "AO",
  "PUT dances/1/counts": "O",
  "GET teams": "O",
  "POST teams": "O",
  "PUT teams/3": "O",
  "POST teams/3/token": "O",
  "GET stations": "O",
  "POST stations": "O",
  "DELETE stations/1": "O",
  "GET results.csv": "O",
};

test("every route answers only those who may call it", async (t) => {
  const contest = await new Contest(t).start();
  await contest.solve("alpha", "walk");
  await contest.solve("bravo", "walk");
  const { id, hits } = await contest.beginDance("alpha", "walk");
  const song = (await contest.call("alpha", "GET songs")).json.songs[0].id;
  const bodies = {
    "POST login": { token: contest.tokens.alpha },
    "POST dances": { program: "walk", song, charts: [0] },
    "PUT dances/1/counts": true,
    "POST teams": { name: "c" },
    "PUT teams/3": { name: "d" },
  };

  for (const [route, allowed] of Object.entries(ROUTES)) {
    const body = bodies[route] ?? (route.includes("DANCE") ? hits : undefined);
    const call = (who, headers) =>
      contest.call(who, route.replace("DANCE", id).replace("SONG", song), body, headers);
    const owner = allowed.includes("A") ? "alpha" : "organiser";
    assert.equal((await call(owner, { origin: "http://example.com" })).status, 403, route);
    for (const [letter, who] of [
      ["N", null],
      ["N", "wrong"],
      ["B", "bravo"],
      ["O", "organiser"],
      ["A", "alpha"],
    ]) {
      const reply = await call(who);
      const expected = allowed.includes(letter) ? [200] : letter === "N" ? [401] : [403, 404];
      assert.ok(
        expected.includes(reply.status),
        `${route} as ${who}: ${reply.status} ${reply.text.slice(0, 99)}`,
      );
      if (reply.status !== 200) assert.equal(typeof reply.json.message, "string");
      assert.doesNotMatch(reply.text, /"seed":/);
    }
  }
  for (const list of ["submissions", "dances"]) {
    assert.ok(
      (await contest.call("bravo", `GET ${list}?team=1`)).json.every(
        ({ team }) => team === "bravo",
      ),
    );
  }

  const source = (file) =>
    fs.readFileSync(new URL(`../../crates/eralk-server/src/${file}`, import.meta.url), "utf8");
  const served = (source("contest/routes/mod.rs") + source("stage/library.rs")).match(
    /(?<="\/api\/)[^"]+/g,
  );
  for (const pattern of served.map(
    (route) => new RegExp(` ${route.replace(/\{\w+\}/g, "\\w+")}$`),
  )) {
    assert.ok(
      Object.keys(ROUTES).some((route) => pattern.test(route)),
      `${pattern} is missing from this test`,
    );
  }
});

test("tokens are stored hashed, cookies are guarded, and a replaced token stops working", async (t) => {
  const contest = await new Contest(t).start();
  const login = await contest.call(null, "POST login", { token: ` ${contest.tokens.alpha}\n` });
  const [cookie, ...attributes] = login.headers.get("set-cookie").split("; ");
  assert.ok(attributes.includes("HttpOnly") && attributes.includes("SameSite=Strict"));
  assert.equal((await contest.call(null, "GET problems", undefined, { cookie })).status, 200);
  assert.equal(
    (
      await contest.call(null, "POST problems/walk/input", undefined, {
        cookie,
        "sec-fetch-site": "same-site",
      })
    ).status,
    403,
  );

  const { token } = (await contest.call("organiser", "POST teams/1/token")).json;
  const organiser = contest.run("contest token camp").trim();
  const statuses = [[null, { cookie }], ["alpha"], ["organiser"], [token], [organiser]].map(
    ([who, headers]) => contest.call(who, "GET problems", undefined, headers),
  );
  assert.deepEqual(
    (await Promise.all(statuses)).map(({ status }) => status),
    [401, 401, 401, 200, 200],
  );

  const stored =
    fs
      .readdirSync(contest.path("camp"))
      .map((name) => contest.read(`camp/${name}`))
      .join() + contest.log;
  for (const secret of [token, organiser, ...Object.values(contest.tokens)])
    assert.ok(/^[0-9a-f]{32}$/.test(secret) && !stored.includes(secret));
});

test("limits are per team: a burst passes, a flood and a huge program do not", async (t) => {
  const contest = await new Contest(t).start();
  await Promise.all(
    ["alpha", "bravo"].map((team) => contest.call(team, "POST problems/walk/input")),
  );
  const burst = (team, count) =>
    Promise.all(
      Array.from(
        { length: count },
        async () => (await contest.call(team, "POST problems/walk/submissions", "nop")).status,
      ),
    );
  assert.deepEqual(await burst("alpha", 20), Array(20).fill(200));
  assert.ok((await burst("alpha", 100)).includes(429));
  assert.deepEqual(await burst("bravo", 20), Array(20).fill(200));
  const ofSize = async (bytes) =>
    (await contest.call("bravo", "POST problems/walk/submissions", Buffer.alloc(bytes, " ")))
      .status;
  assert.deepEqual([await ofSize(16 << 20), await ofSize((16 << 20) + 1)], [200, 413]);
});

test("one team's stalled uploads hold up nobody", async (t) => {
  const contest = await new Contest(t).start();
  const stalled = Array.from({ length: 25 }, () => {
    const headers = { authorization: `Bearer ${contest.tokens.alpha}`, "content-length": 16 << 20 };
    const request = http
      .request(`${contest.url}api/problems/walk/submissions`, { method: "POST", headers })
      .on("error", () => {});
    return new Promise((sent) => request.write(Buffer.alloc(1 << 20, " "), () => sent(request)));
  });
  const requests = await Promise.all(stalled);
  for (const team of ["bravo", "alpha"]) {
    await contest.call(team, "POST problems/walk/input");
    assert.equal(
      (await contest.call(team, "POST problems/walk/submissions", WALK)).json.verdict,
      "success",
    );
  }
  for (const request of requests) request.destroy();
  assert.equal((await contest.call("alpha", "GET submissions")).json.length, 1);
});
