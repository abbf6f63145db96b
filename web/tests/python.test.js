// Solvers in the page. What the tracer does is tried on the machine's Python and on Pyodide alike.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, describe, test } from "node:test";
import {
  CORRIDOR,
  click,
  eventually,
  Folder,
  follow,
  historyTexts,
  launch,
  open,
  press,
  SOLUTION,
  secondTab,
  shows,
} from "./harness.js";
import { StaticHost } from "./hosts.js";
import { editor, marksLine, PYODIDE, run, SPIRAL, toggleBreakpoint, write } from "./solvers.js";

const browser = await launch();
after(() => browser.close());

const repository = (path) => fs.readFileSync(`${import.meta.dirname}/../../${path}`, "utf8");
const STARTER = repository("crates/eralk-folder/starter/solver.py");
const VARIABLES = "Calls and variables";

function withPuzzles(folder, at = "") {
  folder.write(`${at}Inputs/a.in`, CORRIDOR);
  folder.write(`${at}Inputs/spiral.in`, folder.run("generate spiral n 2 --stdout"));
  return folder;
}

const HOSTS = {
  "the machine's Python": async (context) => (await withPuzzles(new Folder(context)).start()).url,
  Pyodide: async (context) =>
    withPuzzles(await StaticHost.start(context), "class/").publish(
      "a",
      `--from class --python ${PYODIDE}`,
    ),
};

