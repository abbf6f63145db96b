import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { after, test } from "node:test";
import {
  CORRIDOR,
  click,
  countEditors,
  eventually,
  launch,
  open,
  press,
  Site,
  SOLUTION,
  shows,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const FILES = { "Inputs/a.in": CORRIDOR, "Inputs/b.in": CORRIDOR, "Outputs/a.out": "NOP" };

async function opened(t, files = FILES) {
  const site = await new Site(t, files).start();
  const page = await open(t, browser, `${site.url}#solve/a`);
  await shows(page, "Robot", /^Step/);
  return { site, page };
}

const copies = (site) =>
  fs
    .readdirSync(site.path("Outputs"))
    .filter((name) => name.includes("copy"))
    .map((name) => site.read(`Outputs/${name}`));

test("an edit survives an instant reload and a switch of puzzle", async (t) => {
  const { site, page } = await opened(t);
  await press(page, "c");
  await page.reload();
  await shows(page, "Robot", /Step 2 of 2/);
  await press(page, "d");
  await page.getByRole("link", { name: "not tried b" }).click();
  await eventually(() => site.read("Outputs/a.out"), "NOP\nCOLLECT\nDROP");
  assert.equal(site.read("Outputs/b.out"), null);
});

for (const [size, program] of [
  ["short", "NOP"],
  ["long", "NOP\n".repeat(60_000).trim()],
]) {
  test(`an edit to a ${size} program survives a stopped server and a closed page`, async (t) => {
    const { site, page } = await opened(t, { ...FILES, "Outputs/a.out": program });
    await site.stop();
    await press(page, "c");
    await shows(page, "File", /Not saved/);
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto("about:blank");
    await site.start();
    await page.goto(`${site.url}#solve/a`);
    await eventually(() => site.read("Outputs/a.out") === `${program}\nCOLLECT`, true);
  });
}

test("a long draft that was stored as a string comes back", async (t) => {
  const { site, page } = await opened(t);
  await site.stop();
  await press(page, "c");
  await shows(page, "File", /Not saved/);
  await page.evaluate(async () => {
    const name = Object.keys(localStorage).find((key) => key.startsWith("eralk.draft."));
    const draft = JSON.parse(localStorage.getItem(name));
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", resolve));
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    await done(opening);
    const store = opening.result.transaction("keyval", "readwrite").objectStore("keyval");
    await done(store.put({ ...draft, text: "DROP" }, name.slice("eralk.draft.".length)));
    localStorage.setItem(name, '"long"');
  });
  await page.goto("about:blank");
  await site.start();
  await page.goto(`${site.url}#solve/a`);
  await eventually(() => site.read("Outputs/a.out"), "DROP");
});

test("the page follows both files when another program rewrites them", async (t) => {
  const { site, page } = await opened(t);
  site.write("Outputs/a.out", Buffer.from(`\ufeff${SOLUTION.replaceAll("\n", "\r\n")}`, "utf16le"));
  await shows(page, "Verdict", /Solved\s+7 commands/);
  await press(page, "Control+z");
  await shows(page, "File", "Saved");
  assert.equal(await page.getByRole("textbox", { name: "Program" }).innerText(), SOLUTION);
  site.write("Inputs/a.in", CORRIDOR.replace("II", "X"));
  await eventually(
    async () => `${await page.getByRole("alert").innerText()}\n`,
    site.run("test a"),
  );
  site.write("Inputs/a.in", CORRIDOR.replace("II", "III"));
  await shows(page, "Verdict", /\(2,4\) holds 1 item/);
});

async function inConflict(t) {
  const { site, page } = await opened(t);
  await site.stop();
  await press(page, "c");
  site.write("Outputs/a.out", "DROP");
  await site.start();
  await page.getByRole("dialog").waitFor();
  return { site, page };
}

for (const [choice, kept, copied] of [
  ["Use mine", "NOP\nCOLLECT", "DROP"],
  ["Use the file's", "DROP", "NOP\nCOLLECT"],
]) {
  test(`when both sides changed, "${choice}" loses neither`, async (t) => {
    const { site, page } = await inConflict(t);
    assert.equal(site.read("Outputs/a.out"), "DROP");
    await click(page, choice);
    await shows(page, "File", "Saved");
    assert.equal(site.read("Outputs/a.out"), kept);
    assert.equal(await page.getByRole("textbox", { name: "Program" }).innerText(), kept);
    assert.ok(copies(site).includes(copied));
  });
}

test("the page follows a file that changed again while it asked which to use", async (t) => {
  const { site, page } = await inConflict(t);
  site.write("Outputs/a.out", SOLUTION);
  await page.locator(".puzzles .solved").waitFor();
  await click(page, "Use the file's");
  await shows(page, "Verdict", /✓ Solved/);
});

test("a drawing does not replace a maze that changed meanwhile", async (t) => {
  const { site, page } = await opened(t);
  await page.getByRole("link", { name: "Draw" }).click();
  await shows(page, "Check", /7 commands/);
  site.write("Inputs/a.in", CORRIDOR.replace("II", "I"));
  await click(page, "Save and open");
  await click(page, "Replace it");
  await page.getByText("choose a new name to keep both").waitFor();
  assert.equal(site.read("Inputs/a.in"), CORRIDOR.replace("II", "I"));
});

test("only the last six puzzles keep their editors", async (t) => {
  const names = [..."abcdefgh"];
  const files = Object.fromEntries(names.map((name) => [`Inputs/${name}.in`, CORRIDOR]));
  const site = await new Site(t, files).start();
  const page = await open(t, browser, site.url, countEditors);
  for (const name of names) {
    await page.getByRole("link", { name: `not tried ${name}` }).click();
    await page.getByRole("heading", { name, exact: true }).waitFor();
  }
  for (let round = 0; round < 2; round++) {
    await click(page, "Show it");
    await shows(page, "Verdict", /✓ Solved/);
    await click(page, "My program");
  }
  assert.equal(await page.evaluate("editors"), 6 + 1);
});

test("a puzzle whose reply breaks off is loaded again", async (t) => {
  const site = await new Site(t, FILES).start();
  const page = await open(t, browser, `${site.url}#solve/a`, (page) =>
    page.addInitScript(() => {
      const real = fetch;
      window.fetch = async (url, init) => {
        if (!url.endsWith("/maze")) return real(url, init);
        window.fetch = real;
        return new Response(new ReadableStream({ pull: (body) => body.error(new TypeError()) }));
      };
    }),
  );
  await shows(page, "Robot", /Step 1 of 1/);
});

test("names and contents stay text", async (t) => {
  const name = "<img src=x> 100% #ž&";
  const site = await new Site(t, {
    [`Inputs/${name}.in`]: CORRIDOR,
    [`Outputs/${name}.out`]: "<b>drop</b>",
    "Inputs/bad.in": "<b>x</b>",
  }).start();
  const page = await open(t, browser, site.url);
  await page.getByRole("heading", { name }).waitFor();
  await shows(page, "Verdict", /1 command/);
  await page.getByRole("link", { name: "bad" }).click();
  await page.getByText("`<b>x</b>` is not a problem class").waitFor();
  assert.equal(await page.locator("main :is(b, img[src=x])").count(), 0);
});

function status(site, method, path, headers = {}) {
  const { hostname, port } = new URL(site.url);
  return new Promise((resolve) =>
    http
      .request({ hostname, port, method, path, headers }, (reply) =>
        resolve(reply.resume().statusCode),
      )
      .end(),
  );
}

test("every route refuses a foreign Host or Origin", async (t) => {
  const site = await new Site(t, FILES).start();
  assert.equal(new URL(site.url).hostname, "127.0.0.1");
  const routes = [
    "GET /",
    "GET /assets/play.js",
    "GET /api/puzzles",
    "POST /api/setup",
    "POST /api/puzzles/a/run",
    "PUT /api/puzzles/a/program?base=x",
    "GET /nowhere",
  ];
  for (const [method, path] of routes.map((route) => route.split(" "))) {
    const foreign = [
      { host: "example.com" },
      { host: "localhost.example.com:80" },
      { origin: "http://example.com" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { "sec-fetch-site": "cross-site" },
    ];
    for (const headers of foreign)
      assert.equal(await status(site, method, path, headers), 403, path);
    assert.notEqual(await status(site, method, path, { origin: site.url.slice(0, -1) }), 403, path);
  }
});

test("no name or link reaches a file outside Inputs and Outputs", async (t) => {
  const site = await new Site(t, { ...FILES, "secret.in": CORRIDOR, "secret.out": "NOP" }).start();
  fs.symlinkSync(site.path("secret.in"), site.path("Inputs/link.in"));
  fs.symlinkSync(site.path("secret.out"), site.path("Outputs/link.out"));
  fs.symlinkSync(site.path("absent"), site.path("Outputs/dangling.out"));
  for (const name of [
    "dangling",
    "..%2Fsecret",
    "..%5Csecret",
    encodeURIComponent(site.path("secret")),
    "link",
  ]) {
    for (const [method, file] of [
      ["GET", "maze"],
      ["GET", "program"],
      ["PUT", "program?base=x"],
    ]) {
      assert.ok(
        [403, 422].includes(await status(site, method, `/api/puzzles/${name}/${file}`)),
        name,
      );
    }
  }
  assert.equal(site.read("secret.out"), "NOP");
});
