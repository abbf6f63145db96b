import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  build: {
    outDir: "../crates/eralk-server/pages",
    emptyOutDir: true,
    license: { fileName: "assets/licences.txt" },
    rolldownOptions: {
      input: { play: "index.html", contest: "contest.html" },
      // No hashes in the names: the server forbids caching, and the history stays readable.
      output: {
        entryFileNames: "assets/[name].js",
        chunkFileNames: "assets/shared.js",
        assetFileNames: ({ names }) =>
          names[0].endsWith(".css") ? "assets/style.css" : "assets/[name][extname]",
      },
    },
  },
});
