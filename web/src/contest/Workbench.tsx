import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Input, Receipt } from "../api/types";
import { Debugger } from "../debugger/Debugger";
import { findDraft, followDraft, keepDraft } from "../editor/drafts";
import { useAction, useLoad } from "../ui/async";
import { Problem } from "../ui/Problem";
import { link } from "../ui/route";
import { api } from "./api";
import { Countdown, earned } from "./Receipt";
import { phase } from "./time";
import { useSession } from "./use-session";

interface Props {
  problem: string;
  input: Input;
  /** Names the team's text for this problem, which stays when the input is replaced. */
  draftKey: string;
  onSubmitted: () => void;
}

/** The team's own input in the debugger. The text is kept in this browser, and on the server once submitted. */
export function Workbench({ problem, input, draftKey, onSubmitted }: Props): JSX.Element {
  const receipt = useSignal<Receipt | null>(null);
  const isForOlderInput = useSignal(false);
  const action = useAction();
  const latestSubmission = async () => {
    const [latest] = await api.submissions({ problem, limit: 1 });
    return latest?.input === input.id ? api.program(latest.id) : null;
  };
  const base = String(input.issued_at);
  const { value: loaded, problem: failure } = useLoad(async () => {
    const [maze, draft] = await Promise.all([api.maze(input.id), findDraft(draftKey)]);
    isForOlderInput.value = !!draft?.text && draft.base !== base;
    return { input: input.id, maze, text: draft?.text ?? (await latestSubmission()) ?? "" };
  }, []);
  const session = useSession(loaded, (text) => {
    keepDraft(draftKey, { text, base });
    [receipt.value, isForOlderInput.value] = [null, false];
  });
  useEffect(() => followDraft(draftKey, (text) => session?.editor.replace(text)), [session]);
  if (!session)
    return (
      <div class="page">
        <Problem of={failure} />
      </div>
    );

  const submit = () =>
    action.run(async () => {
      receipt.value = await api.submit(problem, input.id, session.editor.contents);
      onSubmitted();
    });
  const loadSubmission = () =>
    action.run(async () => {
      const text = await latestSubmission();
      if (text === null) throw new Error("your team has submitted nothing for this input");
      session.editor.replace(text, true);
    });
  const isRunning = phase.value === "running";
  const header = (
    <div class="row">
      <a class="button" href={link("problems", problem)}>
        ← The problem
      </a>
      <span class="spring" />
      {isRunning && <Countdown input={input} />}
    </div>
  );
  const footer = (
    <>
      {isForOlderInput.value && (
        <p class="coach">Your team has a new input. This text was written for the one before.</p>
      )}
      <Problem of={action.problem.value} />
      <output aria-label="Receipt">
        {receipt.value && <strong>{earned(receipt.value)}</strong>}
      </output>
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
  return <Debugger session={session} title={problem} header={header} footer={footer} />;
}
