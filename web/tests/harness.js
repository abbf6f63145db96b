// Runs the real binary in a scratch folder, and real browsers against it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

export const ERALK =
  process.env.ERALK ?? path.join(import.meta.dirname, "../../target/release/eralk");

export const CORRIDOR = "comb\n3 7\n# # # # # # #\n# S . II . E #\n# # # # # # #\n";
export const SOLUTION = "TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\nCOLLECT\nMOVE_TO_END\nDROP\nDROP";

/** Where playgrounds keep their key, so that no test touches the real one. */
const HOME = fs.mkdtempSync(path.join(os.tmpdir(), "eralk home "));
process.on("exit", () => fs.rmSync(HOME, { recursive: true }));

/** A folder and its server. `context` is anything with `after`, such as a test. */
export class Folder {
  constructor(context, files = {}, eralk = ERALK) {
    this.eralk = eralk;
    this.root = fs.mkdtempSync(path.join(os.tmpdir(), "eralk kůň "));
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    context.after(async () => {
      await this.stop();
      fs.rmSync(this.root, { recursive: true });
    });
  }

  path(name) {
    return path.join(this.root, name);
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
    const options = { cwd: this.root, input, encoding: "utf8", maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync(this.eralk, line.split(" "), options);
    return status === 2 ? stderr : stdout;
  }

  /** Starts a server; after a stop, on the same port again. */
  async start(line = "play --no-open", port = this.url ? new URL(this.url).port : "0") {
    const [own, ...command] = line.split(/ (?=-- )/);
    this.server = spawn(this.eralk, [own, "--port", port, ...command].join(" ").split(" "), {
      cwd: this.root,
      env: { ...process.env, HOME, XDG_STATE_HOME: HOME, ...this.env },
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

function findBrowser(variable, names) {
  const onPath = (name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name));
  const found = process.env[variable] ?? names.flatMap(onPath).find(fs.existsSync);
  assert(found, `install ${names[0]}, or set ${variable} to its path`);
  return found;
}

/** With a `sink`, its sound goes there. */
export function launch({ sink, flags = [] } = {}) {
  // The shell draws no window around a page, and so opens one sooner.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const executablePath = findBrowser("CHROMIUM", names);
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", ...flags],
    ...(sink && { env: sink.env, ignoreDefaultArgs: ["--mute-audio"] }),
  });
}

/** A sound device that plays nothing. Give `env` to a program that is to use it. */
export async function startSink() {
  const socket = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "eralk-sound-")), "socket");
  const modules = [
    "module-null-sink",
    `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
  ];
  const options = [
    "-n",
    "--exit-idle-time=-1",
    "--use-pid-file=no",
    ...modules.map((it) => `--load=${it}`),
  ];
  const sound = spawn("pulseaudio", options, { env: { ...process.env, HOME }, stdio: "ignore" });
  await eventually(() => fs.existsSync(socket), true);
  const stop = () => {
    sound.kill();
    fs.rmSync(path.dirname(socket), { recursive: true, force: true });
  };
  return { env: { ...process.env, PULSE_SERVER: `unix:${socket}` }, stop };
}

/** An ordinary Firefox, driven through WebDriver BiDi. Later Playwrights send commands that its ESR lacks. */
export async function launchFirefox(downloadsPath, sink) {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  // Its audio clock stands still without a sound device.
  const { env, stop } = sink ?? (await startSink());
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    env,
    downloadsPath,
  });
  browser.on("disconnected", stop);
  return browser;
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
  let value = await read();
  for (let tries = 0; tries < 1000 && !holds(value); tries++) value = await sleep(20).then(read);
  if (expected instanceof RegExp) assert.match(String(value), expected);
  else assert.equal(value, expected);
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

/** Another tab of the same browser. */
export async function secondTab(page, url = page.url()) {
  const other = await page.context().newPage();
  other.setDefaultTimeout(20_000);
  await other.goto(url);
  return other;
}

export function follow(page, name) {
  return page.getByRole("link", { name }).first().click();
}

export function programText(page) {
  return page.getByRole("textbox", { name: "Program" }).innerText();
}

/** Every text in the open puzzle's history, the newest first, as the dialog shows them. */
export async function historyTexts(page) {
  await page.getByRole("button", { name: "History", exact: true }).click();
  const versions = page.getByLabel("Versions");
  await versions.waitFor();
  const texts = [];
  for (let index = 0; index < (await versions.locator("option").count()); index++) {
    await versions.selectOption({ index });
    await page.getByRole("button", { name: "Restore", disabled: false }).waitFor();
    texts.push(await page.getByLabel("Text", { exact: true }).textContent());
  }
  await click(page, "Close");
  return texts;
}

/** Makes the engine hold back its answers to one kind of call, until `window.release()`. */
export function holdEngine(page, call) {
  return page.addInitScript((call) => {
    const post = Worker.prototype.postMessage;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    Worker.prototype.postMessage = function (message, options) {
      if (message.name === call) released.then(() => post.call(this, message, options));
      else post.call(this, message, options);
    };
  }, call);
}
