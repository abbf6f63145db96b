// A pupil's work, on its way out of a site and into one.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { click, Folder, shows } from "./harness.js";

/** Presses a button that saves a file, and gives the file's name and path. */
export async function saved(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

export async function download(page) {
  await click(page, "My work");
  const zip = await saved(page, "Download my work");
  await click(page, "Close");
  return zip;
}

export function unzipped(t, zip) {
  const folder = new Folder(t);
  execFileSync("python3", ["-m", "zipfile", "-e", zip.path, folder.root]);
  return folder;
}

/** The bytes of a zip that holds these files. */
export function zipped(t, files) {
  const folder = new Folder(t, files);
  const tops = new Set(Object.keys(files).map((name) => name.split("/")[0]));
  execFileSync("python3", ["-m", "zipfile", "-c", "made.zip", ...tops], { cwd: folder.root });
  return fs.readFileSync(folder.path("made.zip"));
}

export async function openZip(page, zip, report) {
  await click(page, "My work");
  await page.getByLabel("Open my work").setInputFiles(zip.path);
  await shows(page, "Opened", report);
  await click(page, "Close");
}
