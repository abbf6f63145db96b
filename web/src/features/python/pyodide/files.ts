// Fetching Pyodide, which is no part of Eralk, and so is trusted only by its fingerprints.

import pinned from "../../../../../crates/eralk-server/pyodide.json";
import { engine } from "../../../engine/engine";
import { Failure } from "../../../model/failure";
import type { Bytes } from "../../../model/source";

/** A copy from `--python` comes first, and then the public host. */
const SOURCES = [
  `python/${pinned.version}/`,
  `https://cdn.jsdelivr.net/npm/pyodide@${pinned.version}/`,
];
const TOTAL_BYTES = Object.values(pinned.files).reduce((sum, { bytes }) => sum + bytes, 0);
/** A school's filter may swallow a request without refusing it. */
const LONGEST_SILENCE_MS = 20_000;
const HELP =
  "check the internet connection, and press Run again. If the school blocks cdn.jsdelivr.net, " +
  "a teacher can give Eralk its own copy of Python, with --python. Your solver is saved";

export type Files = Record<string, Bytes>;

/** `onProgress` is told the share that has arrived. */
export async function fetchFiles(onProgress: (share: number) => void): Promise<Files> {
  const arrived = new Map<string, number>();
  const fetchOne = async ([name, { bytes, fingerprint }]: [string, PinnedFile]) => {
    const count = (length: number) => {
      arrived.set(name, length);
      onProgress([...arrived.values()].reduce((sum, part) => sum + part) / TOTAL_BYTES);
    };
    let cause = "Python could not be downloaded";
    for (const source of SOURCES) {
      const file = await download(source + name, bytes, count).catch(() => null);
      if (file && (await engine.fingerprint(file)) === fingerprint) return [name, file] as const;
      if (file) cause = `Python's file ${name} arrived changed, so it was not used`;
    }
    throw new Failure({ message: cause, help: HELP });
  };
  return Object.fromEntries(await Promise.all(Object.entries(pinned.files).map(fetchOne)));
}

type PinnedFile = (typeof pinned.files)["pyodide.mjs"];

/** Gives up on a file that is longer than it should be. */
async function download(url: string, size: number, count: (bytes: number) => void): Promise<Bytes> {
  const stop = new AbortController();
  const inTime = async <T>(step: Promise<T>) => {
    const timer = setTimeout(() => stop.abort(), LONGEST_SILENCE_MS);
    return step.finally(() => clearTimeout(timer));
  };
  const reply = await inTime(fetch(url, { signal: stop.signal }));
  if (!reply.ok || !reply.body) throw new Error(reply.statusText);
  const reader = reply.body.getReader();
  const file = new Uint8Array(size);
  for (let length = 0; ;) {
    const { done, value } = await inTime(reader.read());
    if (done) return file;
    file.set(value, length);
    length += value.length;
    count(length);
  }
}
