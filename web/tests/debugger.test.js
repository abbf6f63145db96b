import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import {
  CORRIDOR,
  click,
  eventually,
  Folder,
  follow,
  holdEngine,
  launch,
  open,
  press,
  SOLUTION,
  secondTab,
  shows,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

async function corridor(t, program) {
  const folder = await new Folder(t, { "Inputs/a.in": CORRIDOR, "Outputs/a.out": program }).start();
  const page = await open(t, browser, folder.url);
  await shows(page, "Robot", /^Step/);
  return { folder, page };
}

/** Where a cell of a maze this small is drawn. */
async function cellPoint(page, [row, col], [height, width]) {
  const box = await page.locator("canvas").boundingBox();
  return [
    box.x + box.width / 2 + (col - 0.5 - width / 2) * 72,
    box.y + box.height / 2 + (row - 0.5 - height / 2) * 72,
  ];
}

test("in a program on one line, the command that is stepped to is wholly in view", async (t) => {
  const { page } = await corridor(t, "MOVE_TO_START ".repeat(20));
  const isInView = () =>
    page.locator(".cm-current").evaluate((command) => {
      const [own, gutter] = [command, document.querySelector(".cm-gutters")].map((it) =>
        it.getBoundingClientRect(),
      );
      return own.left >= gutter.right && own.right <= innerWidth;
    });
  for (let step = 19; step > 12; step--) {
    await click(page, "Step back");
    await shows(page, "Robot", new RegExp(`^Step ${step} `));
    await eventually(isInView, true);
  }
});

test("typing updates the verdict, completes commands and marks slips", async (t) => {
  const { page } = await corridor(t, "");
  await page.getByRole("textbox", { name: "Program" }).click();
  await page.keyboard.type("turnright colect drop\nmovetoi");
  await page.getByRole("option", { name: "MOVE_TO_ITEM" }).click();
  await shows(page, "Verdict", /Not solved\s+3 commands/);
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "colect");
  assert.equal(await page.locator(".cm-lintRange-warning").innerText(), "drop");
  await press(page, "ArrowUp Home");
  await shows(page, "Robot", /Step 1 of 3: TURN_RIGHT · at \(2,2\), facing east/);
  await click(page, "(2,6) is empty");
  await shows(page, "Cell", "(2,6): E, 0 items, should hold 2");
});

test("driving after a rewind puts the command there", async (t) => {
  const { folder, page } = await corridor(t, "turnright movetoend");
  await press(page, ",");
  await click(page, "To item");
  await shows(page, "Robot", /Step 2 of 3: MOVE_TO_ITEM · at \(2,4\)/);
  await press(page, "Home n");
  await eventually(() => folder.read("Outputs/a.out"), "NOP\nturnright\nMOVE_TO_ITEM movetoend");
});

test("breakpoints on lines and cells stop both playing and running", async (t) => {
  const { page } = await corridor(t, `${SOLUTION}\nDROP`);
  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await page.mouse.click(...(await cellPoint(page, [2, 6], [3, 7])));
  await press(page, "b Home Space");
  await shows(page, "Notice", "Stopped at a breakpoint");
  await shows(page, "Robot", /Step 3 of 8: COLLECT .* carrying 1/);
  await press(page, "r");
  await shows(page, "Robot", /Step 5 of 8/);
  await press(page, "w");
  await shows(page, "Robot", /Step 8 of 8: DROP did nothing/);
  await press(page, "Shift+ArrowLeft Shift+ArrowLeft l");
  await shows(page, "Robot", /Step 4 of 8/);
  await shows(page, "Cell", "(2,4): 0 items");
});

test("changing the speed while paused stays paused", async (t) => {
  const { page } = await corridor(t, SOLUTION);
  await page.getByLabel("Step", { exact: true }).fill("2");
  await page.getByLabel("Speed").selectOption("100000");
  await page.waitForTimeout(200);
  await shows(page, "Robot", /Step 2 of 7/);
  await click(page, "Play");
  await shows(page, "Robot", /Step 7 of 7/);
});

