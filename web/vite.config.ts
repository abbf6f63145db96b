import { defineConfig } from "vite";

// Each asset's name holds a hash of it, so that browsers may keep it for good. Whatever belongs to
// the solver must have a name that starts with `solver`: that is how a contest knows to withhold it.
export default defineConfig({
  base: "./",
  oxc: { jsx: { importSource: "preact" } },
  worker: { format: "es" },
  build: {
    outDir: "../crates/eralk-server/pages",
    emptyOutDir: true,
    license: { fileName: "assets/licences.txt" },
    modulePreload: { polyfill: false },
    rolldownOptions: { input: { play: "index.html", site: "site.html", contest: "contest.html" } },
  },
});
