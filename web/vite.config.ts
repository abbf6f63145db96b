import { defineConfig } from "vite";

// Each asset's name holds a hash of it, so that browsers may keep it for good. Our servers know
// three by their names: a contest withholds `solver_bg` and `solver.worker`, and `sandbox.worker` gets
// a policy of its own.
export default defineConfig({
  base: "./",
  oxc: { jsx: { importSource: "preact" } },
  worker: { format: "es" },
  build: {
    outDir: "../crates/eralk-server/pages",
    emptyOutDir: true,
    license: { fileName: "assets/licences.txt" },
    // The editor alone is over the usual limit.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { play: "index.html", site: "site.html", contest: "contest.html" },
      // What two pages start with is one file, since a browser fetches only six at a time.
      output: {
        codeSplitting: { groups: [{ name: "shared", tags: ["$initial"], minShareCount: 2 }] },
      },
    },
  },
});