test("the solver's program is shown beside the player's, not over it", async (t) => {
  const { folder, page } = await corridor(t, "nop");
  await click(page, "Show it");
  await shows(page, "Verdict", /Solved\s+7 commands/);
  await press(page, "d");
  await click(page, "My program");
  await shows(page, "Verdict", /Not solved\s+1 command/);
  assert.equal(folder.read("Outputs/a.out"), "nop");
});

test("a generated matrix names the edge under the pointer", async (t) => {
  const { folder, page } = await corridor(t, "");
  await click(page, "New puzzle");
  await page.getByLabel("Class").selectOption("matrix");
  await page.locator("[name=n]").fill("2");
  await click(page, "Generate");
  await page.getByText("must be a whole number from 3").waitFor();
  await page.locator("[name=n]").fill("3");
  await page.locator("[name=seed]").fill("7");
  await click(page, "Generate");
  await page.getByRole("heading", { name: "matrix_n3_s7" }).waitFor();
  assert.equal(
    folder.read("Inputs/matrix_n3_s7.in"),
    folder.run("generate matrix n 3 seed 7 --stdout"),
  );
  await shows(page, "Robot", /^Step/);
  await page.waitForTimeout(100);
  await page.mouse.move(...(await cellPoint(page, [3, 3], [5, 5])));
  await shows(page, "Cell", "(3,3) edge 2→2: 1 item");
  await click(page, "Read the task");
  await page.getByRole("dialog").getByText("asks for a shortest path").waitFor();
});

test("a maze is drawn, checked and saved, and its program stays", async (t) => {
  const { folder, page } = await corridor(t, SOLUTION);
  await page.getByRole("link", { name: "Draw" }).click();
  await shows(page, "Check", /7 commands, optimal/);
  await page.mouse.click(...(await cellPoint(page, [2, 5], [3, 7])));
  await shows(page, "Check", /impossible/);
  await press(page, "Control+z i ArrowRight Space");
  await page.getByLabel("Class").selectOption("sortp");
  await shows(page, "Check", /square of even size/);
  await page.getByLabel("Class").selectOption("comb");
  await page.reload();
  await click(page, "Save and open");
  await click(page, "Replace it");
  await shows(page, "Verdict", /Not solved/);
  assert.equal(folder.read("Inputs/a.in"), CORRIDOR.replace("S .", "S I"));
  assert.equal(folder.read("Outputs/a.out"), SOLUTION);
});

test("Backspace takes a command back, after a reload too, and undo and redo follow", async (t) => {
  const { folder, page } = await corridor(t, "NOP\nDROP");
  await press(page, "Backspace");
  await eventually(() => folder.read("Outputs/a.out"), "NOP");
  await click(page, "Collect");
  await press(page, "Control+z Control+z Control+y Space");
  await eventually(() => folder.read("Outputs/a.out"), "NOP");
  await press(page, "End c d Backspace Backspace Backspace ArrowLeft");
  await eventually(() => folder.read("Outputs/a.out"), "TURN_LEFT");
});

test("driving before the first run has arrived adds to the end", async (t) => {
  const folder = await new Folder(t, {
    "Inputs/a.in": CORRIDOR,
    "Outputs/a.out": "NOP\nDROP",
  }).start();
  const page = await open(t, browser, folder.url, (page) => holdEngine(page, "trace"));
  await click(page, "Collect");
  await eventually(() => folder.read("Outputs/a.out"), "NOP\nDROP\nCOLLECT");
});

test("Backspace in a program too long to run does not block driving", async (t) => {
  const program = `${"NOP ".repeat(1000)}\n`.repeat(5000).concat("NOP");
  const folder = await new Folder(t, { "Inputs/a.in": CORRIDOR, "Outputs/a.out": program }).start();
  const page = await open(t, browser, folder.url);
  await page.getByText("takes up to 5000000 commands").waitFor();
  await press(page, "Backspace d");
  await eventually(() => folder.read("Outputs/a.out").slice(-9), "\nNOP\nDROP");
});

