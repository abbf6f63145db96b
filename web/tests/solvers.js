// Working a page's Python tab.

import path from "node:path";
import { click, eventually } from "./harness.js";

/** The copy that `--python` is given. */
export const PYODIDE = path.join(import.meta.dirname, "../node_modules/pyodide");

export const SPIRAL = `from eralk import *

def wind(times):
    for turn in range(times):
        turn_left()
        move_to_end()

rounds = 0
while not on_end():
    rounds += 1
    print("round", rounds)
    wind(4)
`;

export function editor(page) {
  return page.getByRole("textbox", { name: "Python" });
}

export async function write(page, source) {
  await editor(page).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

/** Presses Run, and waits until the solver has ended. */
export async function run(page, source) {
  if (source !== undefined) await write(page, source);
  await click(page, "▶ Run");
  const ready = page.getByRole("button", { name: "▶ Run", disabled: false });
  await ready.waitFor({ timeout: 60_000 }).catch(async (cause) => {
    const shown = await page.locator("main").innerText();
    throw new Error(`the run did not end: ${JSON.stringify(shown.slice(-300))}`, { cause });
  });
}

export function marksLine(page, expected) {
  const read = async () => (await page.locator(".cm-current-line").allInnerTexts()).join().trim();
  return eventually(read, expected);
}

export function toggleBreakpoint(page, line) {
  return page
    .locator(".cm-lineNumbers .cm-gutterElement", { hasText: new RegExp(`^${line}$`) })
    .last()
    .click();
}
