// Times the playground's server and page on shapes that nothing was tuned to.

import { launch, open, Site } from "../tests/harness.js";
import { cleanUp, context, time } from "./tools.js";

function room(height, width, cell) {
  const [wall, row] = [
    `${"# ".repeat(width)}\n`,
    (first) => `# ${first} ${`${cell} `.repeat(width - 3)}#\n`,
  ];
  return `comb\n${height} ${width}\n${wall}${row("ES")}${row(cell).repeat(height - 3)}${wall}`;
}

const site = new Site(context);
const WANDER = "TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\nMOVE_TO_WALL\nDROP\n".repeat(100_000);
const large = site.run("generate sortp n 1580 --stdout");
const shapes = [
  [
    "sortp n 10, solved",
    site.run("generate sortp --stdout"),
    site.run("solve -", site.run("generate sortp --stdout")),
  ],
  ["tall: 333,333 × 3", room(333_333, 3, "."), WANDER],
  ["wide: 3 × 333,333", room(3, 333_333, "."), WANDER],
  ["empty: 1000 × 1000", room(1000, 1000, "."), WANDER],
  ["dense: 1000 × 1000, two items a cell", room(1000, 1000, "II"), WANDER],
  ["one stack of 20M items", room(3, 4, "I".repeat(20_000_000)), WANDER],
  ["the program in UTF-16", room(20, 20, "I"), Buffer.from(`\ufeff${WANDER}`, "utf16le")],
  ["the program on one line", room(20, 20, "I"), WANDER.replaceAll("\n", " ")],
  ["every command a warning", room(20, 20, "."), "DROP\n".repeat(500_000)],
  ["every word unknown", room(20, 20, "."), "colect\n".repeat(500_000)],
  ["sortp n 1580 (10M cells), 5M commands", large, WANDER.repeat(10)],
];

await site.start();
const browser = await launch();
console.log("| input | HTTP: the maze | HTTP: the run | page: to the verdict | page: a seek |");
console.log("| --- | --- | --- | --- | --- |");
for (const [label, instance, program] of shapes) {
  site.write("Inputs/a.in", instance);
  site.write("Outputs/a.out", program);
  const url = `${site.url}api/puzzles/a`;
  const { text } = await (await fetch(`${url}/program`)).json();
  const maze = await time(async () => (await fetch(`${url}/maze`)).arrayBuffer());
  const run = await time(async () =>
    (await fetch(`${url}/run`, { method: "POST", body: text })).arrayBuffer(),
  );

  // Par would keep a core busy for the next shape.
  const page = await open(context, browser, `${site.url}#solve/a`, (page) =>
    page.addInitScript(() => {
      const real = fetch;
      window.fetch = (url, init) =>
        url.endsWith("/par") ? new Promise(() => {}) : real(url, init);
    }),
  );
  const shown = await page.waitForFunction(
    () => document.querySelector("output[aria-label=Robot]") && performance.now(),
  );
  const seek = await page.evaluate(async () => {
    const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await nextFrame();
    const began = performance.now();
    document.querySelector("[aria-label='To the start']").click();
    await nextFrame();
    return performance.now() - began;
  });
  const times = [maze, run, await shown.jsonValue(), seek];
  console.log(`| ${label} | ${times.map((time) => `${time.toFixed(0)} ms`).join(" | ")} |`);
  await page.close();
}
await cleanUp();
await browser.close();