for (const [keys, program] of [
  ["Home . Backspace c", "COLLECT\nDROP"],
  ["Home . Backspace Backspace Backspace", "DROP"],
  ["Home c Control+z n", "NOP\nTURN_LEFT\nDROP"],
]) {
  test(`at the first command, ${keys} leaves the robot at the start`, async (t) => {
    const { folder, page } = await corridor(t, "TURN_LEFT\nDROP");
    await press(page, keys);
    await eventually(() => folder.read("Outputs/a.out"), program);
  });
}

test("after the mouse has worked a control, the keys drive again", async (t) => {
  const { page } = await corridor(t, "NOP");
  await page.getByLabel("Speed").focus();
  await page.getByLabel("Speed").selectOption("10");
  await press(page, "ArrowUp");
  await shows(page, "Robot", /Step 2 of 2: MOVE_TO_WALL/);
  assert.equal(await page.getByLabel("Speed").inputValue(), "10");
  await page.getByLabel("Step", { exact: true }).click();
  await press(page, "ArrowRight");
  await shows(page, "Robot", /Step 2 of 3: TURN_RIGHT/);

  await page.getByRole("button", { name: "New puzzle" }).press("Enter");
  await page.getByLabel("Class").selectOption("comb");
  await page.locator("[name=name]").fill("fresh");
  await press(page, "Enter");
  await page.getByRole("heading", { name: "fresh" }).waitFor();
  await shows(page, "Robot", /Step 0 of 0/);
  await press(page, "Space n");
  await shows(page, "Robot", /Step 1 of 1: NOP/);
});

test("a slider that is reached by keyboard keeps its arrows", async (t) => {
  const { page } = await corridor(t, SOLUTION);
  await page.getByRole("button", { name: "To the end" }).focus();
  await press(page, "Tab ArrowLeft");
  await shows(page, "Robot", /Step 6 of 7/);
});

test("the letter keys and undo work on a Cyrillic layout", async (t) => {
  const { folder, page } = await corridor(t, "NOP");
  for (const event of [
    { key: "с", code: "KeyC" },
    { key: "в", code: "KeyD" },
    { key: "я", code: "KeyZ", ctrlKey: true },
  ]) {
    await page.dispatchEvent("body", "keydown", event);
  }
  await eventually(() => folder.read("Outputs/a.out"), "NOP\nCOLLECT");
  await page.dispatchEvent("body", "keydown", { key: "б", code: "Comma" });
  await shows(page, "Robot", /Step 1 of 2/);
});

test("the wheel zooms on the pointer while the view follows the robot", async (t) => {
  const folder = new Folder(t);
  folder.run("generate sortp a n 20");
  const page = await open(t, browser, (await folder.start()).url);
  await shows(page, "Robot", /^Step/);
  const box = await page.locator("canvas").boundingBox();
  const point = [box.x + box.width / 2 + 100, box.y + 100];
  const pointed = async () => {
    await page.waitForTimeout(150);
    await page.mouse.move(point[0] - 1, point[1]);
    await page.mouse.move(...point);
    return page.getByLabel("Cell", { exact: true }).innerText();
  };
  const before = await pointed();
  assert.match(before, /^\(\d+,\d+\)/);
  await page.mouse.wheel(0, -500);
  assert.equal(await pointed(), before);
  assert.equal(await page.getByLabel("Follow the robot").getAttribute("aria-pressed"), "true");
});

test("a matrix has its cells' numbers where any maze has, and its nodes' opposite", async (t) => {
  const folder = new Folder(t);
  folder.run("generate matrix a n 3");
  const page = await open(t, browser, (await folder.start()).url, (page) =>
    page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.labels = new Map();
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
        if (this.canvas.isConnected && /^\d$/.test(text)) labels.set(`${x} ${y}`, { text, x, y });
        fillText.call(this, text, x, y, ...rest);
      };
    }),
  );
  await shows(page, "Robot", /^Step/);
  await eventually(() => page.evaluate(() => labels.size > 0), true);
  const labels = await page.evaluate(() => [...window.labels.values()]);
  const row = (y) =>
    labels
      .filter((label) => label.y === y)
      .map(({ text }) => text)
      .join("");
  const heights = labels.map(({ y }) => y);
  assert.deepEqual([row(Math.min(...heights)), row(Math.max(...heights))], ["12345", "123"]);
});

