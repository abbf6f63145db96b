import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Command, Lesson, Position } from "../../api/types";
import { MazeCanvas } from "../../canvas/MazeCanvas";
import { type Scene, sceneAt } from "../../canvas/scene";
import { Viewport } from "../../canvas/viewport";
import { engine } from "../../engine/engine";
import type { Cell } from "../../model/maze";
import type { Timeline } from "../../model/timeline";
import { stored } from "../../store/local";
import { Alert } from "../../ui/Alert";
import { IconButton } from "../../ui/IconButton";
import { headingOfKey, keyLabel, useKeys } from "../../ui/keys";
import { ALL_COMMANDS, DRIVE, DrivePad } from "./DrivePad";
import { overview } from "./narration";
import type { OpenProgram } from "./open-program";
import { Status } from "./Status";
import { Transport } from "./Transport";
import { VerdictView } from "./VerdictView";

interface Props {
  program: OpenProgram;
  /** Above the maze. */
  task: ComponentChildren;
  /** A lesson that names its commands gets only their buttons, and few other controls. */
  lesson?: Pick<Lesson, "commands" | "teaches">;
  /** Over the maze. */
  overlay?: ComponentChildren;
  /** Within the verdict. */
  praise?: ComponentChildren;
  /** Above the editor. */
  header: ComponentChildren;
  /** Below the verdict. */
  footer?: ComponentChildren;
}

/** A larger maze needs zooming, even in a first lesson. */
const MOST_BARE_CELLS = 900;

const showsGoal = stored("goal", true);
const showsTrail = stored("trail", true);

export function Debugger(props: Props): JSX.Element {
  const { program, task, lesson, overlay, praise, header, footer } = props;
  const offered = lesson?.commands ?? ALL_COMMANDS;
  const isSimple = offered !== ALL_COMMANDS;
  const { session, playback, editor } = program;
  const viewport = useMemo(() => new Viewport(), []);
  const selected = useSignal<Cell | null>(null);
  const pointed = useSignal<Command | null>(null);
  const editorHost = useRef<HTMLDivElement>(null);
  const timeline = session.timeline.value;
  const maze = timeline?.maze ?? session.puzzle.maze;

  const label = useMemo(() => `${overview(maze)} Shift and the arrow keys read a cell.`, [maze]);

  useLayoutEffect(() => {
    editorHost.current?.replaceChildren(editor.view.dom);
    program.showSession();
    return () => playback.pause();
  }, [program]);
  useLayoutEffect(() => {
    selected.value = null;
  }, [maze]);

  const scene = useCallback((): Scene => {
    const [timeline, step] = [session.timeline.value, session.step.value];
    if (!timeline) return { maze: session.puzzle.maze, cells: session.puzzle.maze.cells };
    const base = sceneAt(timeline, step, session.glideMs);
    const isDriving =
      !playback.isPlaying.value && !editor.isReadOnly && base.robot?.mood !== "happy";
    return {
      ...base,
      trail: showsTrail.value ? base.trail : undefined,
      stops: isDriving ? previews(timeline, step, offered, pointed.value) : [],
      showsGoal: showsGoal.value || isSimple,
      breakpoints: session.cellBreakpoints.value,
      selected: selected.value,
    };
  }, [program, offered]);

  const select = (cell: Cell) => {
    [selected.value, viewport.hovered.value] = [cell, null];
    viewport.reveal(cell);
  };
  useKeys((key) => {
    const heading = key.startsWith("Shift+") ? headingOfKey(key.slice("Shift+".length)) : -1;
    if (heading >= 0)
      select(
        maze.beside(selected.value ?? timeline?.cellAt(session.step.value) ?? maze.start, heading),
      );
    if (key === "Escape") selected.value = null;
    if (key === "Control+Y" || key === "Control+Shift+Z") editor.redo();
    return heading >= 0;
  });
  const showReason = (at: Position) => {
    playback.jump(timeline?.length);
    select(maze.cellAt(at));
  };
  const toggle = (flag: Signal<boolean>) => ({
    pressed: flag.value,
    onClick: () => {
      flag.value = !flag.value;
    },
  });

  return (
    <div class="debugger">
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
          }}
        >
          <IconButton
            icon="follow"
            label="Follow the robot"
            keys="F"
            {...toggle(viewport.follows)}
          />
          <IconButton
            icon="goal"
            label="Show the goal: + is missing, − is extra"
            keys="G"
            {...toggle(showsGoal)}
          />
          <IconButton icon="trail" label="Show the trail" keys="T" {...toggle(showsTrail)} />
        </MazeCanvas>
        <Status
          program={program}
          isSimple={isSimple}
          hovered={viewport.hovered.value}
          selected={selected.value}
        />
        <Transport program={program} isSimple={isSimple} />
        <DrivePad program={program} offered={offered} taught={lesson?.teaches} pointed={pointed} />
      </section>
      <section class="program" aria-label="Program and verdict">
        {header}
        <div class="editor" ref={editorHost} />
        <Alert of={session.failure.value} />
        {timeline &&
          !session.failure.value &&
          (timeline.length === 0 && !timeline.verdict.success ? (
            !isSimple && (
              <p class="coach">
                Drive the robot with the buttons under the maze, or with their keys. Each press adds
                a command here. Dotted rings show where a move would stop.
              </p>
            )
          ) : (
            <VerdictView verdict={timeline.verdict} onPick={showReason} isGentle={isSimple}>
              {praise}
            </VerdictView>
          ))}
        {footer}
      </section>
    </div>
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
