// Times the playground on shapes that nothing was tuned to.

import { Folder, launch, open } from "../tests/harness.js";
import { compare, context } from "./tools.js";

function room(height, width, cell) {
  const [wall, row] = [
    `${"# ".repeat(width)}\n`,
    (first) => `# ${first} ${`${cell} `.repeat(width - 3)}#\n`,
  ];
  return `comb\n${height} ${width}\n${wall}${row("ES")}${row(cell).repeat(height - 3)}${wall}`;
}

const maker = new Folder(context);
const WANDER = "TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\nMOVE_TO_WALL\nDROP\n".repeat(100_000);
const large = maker.run("generate sortp n 1580 --stdout");
const shapes = [
  [
    "sortp n 10, solved",
    maker.run("generate sortp --stdout"),
    maker.run("solve -", maker.run("generate sortp --stdout")),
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

/** Runs in the page. */
async function seekToStart() {
  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await nextFrame();
  const began = performance.now();
  document.querySelector("[aria-label='To the start']").click();
  await nextFrame();
  return performance.now() - began;
}

/** Runs in the page. Par would keep a core busy for the next shape. */
function withholdPar() {
  const real = fetch;
  window.fetch = (url, init) =>
    /\/par$|solver/.test(url) ? new Promise(() => {}) : real(url, init);
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      /solver/.test(url) ? new EventTarget() : new Real(url, options),
  });
}

const browser = await launch();
await compare(7, async (eralk, report) => {
  const folder = await new Folder(context, {}, eralk).start();
  for (const [label, instance, program] of shapes) {
    folder.write("Inputs/a.in", instance);
    folder.write("Outputs/a.out", program);
    const prepare = (page) => page.addInitScript(withholdPar);
    const page = await open(context, browser, `${folder.url}#solve/a`, prepare);
    const shown = await page.waitForFunction(
      () => document.querySelector("output[aria-label=Robot]") && performance.now(),
    );
    report(`${label}: to the verdict`, await shown.jsonValue());
    report("a seek to the start, on any of these", await page.evaluate(seekToStart));
    await page.context().close();
  }
});
await browser.close();