test("an unsaved drawing shows whichever puzzle is open, and two tabs keep one each", async (t) => {
  const { folder, page } = await corridor(t, SOLUTION);
  folder.write("Inputs/b.in", CORRIDOR.replace("II", "I"));
  await follow(page, "Draw");
  await shows(page, "Check", /7 commands/);
  await press(page, "ArrowRight Space");
  await shows(page, "Check", /impossible/);
  const other = await secondTab(page, `${folder.url}#draw/b`);
  await shows(other, "Check", /impossible/);
  await other.getByLabel("Name").fill("second");
  await page.getByLabel("Name").fill("first");
  await page.reload();
  assert.equal(await page.getByLabel("Name").inputValue(), "first");
  await click(page, "Go on with second");
  assert.equal(await page.getByLabel("Name").inputValue(), "second");
});

test("a drawing of format 1, kept under the puzzle that was open, comes back", async (t) => {
  const { folder, page } = await corridor(t, SOLUTION);
  const { folder_id } = await (await fetch(`${folder.url}api/puzzles`)).json();
  const cells = [...Array(5).fill(null), 0, 0, ...Array(5).fill(null)];
  const sketch = {
    class: "comb",
    width: 4,
    cells,
    start: { row: 2, col: 2 },
    end: { row: 2, col: 3 },
  };
  await page.evaluate(
    ([key, work]) => localStorage.setItem(key, JSON.stringify(work)),
    [`eralk.drawing.${folder_id}/gone`, { sketch, name: "old", source: null }],
  );
  await follow(page, "Draw");
  await click(page, "Save and open");
  await eventually(() => folder.read("Inputs/old.in"), "comb\n3 4\n# # # #\n# S E #\n# # # #\n");
});

test("Draw refuses a name that some system would", async (t) => {
  const { folder, page } = await corridor(t, SOLUTION);
  await follow(page, "Draw");
  await shows(page, "Check", /7 commands/);
  for (const name of [" ", "con", "a?b", "dot."]) {
    await page.getByLabel("Name").fill(name);
    await page.getByRole("alert").waitFor();
    await click(page, "Save and open");
  }
  await page.getByLabel("Name").fill("kůň");
  await click(page, "Save and open");
  await eventually(() => fs.readdirSync(folder.path("Inputs")).join(), "a.in,kůň.in");
});

test("the page outlives an engine that runs out of memory", async (t) => {
  const cramped = await launch({ flags: ["--js-flags=--wasm-max-mem-pages=800"] });
  t.after(() => cramped.close());
  const files = { "Inputs/a.in": CORRIDOR, "Inputs/b.in": CORRIDOR, "Outputs/b.out": SOLUTION };
  const folder = new Folder(t, {
    ...files,
    "Outputs/a.out": `${"NOP ".repeat(999)}\n`.repeat(3000),
  });
  folder.run("generate sortp large n 700");
  const page = await open(t, cramped, `${(await folder.start()).url}#solve/a`);
  await page.getByText("The engine ran out of memory").waitFor();
  await follow(page, "large");
  await shows(page, "Par", /unknown, as the engine ran out of memory/);
  await follow(page, "solved b");
  await shows(page, "Verdict", /✓ Solved/);
  await shows(page, "Par", /7 commands/);
});

test("the page answers while the solver works", async (t) => {
  const folder = new Folder(t, { "Inputs/a.in": CORRIDOR });
  folder.run("generate sortp large n 1400");
  const page = await open(t, browser, `${(await folder.start()).url}#solve/large`);
  await shows(page, "Par", /working it out/);
  await press(page, "n");
  await shows(page, "Robot", /Step 1 of 1/);
  await shows(page, "Par", /working it out/);
  await follow(page, "not tried a");
  await shows(page, "Par", /7 commands/);
});

