import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { Course } from "../../api/types";
import { MazeCanvas } from "../../canvas/MazeCanvas";
import { Viewport } from "../../canvas/viewport";
import type { Cell } from "../../model/maze";
import type { Store } from "../../store/store";
import { IconButton } from "../../ui/IconButton";
import { headingOfKey, useKeys } from "../../ui/keys";
import { Easel } from "./easel";
import { Panel } from "./Panel";
import type { Tool } from "./sketch";

export interface DrawProps {
  store: Store;
  hasSolver: boolean;
  course: Course | null;
  /** The puzzles that no chapter lists. */
  unlisted: string[];
  /** The puzzle that was open. */
  from?: string;
  onSaved: (name: string) => void;
}

const TOOLS: [Tool, string, string][] = [
  ["wall", "Wall", "W"],
  ["floor", "Floor", "F"],
  ["add", "Add item", "I"],
  ["take", "Take item", "X"],
  ["want", "Add goal", "O"],
  ["unwant", "Take goal", "P"],
  ["start", "Start", "S"],
  ["end", "End", "E"],
];

export function Draw(props: DrawProps): JSX.Element {
  const { store } = props;
  const easel = useMemo(() => new Easel(store), []);
  const faults = useSignal<Cell[]>([]);
  return (
    <div class="debugger">
      <Board easel={easel} faults={faults} />
      <Panel {...props} easel={easel} faults={faults} />
    </div>
  );
}

function Board({ easel, faults }: { easel: Easel; faults: Signal<Cell[]> }): JSX.Element {
  const tool = useSignal<Tool>("wall");
  const cursor = useSignal<Cell | null>(null);
  const viewport = useMemo(() => new Viewport(), []);
  const maze = easel.maze.value;
  useKeys((key) => {
    const [heading, at] = [
      headingOfKey(key),
      Math.min(cursor.value ?? maze.start, maze.cells.length - 1),
    ];
    if (heading >= 0) {
      cursor.value = maze.beside(at, heading);
      viewport.reveal(cursor.value);
    } else if (key === "Space" && cursor.value !== null) {
      easel.paint(tool.value, at, true);
    }
    return heading >= 0 || key === "Space";
  });
  const scene = useCallback(
    () => ({
      maze: easel.maze.value,
      cells: easel.maze.value.cells,
      showsGoal: true,
      faults: faults.value,
      selected: cursor.value,
    }),
    [],
  );
  const shown = viewport.hovered.value ?? cursor.value;
  return (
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
          keys="Control+Z Backspace"
          onClick={() => easel.undo()}
        />
      </div>
      <MazeCanvas
        viewport={viewport}
        scene={scene}
        label="The drawing. The arrow keys pick a cell, and Space uses the tool on it."
        onPaint={(cell, isFirst) => easel.paint(tool.value, cell, isFirst)}
      />
      <div class="row">
        <span class="quiet spring">
          Click or drag to draw, or use the arrow keys and Space. The right button pans.
        </span>
        <output aria-label="Cell">{shown !== null && maze.name(shown)}</output>
      </div>
    </section>
  );
}
