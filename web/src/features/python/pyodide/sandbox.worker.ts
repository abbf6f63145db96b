// Starts Python's worker from a `data:` address. That gives it an origin of its own, with none of
// the page's storage, cookies or API. The page's own policy allows no such script, and this worker's
// does: `guard.rs` knows it by its name.

import type { FromPython, Setup } from "./messages";

/** Held here, since a browser may end a worker that nothing refers to while it waits to start. */
let python: Worker;

addEventListener("message", ({ data, ports }: MessageEvent<Setup>) => {
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(data.script)}`;
  python = new Worker(address, { type: "module" });
  python.addEventListener("error", ({ message }) =>
    postMessage({ kind: "broken", cause: message ?? "" } satisfies FromPython),
  );
  python.postMessage(data, [...ports]);
});
