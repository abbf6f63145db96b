import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { path } from "../../api/http";
import type { DraftEntry, Input, ProblemView, Receipt } from "../../api/types";
import { engine } from "../../engine/engine";
import { Debugger } from "../../features/debugger/Debugger";
import { OpenProgram } from "../../features/debugger/open-program";
import { Task } from "../../features/debugger/Task";
import { FileNotice, FileStatus } from "../../features/history/FileStatus";
import type { Failure } from "../../model/failure";
import type { Source } from "../../model/source";
import { ProgramFile } from "../../store/program-file";
import { isSolverName } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { Dialog, DialogButton } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { lazy } from "../../ui/lazy";
import { Pending } from "../../ui/Pending";
import { link } from "../../ui/route";
import { api } from "./api";
import { Dances, Submissions } from "./History";
import { Countdown, earned } from "./Receipt";
import type { Seat } from "./seat";
import { Terms } from "./Terms";
import { everyMoment, phase, untilLoaded } from "./time";

const PythonBench = lazy(
  async () => (await import("../../features/python/PythonBench")).PythonBench,
);

interface Props {
  seat: Seat;
  problem: ProblemView;
  /** The one that is open, which may not be the team's latest. */
  input: Input;
  isPython: boolean;
  onChange: () => void;
  /** Asks for a new timed input. */
  onReplace: () => void;
  /** Opens the team's latest input. */
  onTakeUp: () => void;
  failure?: Failure;
}

/** The server takes no larger program. */
const MOST_BYTES = 16 << 20;

/** A team's input in the debugger. Submit sends what the page shows, and nothing else. */
export function Workbench(props: Props): JSX.Element {
  const { seat, problem, input } = props;
  const { store } = seat;
  const { value: file, failure } = useLoad(
    async (stop) => {
      if (seat.hasOldDrafts) await store.adoptOldDrafts(problem.id);
      const file = await ProgramFile.open(store, problem.id, OpenProgram.on(api.puzzle(input.id)));
      store.openInputs.set(problem.id, input.id);
      if (file.version === "" && file.buffer.source.size === 0) {
        const submitted = await latestSubmission(problem.id, input).catch(() => null);
        if (submitted) file.buffer.load(submitted);
      }
      if (stop.aborted) file.buffer.close();
      else stop.addEventListener("abort", () => file.buffer.close());
      return file;
    },
    [],
    untilLoaded,
  );
  return file ? <Bench {...props} file={file} /> : <Pending failure={failure} />;
}

async function latestSubmission(problem: string, input: Input): Promise<string | null> {
  const [latest] = await api.submissions({ problem, limit: 1 });
  return latest?.input === input.id ? api.program(latest.id) : null;
}

function Bench(props: Props & { file: ProgramFile<OpenProgram> }): JSX.Element {
  const { seat, problem, input, isPython, file } = props;
  const { id } = problem;
  const program = file.buffer;
  const { puzzle } = program.session;
  const showsHistory = useSignal(false);
  const action = useAction();
  const { value: drafts = [] } = useLoad(
    async () => {
      const drafts = await seat.store.drafts();
      await file.follow(drafts.find(({ name }) => name === id)?.stamp ?? "");
      return drafts;
    },
    [],
    everyMoment,
  );
  const task = <Heading {...props} file={file} />;

  if (isPython) {
    const solvers = drafts.filter(({ name }) => isSolverName(name));
    return (
      <PythonBench
        shelf={{ store: seat.store, solvers, hasMachine: false }}
        cases={[{ label: "your input", version: String(input.id), load: async () => puzzle.file }]}
        heading={() => task}
        header={
          <a class="button tab" href={link("problems", id)}>
            ← Commands
          </a>
        }
        footer={({ puzzle: shown, result }) => (
          <Submit {...props} source={shown.file === puzzle.file ? result?.output : undefined} />
        )}
      />
    );
  }

  const load = (read: () => Promise<string>) =>
    action.run(async () => {
      const text = await read();
      await file.flush();
      program.replace(text);
    });
  const loadFile = ([chosen]: File[]) =>
    load(async () => {
      if (chosen.size > MOST_BYTES)
        throw new Error(`a program may have up to ${MOST_BYTES >> 20} MiB`);
      return engine.decode(new Uint8Array(await chosen.arrayBuffer()));
    });
  const header = (
    <div class="row">
      <button type="button" class="tab" aria-pressed>
        Commands
      </button>
      <a class="button tab" href={link("problems", id, "python")}>
        Python
      </a>
      <span class="spring" />
      <FileStatus file={file} puzzle={puzzle} showsHistory={showsHistory} />
    </div>
  );
  const footer = (
    <>
      <FileNotice file={file} showsHistory={showsHistory} />
      <Alert of={action.failure.value} />
      <Submit
        {...props}
        source={action.busy.value ? undefined : program.source}
        isForOlderInput={isForOlderInput(file, drafts, input)}
      >
        <FileButton label="Open a file…" onPick={loadFile} />
      </Submit>
    </>
  );
  return <Debugger program={program} task={task} header={header} footer={footer} />;
}

