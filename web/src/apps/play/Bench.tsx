import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Lesson, PuzzleEntry } from "../../api/types";
import { engine } from "../../engine/engine";
import { solve } from "../../engine/solver";
import { Celebration } from "../../features/course/Celebration";
import { Hints } from "../../features/course/Hints";
import { MOST_STARS, Stars } from "../../features/course/Stars";
import { Replacements } from "../../features/dance/Replacements";
import { Debugger } from "../../features/debugger/Debugger";
import type { OpenProgram } from "../../features/debugger/open-program";
import { Task } from "../../features/debugger/Task";
import { FileNotice, FileStatus } from "../../features/history/FileStatus";
import { ShareDialog } from "../../features/share/ShareDialog";
import type { ProgramFile } from "../../store/program-file";
import { Alert } from "../../ui/Alert";
import { useAction } from "../../ui/async";
import { DialogButton } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { counted } from "../../ui/words";
import { hasPar, ParView, Praise, usePar } from "./Par";
import type { Play } from "./play";
import type { Shelf } from "./shelf";
import type { Workspace } from "./workspace";

interface Props {
  play: Play;
  shelf: Shelf;
  workspace: Workspace;
  lesson: Lesson;
  /** The shortest working program that is kept. */
  best: PuzzleEntry["best"];
  /** Where to go once it is solved. */
  onward?: { href: string; label: string };
  /** The address at which to solve it in Python. */
  python?: string;
  /** Below the verdict. */
  children?: ComponentChildren;
}

/** A puzzle with its lesson, in the debugger. */
export function Bench(props: Props): JSX.Element {
  const { workspace, lesson } = props;
  const file = workspace.file.value;
  const failure = workspace.failure.value;
  if (failure) {
    return (
      <div class="page">
        <h2>{lesson.title} cannot be shown</h2>
        <Alert of={failure} />
        {failure.report && (
          <p>Fix the file in a text editor. This page follows as soon as you save it.</p>
        )}
      </div>
    );
  }
  return file ? <OpenBench {...props} file={file} /> : <Pending />;
}

function OpenBench(props: Props & { file: ProgramFile<OpenProgram> }): JSX.Element {
  const { play, shelf, workspace, lesson, best, onward, python, children, file } = props;
  const { showsGuest } = workspace;
  const guest = workspace.guest.value;
  const isOwn = !showsGuest.value || !guest;
  const { puzzle } = file.buffer.session;
  const verdict = file.buffer.session.timeline.value?.verdict;
  const showsHistory = useSignal(false);
  const action = useAction();
  const wantsPar = hasPar(play, shelf, workspace.name, puzzle) && verdict !== undefined;
  const { value: par, failure: noPar } = usePar(play, workspace.name, puzzle, wantsPar);
  const length = verdict?.success ? verdict.commands : null;
  const cheers = useCheers(file, length);
  const shortest = Math.min(
    length ?? Number.POSITIVE_INFINITY,
    best?.commands ?? Number.POSITIVE_INFINITY,
  );
  const starsFor = (commands: number) =>
    Number.isFinite(commands) ? engine.stars(commands, par) : 0;
  const isSimple = lesson.commands !== null;

  const tab = (label: string, isGuest: boolean) => (
    <button
      type="button"
      class="tab"
      aria-pressed={showsGuest.value === isGuest}
      onClick={() => {
        showsGuest.value = isGuest;
      }}
    >
      {label}
    </button>
  );
  const showSolution = () =>
    action.run(async () =>
      workspace.showGuest("Solver's", puzzle, (await solve(puzzle.file.bytes)).program ?? ""),
    );
  const restoreBest = () =>
    action.run(async () => best && file.restore(await file.store.version(file.name, best.id)));
  const task = (
    <Task title={lesson.title} text={lesson.text} maze={puzzle.maze} isSimple={isSimple}>
      <Stars count={starsFor(shortest)} />
      <span class="spring" />
      {!(isSimple && shortest === Number.POSITIVE_INFINITY) && (
        <DialogButton label="Share" class="small">
          {(close) => (
            <ShareDialog
              name={lesson.name}
              words={lesson}
              puzzle={puzzle}
              source={file.buffer.source}
              isPublic={play.host === "site"}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </Task>
  );
  const hasPython = python && !isSimple && !guest;
  const hasLoop = file.buffer.session.timeline.value?.marks.some(({ kind }) => kind === "code");
  const header = (
    <div class="row">
      {guest || hasPython ? tab(guest ? "My program" : "Commands", false) : <h3>My program</h3>}
      {guest && tab(guest.label, true)}
      {hasPython && (
        <a class="button tab" href={python}>
          Python
        </a>
      )}
      <span class="spring" />
      {isOwn && <FileStatus file={file} puzzle={puzzle} showsHistory={showsHistory} />}
    </div>
  );
  const footer = (
    <>
      {!isOwn && guest.outcome && (
        <Replacements of={guest.outcome} onPick={(step) => guest.program.playback.jump(step)} />
      )}
      {isOwn && <FileNotice file={file} showsHistory={showsHistory} />}
      {isOwn && length !== null && onward && (
        <a class="button primary" href={onward.href} aria-keyshortcuts="Enter">
          {onward.label}
        </a>
      )}
      {isOwn && best && (length === null || best.commands < length) && (
        <p class="quiet">
          Your best, of {counted(best.commands, "command")}, is kept.{" "}
          <button type="button" class="link" onClick={restoreBest}>
            Bring it back
          </button>
        </p>
      )}
      {isOwn && hasLoop && python && (
        <p class="coach">
          A list of commands has no loops. <a href={python}>Write it in Python</a>
        </p>
      )}
      {children}
      {(length === null || starsFor(length) < MOST_STARS) && <Hints hints={lesson.hints} />}
      {wantsPar && !(isSimple && verdict.commands === 0) && (
        <div class="row">
          <ParView par={par} failure={noPar} isSimple={isSimple} />
          {shelf.showsSolutions && shelf.listing.has_solver && par?.commands != null && (
            <button type="button" class="small" onClick={showSolution}>
              {action.busy.value ? "Solving…" : "Show it"}
            </button>
          )}
        </div>
      )}
      <Alert of={action.failure.value} />
    </>
  );
  return (
    <Debugger
      program={isOwn ? file.buffer : guest.program}
      task={task}
      lesson={lesson}
      header={header}
      praise={isOwn && length !== null && <Praise length={length} par={par} />}
      overlay={
        isOwn &&
        length !== null &&
        cheers > 0 && <Celebration key={cheers} stars={starsFor(length)} />
      }
      footer={footer}
    />
  );
}

/**
 * Counts the times that the program has come to solve the puzzle, or to solve it in fewer commands,
 * since it was opened. Each such text is saved at once, before the next key can change it.
 */
function useCheers(file: ProgramFile<OpenProgram>, length: number | null): number {
  const hasRun = file.buffer.session.timeline.value !== null;
  const before = useRef<number | null | undefined>(undefined);
  const cheers = useSignal(0);
  useLayoutEffect(() => {
    if (!hasRun) return;
    const was = before.current;
    before.current = length;
    if (length === null || was === undefined || (was !== null && was <= length)) return;
    cheers.value++;
    void file.flush();
  }, [hasRun, length]);
  return cheers.value;
}
