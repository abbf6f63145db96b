import type { JSX } from "preact";
import { WALL } from "../../api/types";
import { catalog } from "../../engine/catalog";
import type { Cell } from "../../model/maze";
import type { Timeline } from "../../model/timeline";
import { counted } from "../../ui/words";
import { surroundings } from "./narration";
import type { Replay } from "./playback";

interface Props {
  replay: Replay;
  /** Only a screen reader is told. */
  isSimple: boolean;
  hovered: Cell | null;
  selected: Cell | null;
}

/** In words, what the canvas shows: the robot, and the cell that is hovered or selected. */
export function Status({ replay, isSimple, hovered, selected }: Props): JSX.Element {
  const { session, playback } = replay;
  const [timeline, step] = [session.timeline.value, session.step.value];
  if (!timeline) return <div class={isSimple ? "unseen" : "status"} />;
  const shown = hovered ?? selected;
  return (
    <div class={isSimple ? "unseen" : "status"}>
      <div class="row">
        <output aria-label="Robot" aria-live={playback.isPlaying.value ? "off" : "polite"}>
          {describeRobot(timeline, step)}
        </output>
        <output class="unseen" aria-label="Around the robot">
          {!playback.isPlaying.value && surroundings(timeline, step)}
        </output>
        <span class="spring" />
        <output class="notice" aria-label="Notice">
          {playback.notice.value}
        </output>
      </div>
      <div class="row">
        <output aria-label="Cell" class={shown === null ? "quiet" : ""}>
          {shown === null
            ? "Point at a cell to read it. Click it for a breakpoint."
            : describeCell(timeline, step, shown)}
        </output>
        <span class="spring" />
        {selected !== null && !isSimple && (
          <>
            <button
              type="button"
              class="small"
              aria-keyshortcuts="B"
              aria-pressed={session.breakpoints.cells.value.has(selected)}
              onClick={() => session.breakpoints.toggle(selected)}
            >
              Breakpoint <kbd>B</kbd>
            </button>
            <button
              type="button"
              class="small"
              aria-keyshortcuts="L"
              onClick={() =>
                playback.jump(
                  timeline.lastChange(selected, step) ??
                    timeline.lastChange(selected, timeline.length + 1),
                  "No command changes this cell",
                )
              }
            >
              Last change <kbd>L</kbd>
            </button>
          </>
        )}
      </div>
    </div>
  );
}

function describeRobot(timeline: Timeline, step: number): string {
  const { cell, heading, carrying, command, wasIdle, stoppedShort } = timeline.at(step);
  const outcome = wasIdle ? " did nothing" : stoppedShort ? " met a wall" : "";
  const what = step === 0 ? "start" : catalog().commands[command].name + outcome;
  const { row, col } = timeline.maze.position(cell);
  const facing = ["north", "east", "south", "west"][heading];
  return `Step ${step} of ${timeline.length}: ${what} · at (${row},${col}), facing ${facing}, carrying ${carrying}`;
}

function describeCell(timeline: Timeline, step: number, cell: Cell): string {
  const { maze } = timeline;
  const items = timeline.cellsAt(step)[cell];
  if (items === undefined) return "";
  if (items === WALL) return `${maze.name(cell)}: wall`;
  const wanted = maze.wanted?.[cell] ?? items;
  const goal =
    maze.head.is_graph && cell !== maze.end && items < wanted ? "taken" : `should hold ${wanted}`;
  const parts = [
    cell === maze.start && "S",
    cell === maze.end && "E",
    counted(items, "item"),
    wanted !== items && goal,
  ];
  return `${maze.name(cell)}: ${parts.filter(Boolean).join(", ")}`;
}