function isForOlderInput(file: ProgramFile, drafts: DraftEntry[], { id }: Input): boolean {
  const draft = drafts.find(({ name }) => name === file.name);
  const isUnedited = file.state.value.kind === "saved" && draft?.stamp === file.version;
  return isUnedited && (draft?.input ?? id) !== id;
}

function Heading({
  problem,
  input,
  file,
  onReplace,
}: Props & { file: ProgramFile<OpenProgram> }): JSX.Element {
  const { id, title, text, solved } = problem;
  const isTimed = phase.value === "running" && input.expires_at !== null;
  return (
    <>
      <Task title={title || id} text={text} maze={file.buffer.session.puzzle.maze}>
        <span class="spring" />
        {isTimed && <Countdown input={input} />}
        {isTimed && (
          <button type="button" class="small" onClick={onReplace}>
            New input
          </button>
        )}
        <a class="button small" href={path`api/inputs/${input.id}`} download={`${id}.in`}>
          Download
        </a>
        <DialogButton label="Submitted" class="small">
          {(close) => (
            <Dialog title={`What your team submitted for ${title || id}`} onClose={close}>
              <Submissions filter={{ problem: id }} />
              {solved && <Dances filter={{ problem: id }} />}
            </Dialog>
          )}
        </DialogButton>
      </Task>
      <Terms of={problem} />
    </>
  );
}

interface SubmitProps extends Props {
  /** The program that is shown, if it is one for this input. */
  source?: Source;
  isForOlderInput?: boolean;
  children?: ComponentChildren;
}

function Submit(props: SubmitProps): JSX.Element {
  const { problem, input, source, isForOlderInput, onChange, onTakeUp, failure, children } = props;
  const action = useAction();
  const sent = useSignal<{ source: Source; receipt: Receipt } | null>(null);
  const receipt = sent.value?.source === source ? sent.value?.receipt : undefined;
  const isReplaced = problem.input !== null && problem.input.id !== input.id;
  const isRunning = phase.value === "running";
  const submit = () =>
    action.run(async () => {
      if (!source) return;
      try {
        sent.value = { source, receipt: await api.submit(problem.id, input.id, source.blob()) };
      } finally {
        onChange();
      }
    });
  return (
    <>
      {isReplaced && (
        <div class="notice-card" role="alert">
          <p>A teammate has replaced this input, so nothing can be submitted for it.</p>
          <button type="button" onClick={onTakeUp}>
            Open the new input
          </button>
        </div>
      )}
      {isForOlderInput && <p class="coach">This text was written for your team's earlier input.</p>}
      <Alert of={action.failure.value ?? failure} />
      <output aria-label="Receipt">
        {receipt && <strong>{earned(receipt)}</strong>}{" "}
        {receipt?.verdict === "success" && problem.dance_points > 0 && (
          <a href={link("dance", problem.id)}>Now dance it</a>
        )}
      </output>
      <div class="row">
        {children}
        <button
          type="button"
          class="primary spring"
          disabled={!isRunning || isReplaced || !source?.size || receipt !== undefined}
          onClick={submit}
        >
          {action.busy.value ? "Sending…" : isRunning ? "Submit" : "The contest is over"}
        </button>
      </div>
    </>
  );
}
