import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Input, Receipt } from "../../api/types";
import { Debugger } from "../../features/debugger/Debugger";
import { OpenProgram } from "../../features/debugger/open-program";
import { Task } from "../../features/debugger/Task";
import { FileNotice, FileStatus } from "../../features/history/FileStatus";
import type { Source } from "../../model/source";
import type { ContestStore } from "../../store/contest";
import { ProgramFile } from "../../store/program-file";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { link } from "../../ui/route";
import { api } from "./api";
import { Countdown, earned } from "./Receipt";
import { phase } from "./time";

interface Props {
  store: ContestStore;
  problem: string;
  input: Input;
  onSubmitted: () => void;
}

const FOLLOW_MS = 400;

/** The team's own input in the debugger. The text is kept in this browser, and stays when the input is replaced. */
export function Workbench(props: Props): JSX.Element {
  const { store, problem, input } = props;
  const { value: file, failure } = useLoad(async (stop) => {
    await store.adoptOldDraft(problem).catch(() => {});
    const file = await ProgramFile.open(store, problem, OpenProgram.on(api.puzzle(input.id)));
    if (file.version === "" && file.buffer.source.size === 0) {
      const submitted = await latestSubmission(problem, input).catch(() => null);
      if (submitted) file.buffer.load(submitted);
    }
    if (stop.aborted) file.buffer.close();
    else stop.addEventListener("abort", () => file.buffer.close());
    return file;
  }, []);
  if (file) return <Bench {...props} file={file} />;
  return (
    <div class="page">
      <Alert of={failure} />
    </div>
  );
}

async function latestSubmission(problem: string, input: Input): Promise<string | null> {
  const [latest] = await api.submissions({ problem, limit: 1 });
  return latest?.input === input.id ? api.program(latest.id) : null;
}

function Bench(props: Props & { file: ProgramFile<OpenProgram> }): JSX.Element {
  const { store, problem, input, onSubmitted, file } = props;
  const program = file.buffer;
  const submitted = useSignal<{ source: Source; receipt: Receipt } | null>(null);
  const showsHistory = useSignal(false);
  const action = useAction();
  useLoad(
    async () => file.follow(await store.stamp(problem)),
    [],
    () => FOLLOW_MS,
  );
  const isEdited = file.state.value.kind !== "saved";
  useEffect(() => {
    if (isEdited) store.noteWrittenFor(problem, input);
  }, [isEdited]);
  const isForOlderInput = !isEdited && store.isWrittenForOther(problem, input);

  const submit = () =>
    action.run(async () => {
      const { source } = program;
      submitted.value = { source, receipt: await api.submit(problem, input.id, source.blob()) };
      onSubmitted();
    });
  const loadSubmission = () =>
    action.run(async () => {
      const text = await latestSubmission(problem, input);
      if (text === null) throw new Error("your team has submitted nothing for this input");
      await file.flush();
      program.replace(text);
    });
  const isRunning = phase.value === "running";
  const receipt = submitted.value?.source === program.source ? submitted.value.receipt : null;
  const header = (
    <div class="row wraps">
      <a class="button" href={link("problems", problem)}>
        ← The problem
      </a>
      <span class="spring" />
      {isRunning && <Countdown input={input} />}
      <FileStatus file={file} puzzle={program.session.puzzle} showsHistory={showsHistory} />
    </div>
  );
  const footer = (
    <>
      <FileNotice file={file} showsHistory={showsHistory} />
      {isForOlderInput && (
        <p class="coach">Your team has a new input. This text was written for the one before.</p>
      )}
      <Alert of={action.failure.value} />
      <output aria-label="Receipt">{receipt && <strong>{earned(receipt)}</strong>}</output>
      <div class="row">
        <button
          type="button"
          title="Replace this text with your team's latest submission. Undo brings it back."
          onClick={loadSubmission}
        >
          Load the latest
        </button>
        <button type="button" class="primary spring" disabled={!isRunning} onClick={submit}>
          Submit
        </button>
      </div>
    </>
  );
  const task = <Task title={problem} maze={program.session.puzzle.maze} />;
  return <Debugger program={program} task={task} header={header} footer={footer} />;
}
