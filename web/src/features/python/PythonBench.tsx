import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { RunnerOffer, Verdict } from "../../api/types";
import type { Cell, Puzzle } from "../../model/maze";
import { END } from "../../model/session";
import type { Source } from "../../model/source";
import { recall, remember } from "../../store/local";
import { solverName } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { DialogButton } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { EditorHost } from "../code-editor/EditorHost";
import type { Case } from "../course/cases";
import { Stage, useFocus } from "../debugger/Stage";
import { VerdictView } from "../debugger/VerdictView";
import { FileNotice, FileStatus } from "../history/FileStatus";
import { type BenchHost, SolverBench } from "./bench";
import { MomentView } from "./MomentView";
import { TrialsView, Trouble } from "./Outcome";
import type { Playthrough } from "./playthrough";
import { Reference } from "./Reference";
import { onMachine } from "./runner";
import { COMMAND, SolverPicker } from "./SolverPicker";
import {
  FIRST_LINES,
  fileOf,
  offerOf,
  openSolver,
  pythonOf,
  type SolverFile,
  type SolverShelf,
} from "./solvers";
import { gradedCases } from "./trials";

/** The open case, and what the solver has printed for it if it ran to its end. */
export interface Shown {
  case: Case;
  puzzle: Puzzle;
  result: { output: Source; verdict: Verdict } | null;
}

export interface Props extends Partial<Omit<BenchHost, "solver">> {
  shelf: SolverShelf;
  /** A task has a solver of its own. Otherwise the player picks one. */
  task?: { solver: string; code: string };
  /** Those to pick from. The first is open at first. */
  cases: Case[];
  /** Those to try all of, if not the sizes of the first case's class. */
  trials?: Case[];
  /** Above the maze. */
  heading: (shown: Shown) => ComponentChildren;
  /** Above the editor. */
  header?: ComponentChildren;
  /** Over the maze. */
  overlay?: ComponentChildren;
  /** Below the verdict. */
  footer?: (shown: Shown) => ComponentChildren;
}

const MINE = solverName("mine");
/** The solver that was picked in this tab. Until one is, the playground's command comes first. */
const picked = signal<string | null>(null);

/** A solver's source, beside the maze that it runs in. */
export function PythonBench(props: Props): JSX.Element {
  const { shelf, task } = props;
  const wish = picked.value;
  const { value, failure } = useLoad(async () => {
    const offer = await offerOf(shelf);
    const usual = offer.command === null ? (recall<string>("solver") ?? MINE) : COMMAND;
    const name = task?.solver ?? wish ?? usual;
    const code = task?.code || FIRST_LINES;
    return {
      offer,
      name,
      file: name === COMMAND ? null : await openSolver(shelf.store, name, code),
    };
  }, [shelf.store, wish]);
  return value ? <Loaded key={value.name} {...props} {...value} /> : <Pending failure={failure} />;
}

interface LoadedProps extends Props {
  offer: RunnerOffer;
  name: string;
  file: SolverFile | null;
}

function Loaded(props: LoadedProps): JSX.Element {
  const { shelf, cases, name, file } = props;
  const latest = useRef(props);
  latest.current = props;
  const bench = useMemo(
    () => new SolverBench(file?.buffer ?? null, () => hostOf(latest.current)),
    [],
  );
  useLayoutEffect(() => () => bench.close(), []);
  useEffect(() => void bench.show(cases[0]), [cases[0].label, cases[0].version]);
  const stamp = shelf.solvers.find((solver) => solver.name === name)?.stamp;
  const isSaved = file?.state.value.kind === "saved";
  useEffect(() => {
    if (stamp !== undefined) void file?.follow(stamp).catch(() => {});
  }, [stamp, isSaved]);
  const open = bench.open.value;
  if (open)
    return <Open {...props} bench={bench} shown={open.case} playthrough={open.playthrough} />;
  return (
    <div class="page">
      <Alert of={bench.failure.value} />
    </div>
  );
}

function hostOf({ shelf, offer, name, onWorks, onFails, onAllPass }: LoadedProps): BenchHost {
  return {
    solver: (source, breakpoints) =>
      name === COMMAND
        ? { runner: onMachine, file: null, source, breakpoints }
        : { runner: pythonOf(shelf, offer, name, source), file: fileOf(name), source, breakpoints },
    onWorks: onWorks ?? (async () => {}),
    onFails: onFails ?? (() => {}),
    onAllPass: onAllPass ?? (async () => {}),
  };
}

interface OpenProps extends LoadedProps {
  bench: SolverBench;
  shown: Case;
  playthrough: Playthrough;
}

