// Runs the real binary in a scratch folder, and real Chromium against it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ERALK =
  process.env.ERALK ?? path.join(import.meta.dirname, "../../target/release/eralk");

export const CORRIDOR = "comb\n3 7\n# # # # # # #\n# S . II . E #\n# # # # # # #\n";
export const SOLUTION = "TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\nCOLLECT\nMOVE_TO_END\nDROP\nDROP";

/** A folder and its server. `context` is anything with `after`, such as a test. */
export class Site {
  constructor(context, files = {}) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "eralk kůň "));
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    context.after(async () => {
      await this.stop();
      fs.rmSync(this.folder, { recursive: true });
    });
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  read(name) {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), "utf8") : null;
  }

  /** What a command prints. A failing program is no error here. */
  run(line, input) {
    const options = { cwd: this.folder, input, encoding: "utf8", maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync(ERALK, line.split(" "), options);
    return status === 2 ? stderr : stdout;
  }

  /** Starts a server; after a stop, on the same port again. */
  async start(line = "play --no-open", wrapper = []) {
    const port = this.url ? new URL(this.url).port : "0";
    const [program, ...rest] = [...wrapper, ERALK, ...line.split(" "), "--port", port];
    this.server = spawn(program, rest, {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.log = "";
    this.server.stderr.on("data", (text) => {
      this.log += text;
    });
    this.url = String(await once(this.server.stdout, "data")).trim();
    return this;
  }

  async stop() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
    this.server = null;
  }
}

export function launch() {
  const onPath = (name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name));
  const executablePath =
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(fs.existsSync);
  assert(executablePath, "install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** A page in a browser profile of its own. The test fails if the page throws. */
export async function open(context, browser, url, prepare) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const page = await profile.newPage();
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  context.after(async () => {
    await profile.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Waits until `read` gives `expected`, or text that matches it. */
export async function eventually(read, expected) {
  const holds = (value) => (expected instanceof RegExp ? expected.test(value) : value === expected);
  for (let tries = 0; tries < 1000 && !holds(await read()); tries++) await sleep(20);
  if (expected instanceof RegExp) assert.match(String(await read()), expected);
  else assert.equal(await read(), expected);
}

/** Waits until the element with this label has such text. */
export function shows(page, label, expected) {
  return eventually(() => page.getByLabel(label, { exact: true }).innerText(), expected);
}

export function click(page, name) {
  return page.getByRole("button", { name }).first().click();
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Makes `window.editors` count the editors that still listen to the page, and so stay in memory. */
export function countEditors(page) {
  return page.addInitScript(() => {
    window.editors = 0;
    for (const [method, change] of [
      ["addEventListener", 1],
      ["removeEventListener", -1],
    ]) {
      document[method] = (type, ...rest) => {
        if (type === "selectionchange") window.editors += change;
        EventTarget.prototype[method].call(document, type, ...rest);
      };
    }
  });
}