for (const [python, host] of Object.entries(HOSTS)) {
  describe(`on ${python}`, () => {
    let page;
    const cleanups = [];
    const suite = { after: (cleanup) => cleanups.push(cleanup) };
    before(async () => {
      page = await open(suite, browser, `${await host(suite)}#solve/spiral/python`);
    });
    after(async () => {
      for (const cleanup of cleanups) await cleanup();
    });
    const button = (name) => page.getByRole("button", { name, exact: true }).click();

    test("each step has its line, its calls, its variables and what was printed", async () => {
      await run(page, SPIRAL);
      await shows(page, "Verdict", /✓ Solved\s+16 commands/);
      await shows(page, "Par", /16 commands/);
      await shows(page, VARIABLES, /At the end\s+rounds\s+2/);
      await page.getByLabel("Step", { exact: true }).fill("4");
      await marksLine(page, "move_to_end()");
      await shows(
        page,
        VARIABLES,
        /^Line 6, in wind\s+times\s+4\s+turn\s+1\s+called from line 12\s+rounds\s+1\s*$/,
      );
      await shows(page, "Printed", /^round 1\s*$/);
      await page.getByLabel("Step", { exact: true }).fill("9");
      await marksLine(page, "turn_left()");
      await shows(page, "Printed", /^round 1\nround 2\s*$/);
    });

    test("a breakpoint on a line without a command holds each time, both ways", async () => {
      await run(page, SPIRAL);
      await toggleBreakpoint(page, 10);
      await run(page);
      await marksLine(page, "rounds += 1");
      await shows(page, VARIABLES, /rounds\s+0/);
      await button("Run to the next breakpoint");
      await shows(page, "Robot", /^Step 8 of/);
      await shows(page, VARIABLES, /Line 10\s+rounds\s+1/);
      await button("Run to the next breakpoint");
      await shows(page, VARIABLES, /At the end/);
      for (const rounds of [1, 0]) {
        await button("Run back to the last breakpoint");
        await shows(page, VARIABLES, new RegExp(`Line 10\\s+rounds\\s+${rounds}`));
      }
      await toggleBreakpoint(page, 10);
      await shows(page, "Activity", "");
    });

    test("the starter is traced as it is, and so is a solver that reads file 0", async () => {
      await run(page, STARTER);
      await shows(page, "Verdict", /✓ Solved/);
      await page.getByLabel("Step", { exact: true }).fill("1");
      await marksLine(page, 'print("TURN_LEFT")');
      await shows(
        page,
        VARIABLES,
        /in turn_left\s+self\s+Robot\(.*heading=0.*in solve_spiral.*in main/s,
      );
      const source =
        'import sys\nwith open(0) as f: n = len(f.read())\nsys.stdout.buffer.write(b"NOP\\r\\nDR")\nprint("OP" * (n > 9))';
      for (const _ of [1, 2]) await run(page, source);
      await shows(page, "Robot", /^Step 2 of 2: DROP/);
    });

    test("a mistake is explained at its line, and what came before it plays", async () => {
      const mistakes = [
        [
          "from eralk import *\nturn_left()\nTURN_RIGHT",
          /^Line 3: .*Did you mean turn_right\(\)\?.*the 1 command that/s,
        ],
        [
          "turn_left()",
          /^Line 1: To use turn_left\(\), start the solver with: from eralk import \*/,
        ],
        ["x = 1\nif x\n    pass", /^Line 2: This line needs a colon/],
        ["def f():\n    return [][0]\nf()", /^Line 2: .*Places count from 0.*IndexError/s],
        ["def f(n):\n    print('NOP')\n    f(n + 1)\nf(0)", /A function keeps calling itself/],
        ["import sys\nsys.exit('<b>no</b>')", /^Line 2: The solver gave up here: <b>no<\/b>/],
      ];
      for (const [source, expected] of mistakes) {
        await run(page, source);
        await shows(page, "Trouble", expected);
        assert.equal(await page.getByLabel("Verdict", { exact: true }).count(), 0);
      }
      await run(page, "from eralk import *\nif on_end:\n    nop()");
      await page.getByText("Line 2: on_end does nothing without its brackets").waitFor();
    });

    test("an endless loop is stopped, and tells how far it got", async () => {
      await write(page, "from eralk import *\nturn_left()\nn = 0\nwhile True: n += 1");
      await click(page, "▶ Run");
      await shows(page, "Activity", /at line 4/);
      await button("Stop");
      await shows(page, "Trouble", /^Line 4: You stopped the solver.*the 1 command/s);
      await shows(page, VARIABLES, /n\s+\d{3}/);
      await run(page, "while True:\n    try: print('NOP ' * 2, 'x' * 9000)\n    except: pass");
      await shows(page, "Trouble", /kept on printing/);
      await run(page, SPIRAL);
      await shows(page, "Verdict", /✓ Solved/);
    });

    test("the variables deep in a long run are those of that run, chance and sets included", async () => {
      await run(
        page,
        `import random
for n in range(1, 60001):
    word = random.choice(list({"NOP", "DROP", "COLLECT"}))
    print(word)`,
      );
      await shows(page, "Robot", /of 60000/);
      for (const step of ["51234", "30001"]) {
        await page.getByLabel("Step", { exact: true }).fill(step);
        await shows(page, "Robot", new RegExp(`^Step ${step} `));
        const [, command] = (await page.getByLabel("Robot", { exact: true }).innerText()).match(
          /: (\w+)/,
        );
        await shows(page, VARIABLES, new RegExp(`n\\s+${step}\\s+word\\s+'${command}'`));
      }
    });

    test("trying all sizes opens the smallest case that fails", async () => {
      await write(page, SPIRAL.replace("while not on_end():", "for _ in range(3):"));
      await click(page, "Try all sizes");
      await shows(page, "All cases", /^2 of 5 pass.*fails is spiral n 10\./s);
      await shows(page, "Verdict", /✗ Not solved\s+24 commands/);
      assert.equal(await page.getByLabel("Case", { exact: true }).inputValue(), "spiral n 10");
      await write(page, SPIRAL);
      await click(page, "Try all sizes");
      await shows(page, "All cases", /All 5 cases pass/);
    });
  });
}

const COLLECTS =
  "from eralk import *\nturn_right()\nmove_to_item()\ncollect()\nmove_to_end()\ndrop()\n";

async function playground(t, files = {}, line = undefined) {
  const folder = await new Folder(t, { "Inputs/a.in": CORRIDOR, ...files }).start(line);
  return { folder, page: await open(t, browser, `${folder.url}#solve/a/python`) };
}

test("a fault leads to the line that last touched its cell", async (t) => {
  const { page } = await playground(t, { "solvers/mine.py": COLLECTS });
  await run(page);
  await page
    .getByLabel("Verdict", { exact: true })
    .getByRole("button", { name: /\(2,4\)/ })
    .click();
  await marksLine(page, "collect()");
});

test("a solver is a file that the page saves and follows, and a working run is kept if it is the best", async (t) => {
  const { folder, page } = await playground(t, { "Outputs/a.out": `NOP ${SOLUTION}` });
  await run(page, COLLECTS);
  await eventually(() => folder.read("solvers/mine.py"), COLLECTS);
  assert.match(folder.read("solvers/eralk.py"), /def turn_left/);
  assert.equal(folder.read("Outputs/a.out"), `NOP ${SOLUTION}`);
  folder.write("solvers/steps.py", "from eralk import *\ndef twice(f): f(); f()\n");
  folder.write(
    "solvers/mine.py",
    `from steps import *\n${COLLECTS.replace(/(collect|drop)\(\)/g, "twice($1)")}`,
  );
  await eventually(() => editor(page).innerText(), /twice\(drop\)/);
  assert.equal((await historyTexts(page))[1], COLLECTS);
  await run(page);
  await eventually(() => folder.read("Outputs/a.out"), `${SOLUTION}\n`);
});

test("edits made while the server is down are saved when it is back, even after a reload", async (t) => {
  const { folder, page } = await playground(t);
  await editor(page).waitFor();
  await folder.stop();
  await run(page, COLLECTS);
  await page.getByText("The server does not answer").first().waitFor();
  await page.goto("about:blank");
  await page.goto(`${(await folder.start()).url}#course`);
  await eventually(() => folder.read("solvers/mine.py"), COLLECTS);
});

test("the editor indents, completes, and is pointed to from a loop among commands", async (t) => {
  const { folder, page } = await playground(t, { "Outputs/a.out": "repeat 3 NOP" });
  await page.goto(`${folder.url}#solve/a`);
  await follow(page, "Write it in Python");
  await editor(page).click();
  await press(page, "Control+End");
  await page.keyboard.type("if True:\nturn_l");
  await page.getByRole("option", { name: "turn_left()" }).waitFor();
  // The list takes no key in its first moments.
  await page.waitForTimeout(300);
  await press(page, "Enter");
  await eventually(() => editor(page).innerText(), /if True:\n {4}turn_left\(\)/);
  await press(page, "Control+Enter");
  await shows(page, "Robot", /^Step 1 of 1: TURN_LEFT/);
});

test("a command in any language runs, with its stderr as a log", async (t) => {
  const folder = new Folder(t, {
    "Inputs/a.in": CORRIDOR,
    "solve.sh": `read class; echo "a $class, žluťoučký" >&2; echo "${SOLUTION}"`,
  });
  await folder.start("play --no-open -- sh solve.sh");
  const page = await open(t, browser, `${folder.url}#solve/a/python`);
  await run(page);
  await shows(page, "Verdict", /✓ Solved/);
  await shows(page, "Printed", /^a comb, žluťoučký/);
});

test("a Python that never starts is given up on, and the next Run starts another", async (t) => {
  const url = `${await HOSTS.Pyodide(t)}#solve/spiral/python`;
  const page = await open(t, browser, url, (page) => page.clock.install());
  const silence = (route) => route.fulfill({ contentType: "text/javascript", body: "" });
  await page.route("**/python.worker*", silence, { times: 1 });
  await write(page, SPIRAL);
  const started = page.waitForEvent("worker", (worker) => worker.url().includes("sandbox"));
  await click(page, "▶ Run");
  await started;
  await page.clock.fastForward("02:00");
  await page.getByText("could not start in this browser (no answer)").waitFor();
  await run(page);
  await shows(page, "Verdict", /✓ Solved/);
});

test("a Python that cannot be compiled says why at once", async (t) => {
  const url = `${await HOSTS.Pyodide(t)}#solve/spiral/python`;
  const page = await open(t, browser, url);
  const fault = "WebAssembly.instantiateStreaming = async () => { throw 'out of memory' };";
  await page.route("**/python.worker*", async (route) =>
    route.fulfill({ body: fault + (await (await route.fetch()).text()) }),
  );
  await run(page, SPIRAL);
  await page.getByText("could not start in this browser (out of memory)").waitFor();
});

test("a task is solved only by passing every case, and goes home in the zip", async (t) => {
  const looking = `from eralk import *
while not on_end():
    turn_right() if wall_left() else turn_left()
    move_to_end()
`;
  const host = await StaticHost.start(t);
  const page = await open(
    t,
    browser,
    `${host.publishCourse(`--python ${PYODIDE}`)}#solve/any_spiral`,
  );
  await eventually(() => editor(page).innerText(), /turn_left\(\)\nmove_to_end\(\)/);
  assert.ok(!host.served.some((file) => file.includes("/python/")));
  await run(page, SPIRAL.replace("while not on_end():", "if True:"));
  await page.getByText("That is one case").waitFor();
  await write(page, SPIRAL.replace("while not on_end():", "for lap in range(100):"));
  await click(page, "Try all cases");
  await shows(page, "All cases", /any_spiral_1/);
  await write(page, looking);
  await click(page, "Try all cases");
  await shows(page, "All cases", /All 7 cases pass/);
  await page.getByRole("link", { name: "Next puzzle" }).waitFor();
  const other = await secondTab(page);
  await eventually(() => editor(other).innerText(), /wall_left/);
  await other.close();

  await click(page, "My work");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    click(page, "Download my work"),
  ]);
  await download.saveAs(host.path("pupil.zip"));
  const [{ results }] = JSON.parse(host.run("mark pupil.zip --from class --json"));
  assert.equal(results.any_spiral.stars, 3);
  const task = page.url();
  await Promise.all([page.waitForEvent("load"), click(page, "Start afresh")]);
  await page.goto(task);
  await eventually(() => editor(page).innerText(), /turn_left\(\)\nmove_to_end\(\)/);
  await click(page, "My work");
  await page.getByLabel("Open my work").setInputFiles(host.path("pupil.zip"));
  await eventually(() => editor(page).innerText(), /wall_left/);
  assert.equal(await page.getByLabel("Verdict", { exact: true }).count(), 0);
});

