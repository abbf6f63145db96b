import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { dance, keyboard } from "./dancing.js";
import {
  CORRIDOR,
  click,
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
import { StaticHost } from "./hosts.js";
import { download, openZip, unzipped } from "./zips.js";

const browser = await launch();
after(() => browser.close());

const CLASS = { "class/Inputs/a.in": CORRIDOR, "class/Inputs/b.in": CORRIDOR.replace("II", "I") };
const SOLVE_A = "ArrowRight i c c e d d";

async function visit(t, url, prepare) {
  const page = await open(t, browser, url, prepare);
  await shows(page, "Robot", /^Step/);
  return page;
}

async function published(t, prepare) {
  const host = await StaticHost.start(t, CLASS);
  const url = host.publish("school/7b", "--from class");
  return { host, url, page: await visit(t, url, prepare) };
}

async function drive(page, keys) {
  await press(page, keys);
  await shows(page, "File", "Saved");
}

test("the first puzzle of the built-in site takes at most 600 kB, and no solver", async (t) => {
  const host = await StaticHost.start(t);
  const page = await visit(t, host.publish("eralk"));
  await drive(page, "ArrowUp");
  const files = [...new Set(host.served)];
  const size = files.reduce(
    (sum, file) => sum + gzipSync(fs.readFileSync(host.path(file))).length,
    0,
  );
  assert.ok(size <= 600_000, `${size} bytes`);
  assert.deepEqual(
    files.filter((file) => /solver|archive|dance/i.test(file)),
    [],
  );
});

test("work outlives a reload, is shared by two tabs, and is apart for each site", async (t) => {
  const { host, page } = await published(t);
  await press(page, "c");
  await page.reload();
  await shows(page, "Robot", /Step 1 of 1: COLLECT/);
  const other = await secondTab(page, page.url().replace("#", "index.html#"));
  await shows(other, "Robot", /Step 1 of 1/);
  await press(other, "d");
  await shows(page, "Robot", /Step 2 of 2: DROP/);
  assert.deepEqual(await historyTexts(page), ["COLLECT\nDROP", "COLLECT"]);
  await other.goto(host.publish("school/7a", "--from class"));
  await shows(other, "Robot", /Step 0 of 0/);
});

test("two tabs that edit at once lose neither text", async (t) => {
  const { page } = await published(t);
  const other = await secondTab(page);
  await shows(other, "Robot", /^Step/);
  await Promise.all([press(page, "c"), press(other, "d")]);
  await eventually(async () => (await historyTexts(page)).sort().join(), /COLLECT.*DROP/s);
});

test("work outlives a site that is published again with puzzles changed, dropped and added", async (t) => {
  const { host, page } = await published(t);
  await drive(page, SOLVE_A);
  await follow(page, "not tried b");
  await shows(page, "Robot", /Step 0 of 0/);
  await drive(page, "n");
  await follow(page, "Draw");
  await shows(page, "Check", /5 commands/);
  await page.getByLabel("Name").fill("c");
  await click(page, "Save and open");
  await page.getByRole("heading", { name: "c", exact: true }).waitFor();
  await drive(page, "d d");

  fs.rmSync(host.path("class/Inputs/a.in"));
  host.write("class/Inputs/b.in", CORRIDOR.replace("II", "III"));
  host.write("class/Inputs/c.in", CORRIDOR);
  host.publish("school/7b", "--from class");
  await page.reload();
  for (const [link, program] of [
    ["solved a", SOLUTION],
    ["not solved yet b", "NOP"],
    ["not solved yet c_2", "DROP\nDROP"],
  ]) {
    await follow(page, link);
    await eventually(() => programText(page), program);
  }
  await page.getByRole("link", { name: "not tried c", exact: true }).waitFor();
});

test("a pupil cannot replace the site's puzzle, but can make and solve new ones", async (t) => {
  const { page } = await published(t);
  await shows(page, "Par", "Par: 7 commands, optimal");
  await follow(page, "Draw");
  await shows(page, "Check", /7 commands/);
  await press(page, "i ArrowRight Space");
  await click(page, "Save and open");
  await click(page, "Replace it");
  await page.getByText("is one of this site's puzzles").waitFor();
  await follow(page, "Solve");
  await click(page, "New puzzle");
  await page.getByLabel("Class").selectOption("spiral");
  await page.locator("[name=n]").fill("2");
  await click(page, "Generate");
  await shows(page, "Par", "Par: 16 commands, optimal");
  assert.equal(await page.getByRole("button", { name: "Show it" }).count(), 0);
  await follow(page, "Draw");
  await page.getByLabel(/^Name/).fill("A");
  await click(page, "Save and open");
  await page.getByText("a is another maze").waitFor();
});

test("the download is a play folder, with history and dances, and opens in another browser", async (t) => {
  const { url, page } = await published(t);
  await drive(page, "ArrowRight");
  await drive(page, "i c c e d d");
  await follow(page, "Dance");
  await page.getByLabel("Team").fill("=Žofie");
  await dance(page, [keyboard(page), []]);
  await page.getByLabel("Stored").getByText("kept with your work").waitFor();
  await click(page, "My work");
  await page.getByLabel("Your name").fill("Žofie N");
  await click(page, "Close");
  const zip = await download(page);
  assert.equal(zip.name, "Žofie N.zip");
  const folder = unzipped(t, zip);
  assert.equal(folder.run("test -q a"), "SUCCESS\n");
  assert.equal(folder.read("Inputs/b.in"), CLASS["class/Inputs/b.in"]);
  assert.match(
    folder.read("results.csv"),
    /\r\n[\d :-]+,'=Žofie,(true|false),\d+,0,7,7,a,Warm-up Lap,Easy\r\n$/,
  );
  const atHome = await visit(t, `${(await folder.start()).url}#solve/a`);
  assert.deepEqual(await historyTexts(atHome), [SOLUTION, "TURN_RIGHT"]);

  const elsewhere = await visit(t, url);
  await drive(elsewhere, "n");
  await openZip(elsewhere, zip, /Added 1 program, 1 dance/);
  await shows(elsewhere, "Verdict", /✓ Solved/);
  assert.deepEqual((await historyTexts(elsewhere)).sort(), ["NOP", "TURN_RIGHT", SOLUTION]);
  await openZip(elsewhere, zip, /Nothing was added/);
});

test("opening a zip never undoes later work, a solution, or a maze of the same name", async (t) => {
  const { host, url, page } = await published(t);
  await drive(page, "n");
  const early = await download(page);
  await drive(page, "n");
  await openZip(page, early, /The program here stays for a/);
  assert.equal(await programText(page), "NOP\nNOP");

  const solver = await visit(t, url);
  await drive(solver, SOLVE_A);
  await openZip(solver, early, /The program here stays for a/);
  await shows(solver, "Verdict", /✓ Solved/);
  assert.ok((await historyTexts(solver)).includes("NOP"));

  host.write("other/Inputs/a.in", CORRIDOR.replace("II", "III"));
  const stranger = await visit(t, host.publish("other", "--from other"));
  await openZip(stranger, early, /a is another maze here, so the zip's is called a_2/);
  await follow(stranger, "not solved yet a_2");
  await eventually(() => programText(stranger), "NOP");

  await click(page, "My work");
  await page.getByLabel("Open my work").setInputFiles(host.path("class/Inputs/a.in"));
  await eventually(() => page.getByRole("alert").innerText(), /zip/);
});

test("the next pupil starts afresh, in every tab, and the last one's work can be brought back or deleted", async (t) => {
  const { page } = await published(t);
  const other = await secondTab(page);
  await press(page, SOLVE_A);
  await click(page, "My work");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("button", { name: "Start afresh" }).dblclick();
  for (const tab of [page, other]) {
    await tab.getByRole("button", { name: "My work", exact: true }).waitFor();
    await tab.getByText("0 of 2 solved").waitFor();
    await shows(tab, "Robot", /Step 0 of 0/);
  }
  await press(page, "n");
  await click(page, "My work");
  await shows(page, "Work that was put away", /^Ada\s+1 solved[^\n]*$/);
  await click(page, "Bring back");
  await page.getByText("1 of 2 solved").waitFor();
  await click(page, "My work Ada");
  await click(page, "Delete");
  await click(page, "Delete it for good");
  await page.getByLabel("Work that was put away").waitFor({ state: "detached" });
  assert.equal(await page.evaluate(async () => (await indexedDB.databases()).length), 1);
});

test("a browser that refuses storage is said at once, and the work can still be downloaded", async (t) => {
  const { page } = await published(t, (page) =>
    page.addInitScript(() => {
      for (const name of ["indexedDB", "localStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    }),
  );
  await page.getByRole("banner").getByText("does not let the page keep your work").waitFor();
  await press(page, SOLVE_A);
  await shows(page, "File", /Not saved/);
  await follow(page, "not tried b");
  assert.equal(unzipped(t, await download(page)).read("Outputs/a.out"), SOLUTION);
});

test("a full storage is said at once, and saving goes on when there is room", async (t) => {
  const { page } = await published(t);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
    window.isFull = true;
  });
  await press(page, "c");
  await page.getByRole("banner").getByText("no room left").waitFor();
  await shows(page, "File", /Not saved/);
  await page.evaluate("isFull = false");
  await shows(page, "File", "Saved");
  assert.equal(await page.getByRole("alert").count(), 0);
});
