import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { after, test } from "node:test";
import {
  CORRIDOR,
  click,
  countEditors,
  eventually,
  Folder,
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

const browser = await launch();
after(() => browser.close());

const FILES = { "Inputs/a.in": CORRIDOR, "Inputs/b.in": CORRIDOR, "Outputs/a.out": "NOP" };

async function opened(t, files = FILES) {
  const folder = await new Folder(t, files).start();
  const page = await open(t, browser, `${folder.url}#solve/a`);
  await shows(page, "Robot", /^Step/);
  return { folder, page };
}

test("an edit survives an instant reload and a switch of puzzle", async (t) => {
  const { folder, page } = await opened(t);
  await press(page, "c");
  await page.reload();
  await shows(page, "Robot", /Step 2 of 2/);
  await press(page, "d");
  await page.getByRole("link", { name: "not tried b" }).click();
  await eventually(() => folder.read("Outputs/a.out"), "NOP\nCOLLECT\nDROP");
  assert.equal(folder.read("Outputs/b.out"), null);
});

for (const [size, program] of [
  ["short", "NOP"],
  ["long", "NOP\n".repeat(60_000).trim()],
]) {
  test(`an edit to a ${size} program survives a stopped server and a closed page`, async (t) => {
    const { folder, page } = await opened(t, { ...FILES, "Outputs/a.out": program });
    await folder.stop();
    await press(page, "c");
    await shows(page, "File", /Not saved/);
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto("about:blank");
    await folder.start();
    await page.goto(`${folder.url}#solve/a`);
    await eventually(() => folder.read("Outputs/a.out") === `${program}\nCOLLECT`, true);
  });
}

for (const isLong of [false, true]) {
  test(`a ${isLong ? "long" : "short"} draft of format 1 comes back`, async (t) => {
    const { folder, page } = await opened(t);
    const { folder_id } = await (await fetch(`${folder.url}api/puzzles`)).json();
    const base = createHash("sha256").update("NOP").digest("hex").slice(0, 24);
    const keep = async ([key, base, isLong]) => {
      const draft = { text: "DROP", base };
      localStorage.setItem(`eralk.draft.${key}`, JSON.stringify(isLong ? "long" : draft));
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", resolve));
      const opening = indexedDB.open("keyval-store");
      opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
      await done(opening);
      const store = opening.result.transaction("keyval", "readwrite").objectStore("keyval");
      if (isLong) await done(store.put({ text: new Blob(["DROP"]), base }, key));
    };
    await page.evaluate(keep, [`${folder_id}/a`, base, isLong]);
    await page.reload();
    await eventually(() => folder.read("Outputs/a.out"), "DROP");
    await eventually(() => programText(page), "DROP");
  });
}

test("a program made by hand outlives a solver's, and undo does not mix the two", async (t) => {
  const { folder, page } = await opened(t);
  await press(page, "ArrowUp ArrowLeft");
  const byHand = "NOP\nMOVE_TO_WALL\nTURN_LEFT";
  await eventually(() => folder.read("Outputs/a.out"), byHand);
  folder.write("Outputs/a.out", "TURN_RIGHT\nMOVE_TO_WALL");
  await page.getByText("The one before is in the history").waitFor();
  await press(page, "Control+z Control+z");
  assert.equal(await programText(page), "TURN_RIGHT\nMOVE_TO_WALL");
  await click(page, "Show the history");
  await shows(page, "Text", byHand);
  await click(page, "Restore this version");
  await eventually(() => folder.read("Outputs/a.out"), byHand);
  assert.deepEqual((await historyTexts(page)).slice(0, 2), [byHand, "TURN_RIGHT\nMOVE_TO_WALL"]);
});

test("a solver that writes through the shell loses nothing to a key pressed meanwhile", async (t) => {
  const { folder, page } = await opened(t);
  const line = '(read go; "$0" solve a --stdout) > Outputs/a.out';
  const shell = spawn("sh", ["-c", line, folder.eralk], { cwd: folder.root });
  await shows(page, "Robot", /Step 0 of 0/);
  await press(page, "c");
  await eventually(() => folder.read("Outputs/a.out"), "COLLECT");
  shell.stdin.end("\n");
  await once(shell, "exit");
  await shows(page, "Verdict", /✓ Solved/);
  const texts = await historyTexts(page);
  assert.ok(texts.includes("COLLECT") && texts.includes("NOP"), String(texts));
});

test("edits made while the server is down go to their own folder, not the next on that port", async (t) => {
  const { folder, page } = await opened(t);
  await folder.stop();
  await press(page, "c");
  const next = await new Folder(t, FILES).start("play --no-open", new URL(folder.url).port);
  await page.getByText("Another folder is served here now").waitFor();
  const other = await secondTab(page, `${next.url}#solve/a`);
  await shows(other, "Robot", /Step 1 of 1/);
  await next.stop();
  await folder.start();
  await eventually(() => folder.read("Outputs/a.out"), "NOP\nCOLLECT");
  assert.equal(next.read("Outputs/a.out"), "NOP");
});

test("two tabs that edit while the server is down, and are closed, lose neither text", async (t) => {
  const { folder, page } = await opened(t);
  const other = await secondTab(page);
  await shows(other, "Robot", /^Step/);
  await folder.stop();
  await press(page, "c");
  await press(other, "d");
  await Promise.all([other.close(), page.goto("about:blank")]);
  await folder.start();
  await page.goto(`${folder.url}#solve/a`);
  await page.getByText("Yours are in the history").waitFor();
  assert.deepEqual((await historyTexts(page)).sort(), ["NOP", "NOP\nCOLLECT", "NOP\nDROP"]);
});

test("a lost reply to a save is no conflict", async (t) => {
  const { folder, page } = await opened(t);
  const lose = (route) => route.fetch().then(() => route.abort());
  await page.route("**/program?*", lose, { times: 1 });
  await press(page, "c");
  await shows(page, "File", /Not saved/);
  await press(page, "d");
  await shows(page, "File", "Saved");
  assert.equal(folder.read("Outputs/a.out"), "NOP\nCOLLECT\nDROP");
});

test("files that are left out are named", async (t) => {
  const { page } = await opened(t, { ...FILES, "Inputs/week/c.in": CORRIDOR });
  await click(page, "1 file left out");
  await page.getByRole("dialog").getByText("Inputs/week/c.in").waitFor();
});

test("the page follows both files when another program rewrites them", async (t) => {
  const { folder, page } = await opened(t);
  folder.write(
    "Outputs/a.out",
    Buffer.from(`\ufeff${SOLUTION.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await shows(page, "Verdict", /Solved\s+7 commands/);
  await press(page, "Control+z");
  await shows(page, "File", "Saved");
  assert.equal(await page.getByRole("textbox", { name: "Program" }).innerText(), SOLUTION);
  folder.write("Inputs/a.in", CORRIDOR.replace("II", "X"));
  await eventually(
    async () => `${await page.getByRole("alert").innerText()}\n`,
    folder.run("test a"),
  );
  folder.write("Inputs/a.in", CORRIDOR.replace("II", "III"));
  await shows(page, "Verdict", /\(2,4\) holds 1 item/);
});

async function inConflict(t) {
  const { folder, page } = await opened(t);
  await folder.stop();
  await press(page, "c");
  folder.write("Outputs/a.out", "DROP");
  await folder.start();
  await page.getByText("changed in two places").waitFor();
  return { folder, page };
}

for (const [choice, kept, copied] of [
  ["Use mine", "NOP\nCOLLECT", "DROP"],
  ["Use the other", "DROP", "NOP\nCOLLECT"],
]) {
  test(`when both sides changed, "${choice}" loses neither`, async (t) => {
    const { folder, page } = await inConflict(t);
    assert.equal(folder.read("Outputs/a.out"), "DROP");
    await click(page, choice);
    await shows(page, "File", "Saved");
    assert.equal(folder.read("Outputs/a.out"), kept);
    assert.equal(await page.getByRole("textbox", { name: "Program" }).innerText(), kept);
    assert.ok((await historyTexts(page)).includes(copied));
  });
}

test("a conflict takes no keys: typing goes on, and is kept", async (t) => {
  const { folder, page } = await opened(t);
  await page.getByRole("textbox", { name: "Program" }).click();
  await folder.stop();
  await page.keyboard.type(" nop");
  folder.write("Outputs/a.out", "DROP");
  await folder.start();
  await page.getByText("changed in two places").waitFor();
  await page.keyboard.type(" nop");
  assert.equal((await historyTexts(page))[0], "NOP nop nop");
  assert.equal(folder.read("Outputs/a.out"), "DROP");
});

test("the page follows a file that changed again while it asked which to use", async (t) => {
  const { folder, page } = await inConflict(t);
  folder.write("Outputs/a.out", SOLUTION);
  await page.locator(".puzzles .solved").waitFor();
  await click(page, "Use the other");
  await shows(page, "Verdict", /✓ Solved/);
});

test("a drawing does not replace a maze that changed meanwhile", async (t) => {
  const { folder, page } = await opened(t);
  await page.getByRole("link", { name: "Draw" }).click();
  await shows(page, "Check", /7 commands/);
  await press(page, "i ArrowRight Space");
  folder.write("Inputs/a.in", CORRIDOR.replace("II", "I"));
  await click(page, "Save and open");
  await click(page, "Replace it");
  await page.getByText("choose a new name to keep both").waitFor();
  assert.equal(folder.read("Inputs/a.in"), CORRIDOR.replace("II", "I"));
});

test("only the last six puzzles keep their editors", async (t) => {
  const names = [..."abcdefgh"];
  const files = Object.fromEntries(names.map((name) => [`Inputs/${name}.in`, CORRIDOR]));
  const folder = await new Folder(t, files).start();
  const page = await open(t, browser, folder.url, countEditors);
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
  const folder = await new Folder(t, FILES).start();
  const page = await open(t, browser, `${folder.url}#solve/a`, (page) =>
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
  const folder = await new Folder(t, {
    [`Inputs/${name}.in`]: CORRIDOR,
    [`Outputs/${name}.out`]: "<b>drop</b>",
    "Inputs/bad.in": "<b>x</b>",
  }).start();
  const page = await open(t, browser, folder.url);
  await page.getByRole("heading", { name }).waitFor();
  await shows(page, "Verdict", /1 command/);
  await follow(page, "bad");
  await page.getByText("`<b>x</b>` is not a problem class").waitFor();
  assert.equal(await page.locator("main :is(b, img[src=x])").count(), 0);
});
