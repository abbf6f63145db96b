import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import { catalog, classHelp } from "../api/catalog";
import type { Checked, Drawing } from "../api/types";
import { MazeCanvas } from "../canvas/MazeCanvas";
import { Viewport } from "../canvas/viewport";
import { api } from "../play/api";
import type { Cell } from "../run/maze";
import { onSubmit, useAction, useLoad } from "../ui/async";
import { IconButton } from "../ui/IconButton";
import { headingOfKey, useKeys } from "../ui/keys";
import { Problem } from "../ui/Problem";
import { recall, remember } from "../ui/stored";
import { sentence } from "../ui/words";
import {
  applied,
  blank,
  fromMaze,
  heightOf,
  MOST_CELLS,
  MOST_SIDE,
  resized,
  type Tool,
  toMaze,
} from "./sketch";

interface Props {
  folderId: string;
  /** The puzzle that was open, which is offered as a start. */
  from?: string;
  onSaved: (name: string) => void;
}

interface Work {
  sketch: Drawing;
  name: string;
  /** The file that it came from, which saving under the same name may replace. */
  source: { name: string; version: string } | null;
}

const TOOLS: [Tool, string, string][] = [
  ["wall", "Wall", "W"],
  ["floor", "Floor", "F"],
  ["add", "Add item", "I"],
  ["take", "Take item", "X"],
  ["start", "Start", "S"],
  ["end", "End", "E"],
];
const UNDO_STEPS = 100;
const SOLVE_AFTER_MS = 400;

