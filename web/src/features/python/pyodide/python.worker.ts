// Pyodide, which runs one request after another. It must import nothing but types.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { FromPython, Setup } from "./messages";

const TICK_MS = 100;
const SIGINT = 2;
const MODULES = "/eralk";

addEventListener("message", async ({ data, ports: [page] }: MessageEvent<Setup>) => {
  const tell = (message: FromPython) => page.postMessage(message);
  const broken = (error: unknown) => tell({ kind: "broken", cause: String(error) });
  try {
    const pyodide = await Promise.race([start(data), failureToCompile()]);
    const run = pyodide.pyimport("eralk_tracer.run_in_page");
    page.onmessage = ({ data: request }: MessageEvent<string>) => {
      try {
        pyodide.setInterruptBuffer(ticker());
        run(request, (json: string) => tell({ kind: "report", json }));
        tell({ kind: "idle" });
      } catch (error) {
        broken(error);
      }
    };
    tell({ kind: "idle" });
  } catch (error) {
    broken(error);
  }
});

async function start({ pyodide: files, modules }: Setup): Promise<PyodideAPI> {
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const load = (name: string) =>
    import(
      /* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(text(name))}`
    );
  // Only the files that the page has checked can be had.
  globalThis.fetch = async (address) => {
    const file = files[String(address).split("/").pop() ?? ""];
    const headers = { "content-type": "application/wasm" };
    return file ? new Response(file, { headers }) : Response.error();
  };
  const loader: { loadPyodide: typeof loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loader.loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: text("pyodide-lock.json"),
    packageBaseUrl: "https://pyodide.invalid/",
    // A second run must go through a set in the same order, even in another worker.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: MODULES },
  });
  pyodide.FS.mkdirTree(MODULES);
  for (const [name, source] of Object.entries(modules)) {
    pyodide.FS.writeFile(`${MODULES}/${name}`, source);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}

/** Pyodide only logs this, which want of memory can cause, and then waits for ever. */
function failureToCompile(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      const instance = instantiateStreaming(...parts);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * Pyodide keeps looking for a signal in element 0 of a buffer. Memory that the page could write to
 * needs headers that static hosts do not send, so this looks at the clock instead.
 */
function ticker(): Uint8Array {
  let due = performance.now() + TICK_MS;
  const buffer = {
    get 0() {
      const now = performance.now();
      if (now < due) return 0;
      due = now + TICK_MS;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  return buffer as unknown as Uint8Array;
}
