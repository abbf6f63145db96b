import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classHelp } from "../api/catalog";
import type { Command, Position } from "../api/types";
import { MazeCanvas } from "../canvas/MazeCanvas";
import { type Scene, sceneAt } from "../canvas/scene";
import { Viewport } from "../canvas/viewport";
import type { Cell } from "../run/maze";
import type { Timeline } from "../run/timeline";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { headingOfKey, keyLabel, useKeys } from "../ui/keys";
import { Problem } from "../ui/Problem";
import { Statement } from "../ui/Statement";
import { stored } from "../ui/stored";
import { DRIVE, DrivePad } from "./DrivePad";
import { Player } from "./player";
import { Status } from "./Status";
import type { Session } from "./session";
import { Transport } from "./Transport";
import { VerdictView } from "./VerdictView";

interface Props {
  session: Session;
  title: string;
  /** Above the editor. */
  header: ComponentChildren;
  /** Below the verdict. */
  footer?: ComponentChildren;
}

const showsGoal = stored("goal", true);
const showsTrail = stored("trail", true);

export function Debugger({ session, title, header, footer }: Props): JSX.Element {
  const viewport = useMemo(() => new Viewport(), []);
  const player = useMemo(() => new Player(session), [session]);
  const selected = useSignal<Cell | null>(null);
  const pointed = useSignal<Command | null>(null);
  const editorHost = useRef<HTMLDivElement>(null);
  const timeline = session.timeline.value;
  const maze = timeline?.maze ?? session.maze;

  useLayoutEffect(() => {
    editorHost.current?.replaceChildren(session.editor.view.dom);
    session.seek(session.step.value);
    return () => player.pause();
  }, [session, player]);
  useLayoutEffect(() => {
    selected.value = null;
  }, [maze]);

  const scene = useCallback((): Scene => {
    const [timeline, step] = [session.timeline.value, session.step.value];
    if (!timeline) return { maze: session.maze, cells: session.maze.cells };
    const base = sceneAt(timeline, step, session.glideMs);
    const isDriving =
      !player.isPlaying.value && !session.editor.isReadOnly && base.robot?.mood !== "happy";
    return {
      ...base,
      trail: showsTrail.value ? base.trail : undefined,
      stops: isDriving ? previews(timeline, step, pointed.value) : [],
      showsGoal: showsGoal.value,
      breakpoints: session.cellBreakpoints.value,
      selected: selected.value,
    };
  }, [session, player]);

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
    if (key === "Control+Y" || key === "Control+Shift+Z") session.editor.redo();
    return heading >= 0;
  });
  const showReason = (at: Position) => {
    player.jump(timeline?.length);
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
        <Task title={title} className={maze.head.class} />
        <MazeCanvas
          viewport={viewport}
          scene={scene}
          label="The maze. Shift and the arrow keys select a cell."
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
          session={session}
          player={player}
          hovered={viewport.hovered.value}
          selected={selected.value}
        />
        <Transport session={session} player={player} />
        <DrivePad session={session} pointed={pointed} />
      </section>
      <section class="program" aria-label="Program and verdict">
        {header}
        <div class="editor" ref={editorHost} />
        <Problem of={session.problem.value} />
        {timeline &&
          !session.problem.value &&
          (timeline.length === 0 && !timeline.head.verdict.success ? (
            <p class="coach">
              Drive the robot with the buttons under the maze, or with their keys. Each press adds a
              command here. Dotted rings show where a move would stop.
            </p>
          ) : (
            <VerdictView verdict={timeline.head.verdict} onPick={showReason} />
          ))}
        {footer}
      </section>
    </div>
  );
}

function Task({ title, className }: { title: string; className: string }): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <div class="row task">
      <h2>{title}</h2>
      <span class="spring">{classHelp(className).summary}</span>
      <button
        type="button"
        onClick={() => {
          isOpen.value = true;
        }}
      >
        Read the task
      </button>
      {isOpen.value && (
        <Dialog
          title={`The ${className} task`}
          onClose={() => {
            isOpen.value = false;
          }}
        >
          <Statement of={className} />
        </Dialog>
      )}
    </div>
  );
}

/** Each cell that a move would stop on, labelled with the key of the first move that does. */
function previews(timeline: Timeline, step: number, only: Command | null): Scene["stops"] {
  const stops = timeline.stopsAt(step);
  const pointed = stops.filter(([command]) => command === only);
  const others = stops.filter(
    ([, cell], index) =>
      cell !== timeline.cellAt(step) && stops.findIndex((stop) => stop[1] === cell) === index,
  );
  return (pointed.length > 0 ? pointed : others).map(([command, cell]) => ({
    cell,
    label: keyLabel(DRIVE[command].key),
  }));
}