test("a breakpoint stays on its command through edits", async (t) => {
  const { page } = await corridor(t, SOLUTION);
  await page.getByRole("textbox", { name: "Program" }).focus();
  await press(page, "ArrowUp ArrowUp F9 Home Enter");

  await eventually(() => page.locator(".cm-breakpoint").innerText(), "6");
});

test("nothing but the save button saves a drawing, and nothing drops one unasked", async (t) => {
  const { folder, page } = await corridor(t, SOLUTION);
  await page.getByRole("link", { name: "Draw" }).click();
  await shows(page, "Check", /7 commands/);
  await page.getByLabel("Columns").fill("4");
  await press(page, "Enter");
  for (const button of ["Blank maze", "Close", "Save and open", "Close"]) await click(page, button);
  await page.reload();
  await shows(page, "Check", /2 commands/);
  assert.equal(folder.read("Inputs/a.in"), CORRIDOR);
});

test("a drawing that the browser has no room for stays, and leaving asks first", async (t) => {
  const { page } = await corridor(t, SOLUTION);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.getByRole("link", { name: "Draw" }).click();
  await shows(page, "Check", /7 commands/);
  await press(page, "ArrowRight Space");
  for (const name of ["Solve", "Draw"]) await page.getByRole("link", { name, exact: true }).click();
  await shows(page, "Check", /impossible/);
  const [dialog] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

for (const width of [1024, 820, 683, 390]) {
  test(`in a window ${width} pixels wide, the maze shows and no control is covered`, async (t) => {
    const { page } = await corridor(t, SOLUTION);
    await page.setViewportSize({ width, height: 640 });
    for (const screen of ["Solve", "Draw"]) {
      await page.getByRole("link", { name: screen, exact: true }).click();
      await page.getByLabel(screen === "Draw" ? "Check" : "Verdict", { exact: true }).waitFor();
      const maze = await page.locator(".maze canvas").boundingBox();
      assert.ok(maze.width > 300 && maze.height > 200, JSON.stringify(maze));
      for (const control of await page.locator(":is(.top, .debugger) :is(button, select)").all())
        await control.click({ trial: true, timeout: 5000 });
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
    }
  });
}

test("undoing a stroke keeps the name typed since, so the original is not replaced", async (t) => {
  const { folder, page } = await corridor(t, SOLUTION);
  await page.getByRole("link", { name: "Draw" }).click();
  await shows(page, "Check", /7 commands/);
  await press(page, "i ArrowRight Space Space");
  await page.getByLabel("Name").fill("b");
  await click(page, "Undo");
  await click(page, "Save and open");
  await eventually(() => folder.read("Inputs/b.in"), CORRIDOR.replace("S .", "S I"));
  assert.equal(folder.read("Inputs/a.in"), CORRIDOR);
});

test("par is given for a huge maze, unless that would take gibibytes", async (t) => {
  const [wall, row] = [`${"# ".repeat(2100)}\n`, `# ${"I ".repeat(2098)}#\n`];
  const rows = row.repeat(2098).replace("I I", "S E");
  const folder = new Folder(t, { "Inputs/dense.in": `comb\n2100 2100\n${wall}${rows}${wall}` });
  folder.run("generate spiral sparse n 1200");
  await folder.start();
  const page = await open(t, browser, `${folder.url}#solve/sparse`);
  await shows(page, "Par", /9600 commands/);
  await follow(page, "dense");
  await shows(page, "Par", "Par: too large to work out here; use eralk solve");
});

test("a wide drawing cannot be made taller than the limit on cells allows", async (t) => {
  const wall = `${"# ".repeat(5000)}\n`;
  const wide = `comb\n3 5000\n${wall}# S E ${". ".repeat(4996)}#\n${wall}`;
  const folder = await new Folder(t, { "Inputs/a.in": wide }).start();
  const page = await open(t, browser, `${folder.url}#draw/a`);
  await eventually(() => page.getByLabel("Rows").getAttribute("max"), "50");
});