function Open(props: OpenProps): JSX.Element {
  const { file, bench, playthrough, heading, header, overlay, footer, name, offer } = props;
  const { session, playback, puzzle } = playthrough;
  const focus = useFocus(playthrough);
  const showsHistory = useSignal(false);
  const timeline = session.timeline.value;
  const recording = playthrough.run.value?.recording;
  const moment = playthrough.moment.value;
  const trials = bench.trials.value;
  const hasEnded = recording?.ending?.kind === "finished";
  const result =
    hasEnded && timeline ? { output: session.source, verdict: timeline.verdict } : null;
  const shown = { case: props.shown, puzzle, result };

  const showTouch = (cell: Cell, last: number) => {
    if (!timeline || !recording) return;
    const step = timeline.lastTouch(cell, last) ?? timeline.lastTouch(cell, timeline.length);
    playback.jump(step, "The robot never comes to this cell");
  };
  const runOnKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === "Enter" && (ctrlKey || metaKey)) void bench.run();
  };
  return (
    <div class="debugger python" onKeyDownCapture={runOnKey}>
      <Stage
        replay={playthrough}
        focus={focus}
        task={heading(shown)}
        overlay={overlay}
        onClick={(cell) => showTouch(cell, session.step.value)}
      />
      <section class="program" aria-label="Solver and verdict">
        <div class="row">
          {header}
          <WhichSolver {...props} />
          {file && <FileStatus file={file} showsHistory={showsHistory} />}
        </div>
        {file ? (
          <EditorHost editor={file.buffer} />
        ) : (
          <p class="coach">
            Run starts <code>{offer.command}</code> with this maze as its input.
          </p>
        )}
        <Controls {...props} />
        {file && <FileNotice key={name} file={file} showsHistory={showsHistory} />}
        <Alert of={bench.failure.value ?? playthrough.failure.value ?? session.failure.value} />
        {moment && <MomentView moment={moment} onLine={(line) => bench.reveal(line)} />}
        {recording?.warnings.slice(0, 1).map(([line, text]) => (
          <p key={line} class="notice-card">
            Line {line}: {text}
          </p>
        ))}
        {recording && (
          <Trouble
            recording={recording}
            commands={timeline?.length ?? 0}
            onShow={() => playback.jump(END)}
          />
        )}
        {result && (
          <VerdictView
            verdict={result.verdict}
            onPick={(at) => {
              const cell = puzzle.maze.cellAt(at);
              playback.jump(END);
              showTouch(cell, timeline?.length ?? 0);
              focus.select(cell);
            }}
          >
            {timeline?.marks.find(({ kind }) => kind !== "idle") && (
              <p>It printed words that are no commands. Print your notes to stderr.</p>
            )}
          </VerdictView>
        )}
        {trials && <TrialsView trials={trials} />}
        {footer?.(shown)}
      </section>
    </div>
  );
}

function WhichSolver({ shelf, task, offer, name, file }: OpenProps): JSX.Element {
  const pick = (next: string) => {
    if (next !== COMMAND) remember("solver", next);
    picked.value = next;
  };
  return (
    <>
      {task ? (
        <h3 class="spring">{fileOf(name)}</h3>
      ) : (
        <SolverPicker
          names={shelf.solvers.map((solver) => solver.name)}
          command={offer.command}
          current={name}
          onPick={pick}
        />
      )}
      {task?.code && (
        <button
          type="button"
          class="small"
          title="Put the starting code back. Undo takes that back."
          onClick={() => file?.buffer.replace(task.code)}
        >
          Start over
        </button>
      )}
      {file && (
        <DialogButton label="Functions" class="small">
          {(close) => <Reference onClose={close} />}
        </DialogButton>
      )}
    </>
  );
}

function Controls({ bench, cases, trials, shown, playthrough }: OpenProps): JSX.Element {
  const { activity } = bench;
  const offered = cases.some(({ label }) => label === shown.label) ? cases : [...cases, shown];
  const all = () => trials ?? gradedCases(playthrough.puzzle.maze.head.class);
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="primary"
          title="Ctrl+Enter"
          disabled={activity !== null}
          onClick={() => bench.run()}
        >
          ▶ Run
        </button>
        {offered.length > 1 && (
          <select
            aria-label="Case"
            class="spring"
            value={shown.label}
            disabled={activity !== null}
            onChange={({ currentTarget }) => bench.show(offered[currentTarget.selectedIndex])}
          >
            {offered.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        )}
        <button type="button" disabled={activity !== null} onClick={() => bench.tryAll(all())}>
          {trials?.length === cases.length ? "Try all cases" : "Try all sizes"}
        </button>
        {offered.length === 1 && <span class="spring" />}
        <button type="button" disabled={activity === null} onClick={() => bench.stop()}>
          Stop
        </button>
      </div>
      <output aria-label="Activity" aria-live="off" class="quiet activity">
        {activity ?? (bench.isEdited && "Changed since it ran. Press Run to see what it does now.")}
      </output>
    </>
  );
}