test("without Python on the machine, Pyodide runs, with none of the page's rights", async (t) => {
  const folder = new Folder(t, { "Inputs/a.in": CORRIDOR, "solvers/steps.py": "WORD = 'NOP'" });
  folder.env = { PATH: "" };
  await folder.start(`play --no-open --python ${PYODIDE}`);
  const page = await open(t, browser, `${folder.url}#solve/a/python`);
  await run(
    page,
    `import js, steps, sys
print(steps.WORD)
print(sys.platform, js.origin, hasattr(js, "document"), file=sys.stderr)
def call_api():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${folder.url}api/puzzles", False)
    request.send()
for right in (lambda: js.indexedDB.open("x"), call_api):
    try:
        right()
        print("allowed", file=sys.stderr)
    except Exception:
        print("denied", file=sys.stderr)`,
  );
  await shows(page, "Printed", /^emscripten null False\ndenied\ndenied\s*$/);
  await shows(page, "Robot", /^Step 1 of 1: NOP/);
});

test("a Python that is missing or changed is refused in plain words, and can be tried again", async (t) => {
  const host = await StaticHost.start(t, { "class/Inputs/a.in": CORRIDOR });
  let publicHost = (route) => route.abort();
  const url = `${host.publish("a", "--from class")}#solve/a/python`;
  const page = await open(t, browser, url, (page) =>
    page.route("https://cdn.jsdelivr.net/**", (route) => publicHost(route)),
  );
  const serve = (change) => (route) => {
    const body = fs.readFileSync(`${PYODIDE}/${route.request().url().split("/").pop()}`);
    body[9] += change;
    return route.fulfill({ body, headers: { "access-control-allow-origin": "*" } });
  };
  await run(page, COLLECTS);
  await page.getByText(/could not be downloaded.*--python/s).waitFor();
  publicHost = serve(1);
  await run(page);
  await page.getByText("arrived changed, so it was not used").waitFor();
  publicHost = serve(0);
  await run(page);
  await shows(page, "Robot", /^Step 5 of 5/);
});