export function Draw({ folderId, from, onSaved }: Props): JSX.Element {
  const draftKey = `drawing.${folderId}`;
  const fresh = (): Work => ({ sketch: blank(), name: "", source: null });
  const draft = useMemo(() => recall<Work>(draftKey), [draftKey]);
  const work = useSignal(draft ?? fresh());
  const earlier = useRef<Work[]>([]);
  const tool = useSignal<Tool>("wall");
  const cursor = useSignal<Cell | null>(null);
  const fault = useSignal<Cell[]>([]);
  const viewport = useMemo(() => new Viewport(), []);
  const action = useAction();
  const sketchSignal = useComputed(() => work.value.sketch);
  const mazeSignal = useComputed(() => toMaze(sketchSignal.value));
  const [{ sketch, name, source }, maze] = [work.value, mazeSignal.value];

  const change = (next: Partial<Work>, isUndoStep = true) => {
    if (isUndoStep) earlier.current = [...earlier.current.slice(-UNDO_STEPS), work.value];
    work.value = { ...work.value, ...next };
    remember(draftKey, work.value);
  };
  const load = async (name: string) => {
    const maze = await api.maze(name);
    if (maze.cells.length > MOST_CELLS)
      throw new Error(
        `${name} is too large to draw on: over ${MOST_CELLS.toLocaleString("en")} cells`,
      );
    return { sketch: fromMaze(maze), name, source: { name, version: maze.head.version } };
  };
  useEffect(() => {
    if (from && !draft)
      void action.run(async () => {
        work.value = await load(from);
      });
  }, []);

  const stroke = useRef({ cells: new Set<Cell>(), hasChanged: false });
  const paint = (cell: Cell, isFirst: boolean) => {
    if (isFirst) stroke.current = { cells: new Set(), hasChanged: false };
    const next = applied(work.value.sketch, tool.value, cell, mazeSignal.value.position(cell));
    if (next === work.value.sketch || stroke.current.cells.has(cell)) return;
    change({ sketch: next }, !stroke.current.hasChanged);
    stroke.current = { cells: stroke.current.cells.add(cell), hasChanged: true };
  };
  useKeys((key) => {
    const heading = headingOfKey(key);
    if (heading >= 0) {
      cursor.value = mazeSignal.value.beside(
        Math.min(cursor.value ?? maze.start, maze.cells.length - 1),
        heading,
      );
      viewport.reveal(cursor.value);
    } else if (key === "Space" && cursor.value !== null && cursor.value < maze.cells.length) {
      paint(cursor.value, true);
    }
    return heading >= 0 || key === "Space";
  });

  const checked = useLoad((signal) => api.check(sketch, false, signal), [sketch]);
  const solved = useLoad(
    async (signal) => {
      await new Promise((resume) => setTimeout(resume, SOLVE_AFTER_MS));
      return api.check(sketch, true, signal);
    },
    [sketch],
  );
  useEffect(() => {
    fault.value =
      checked.value?.kind === "invalid" && checked.value.at ? [maze.cellAt(checked.value.at)] : [];
  }, [checked.value]);
  const scene = useCallback(
    () => ({
      maze: mazeSignal.value,
      cells: mazeSignal.value.cells,
      faults: fault.value,
      selected: cursor.value,
    }),
    [],
  );

  const size = (label: string, value: number, resize: (value: number) => Drawing) => (
    <label>
      {label}
      <input
        type="number"
        min={3}
        max={Math.max(MOST_SIDE, value)}
        required
        value={value}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && change({ sketch: resize(input.valueAsNumber) })
        }
      />
    </label>
  );
  const save = onSubmit(() =>
    action.run(async () => {
      await api.saveMaze(name, sketch, source?.name === name ? source.version : null);
      remember(draftKey, undefined);
      onSaved(name);
    }),
  );
  const shown = viewport.hovered.value ?? cursor.value;

  return (
    <div class="debugger">
      <section class="stage" aria-label="Drawing">
        <div class="row drive">
          {TOOLS.map(([id, label, key]) => (
            <button
              key={id}
              type="button"
              aria-pressed={tool.value === id}
              aria-keyshortcuts={key}
              onClick={() => {
                tool.value = id;
              }}
            >
              <kbd>{key}</kbd>
              {label}
            </button>
          ))}
          <IconButton
            icon="undo"
            label="Undo"
            keys="Backspace Control+Z"
            onClick={() => change(earlier.current.pop() ?? {}, false)}
          />
        </div>
        <MazeCanvas
          viewport={viewport}
          scene={scene}
          label="The drawing. The arrow keys pick a cell, and Space uses the tool on it."
          onPaint={paint}
        />
        <div class="row">
          <span class="quiet spring">
            Click or drag to draw, or use the arrow keys and Space. The right button pans.
          </span>
          <output aria-label="Cell">{shown !== null && maze.name(shown)}</output>
        </div>
      </section>
      <form class="program fields" onSubmit={save}>
        <div class="row">
          <button type="button" onClick={() => change(fresh())}>
            Blank maze
          </button>
          {from && (
            <button type="button" onClick={() => action.run(async () => change(await load(from)))}>
              Start from {from}
            </button>
          )}
        </div>
        <label>
          Class
          <select
            value={sketch.class}
            onChange={(event) =>
              change({ sketch: { ...sketch, class: event.currentTarget.value } })
            }
          >
            {catalog.classes.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <small>{classHelp(sketch.class).summary}</small>
        </label>
        {size("Rows", heightOf(sketch), (height) => resized(sketch, height, sketch.width))}
        {size("Columns", sketch.width, (width) => resized(sketch, heightOf(sketch), width))}
        <Check result={solved.value ?? checked.value} />
        <label>
          Name
          <input
            required
            value={name}
            onInput={(event) => change({ name: event.currentTarget.value }, false)}
          />
          <small>
            {source?.name === name
              ? `Replaces Inputs/${name}.in. Its program is kept.`
              : `Saved as Inputs/${name || "NAME"}.in`}
          </small>
        </label>
        <Problem of={action.problem.value ?? checked.problem} />
        <button type="submit" class="primary">
          Save and solve
        </button>
      </form>
    </div>
  );
}

function Check({ result }: { result?: Checked }): JSX.Element {
  const isBad = result?.kind === "invalid" || result?.par?.commands === null;
  return (
    <output aria-label="Check" class={`verdict check ${result ? (isBad ? "bad" : "good") : ""}`}>
      {!result && "Checking…"}
      {result?.kind === "invalid" && (
        <>
          <strong>✗ {sentence(result.message)}</strong>
          <div>{sentence(result.help ?? "")}</div>
        </>
      )}
      {result?.kind === "valid" && (
        <>
          <strong>{isBad ? "⚠ Valid, but not solved" : "✓ Valid"}</strong>
          <div>{result.par && `The solver says: ${result.par.summary}`}</div>
        </>
      )}
    </output>
  );
}
