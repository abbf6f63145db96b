import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import type { Command } from "../../api/types";
import { MazeCanvas } from "../../canvas/MazeCanvas";
import { type Scene, sceneAt } from "../../canvas/scene";
import { Viewport } from "../../canvas/viewport";
import { engine } from "../../engine/engine";
import type { Cell, Maze } from "../../model/maze";
import type { Timeline } from "../../model/timeline";
import { stored } from "../../store/local";
import { IconButton } from "../../ui/IconButton";
import { headingOfKey, keyLabel, useKeys } from "../../ui/keys";
import { ALL_COMMANDS, DRIVE, DrivePad } from "./DrivePad";
import { overview } from "./narration";
import type { OpenProgram } from "./open-program";
import type { Replay } from "./playback";
import { Status } from "./Status";
import { Transport } from "./Transport";

interface Props {
  replay: Replay;
  focus: Focus;
  /** Above the maze. */
  task: ComponentChildren;
  /** Over the maze. */
  overlay?: ComponentChildren;
  /** The buttons that add commands. With only some of them, there are few other controls too. */
  driving?: { program: OpenProgram; offered: Command[]; taught?: Command | null };
  onClick?: (cell: Cell) => void;
}

/** The part of the maze that is in view, and the cell that is selected. */
interface Focus {
  viewport: Viewport;
  selected: Signal<Cell | null>;
  select(cell: Cell): void;
}

/** A larger maze needs zooming, even in a first lesson. */
const MOST_BARE_CELLS = 900;

const showsGoal = stored("goal", true);
const showsTrail = stored("trail", true);

export function useFocus(replay: Replay): Focus {
  const viewport = useMemo(() => new Viewport(), []);
  const selected = useSignal<Cell | null>(null);
  useLayoutEffect(() => {
    selected.value = null;
  }, [mazeOf(replay)]);
  const select = (cell: Cell) => {
    selected.value = cell;
    viewport.hovered.value = null;
    viewport.reveal(cell);
  };
  return { viewport, selected, select };
}

function mazeOf({ session }: Replay): Maze {
  return session.timeline.value?.maze ?? session.puzzle.maze;
}

/** The maze at one moment of a run, with the controls that move through the run. */
export function Stage({ replay, focus, task, overlay, driving, onClick }: Props): JSX.Element {
  const { session, playback } = replay;
  const { viewport, selected, select } = focus;
  const offered = driving?.offered ?? ALL_COMMANDS;
  const isSimple = offered !== ALL_COMMANDS;
  const isEditable = driving !== undefined && !driving.program.editor.isReadOnly;
  const pointed = useSignal<Command | null>(null);
  const maze = mazeOf(replay);
  const label = useMemo(() => `${overview(maze)} Shift and the arrow keys read a cell.`, [maze]);
  useLayoutEffect(() => () => playback.pause(), [playback]);

  const scene = useCallback((): Scene => {
    const timeline = session.timeline.value;
    const step = session.step.value;
    if (!timeline) return { maze: session.puzzle.maze, cells: session.puzzle.maze.cells };
    const base = sceneAt(timeline, step, session.glideMs);
    const isDriving = isEditable && !playback.isPlaying.value && base.robot?.mood !== "happy";
    return {
      ...base,
      trail: showsTrail.value ? base.trail : undefined,
      stops: isDriving ? previews(timeline, step, offered, pointed.value) : [],
      showsGoal: showsGoal.value || isSimple,
      breakpoints: session.breakpoints.cells.value,
      selected: selected.value,
    };
  }, [replay, offered]);

  useKeys((key) => {
    const heading = key.startsWith("Shift+") ? headingOfKey(key.slice("Shift+".length)) : -1;
    const robot = session.timeline.value?.cellAt(session.step.value) ?? maze.start;
    if (heading >= 0) select(maze.beside(selected.value ?? robot, heading));
    if (key === "Escape") selected.value = null;
    if (key === "Control+Y" || key === "Control+Shift+Z") driving?.program.editor.redo();
    return heading >= 0;
  });
  const toggle = (flag: Signal<boolean>) => ({
    pressed: flag.value,
    onClick: () => {
      flag.value = !flag.value;
    },
  });

  return (
    <section class="stage" aria-label="Maze">
      {task}
      <MazeCanvas
        viewport={viewport}
        scene={scene}
        label={label}
        isBare={isSimple && maze.cells.length <= MOST_BARE_CELLS}
        overlay={overlay}
        onClick={(cell) => {
          selected.value = cell;
          if (cell !== null) onClick?.(cell);
        }}
      >
        <IconButton icon="follow" label="Follow the robot" keys="F" {...toggle(viewport.follows)} />
        <IconButton
          icon="goal"
          label="Show the goal: + is missing, − is extra"
          keys="G"
          {...toggle(showsGoal)}
        />
        <IconButton icon="trail" label="Show the trail" keys="T" {...toggle(showsTrail)} />
      </MazeCanvas>
      <Status
        replay={replay}
        isSimple={isSimple}
        hovered={viewport.hovered.value}
        selected={selected.value}
      />
      <Transport replay={replay} isSimple={isSimple} />
      {driving && <DrivePad {...driving} pointed={pointed} />}
    </section>
  );
}

/** Each cell that a move would stop on, labelled with the key of the first move that does. */
function previews(
  timeline: Timeline,
  step: number,
  offered: Command[],
  only: Command | null,
): Scene["stops"] {
  const { cell: from, heading } = timeline.at(step);
  const stops = engine
    .stops(timeline.sightAt(step))
    .filter(({ command }) => offered.includes(command))
    .map(
      ({ command, distance }) => [command, timeline.maze.ahead(from, heading, distance)] as const,
    );
  const pointed = stops.filter(([command]) => command === only);
  const others = stops.filter(
    ([, cell], index) => cell !== from && stops.findIndex((stop) => stop[1] === cell) === index,
  );
  return (pointed.length > 0 ? pointed : others).map(([command, cell]) => ({
    cell,
    label: keyLabel(DRIVE[command].key),
  }));
}
