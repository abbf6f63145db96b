import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Input, Receipt } from "../api/types";
import { Debugger } from "../debugger/Debugger";
import { Session } from "../debugger/session";
import { findDraft, keepDraft } from "../editor/drafts";
import { useAction, useLoad } from "../ui/async";
import { Problem } from "../ui/Problem";
import { link } from "../ui/route";
import { api } from "./api";
import { Countdown, earned } from "./Receipt";

interface Props {
  problem: string;
  input: Input;
  onSubmitted: () => void;
}

/** The team's own input in the debugger. The text is kept in this browser, and on the server once submitted. */
export function Workbench({ problem, input, onSubmitted }: Props): JSX.Element {
  const receipt = useSignal<Receipt | null>(null);
  const action = useAction();
  const { value: session, problem: failure } = useLoad(async () => {
    const key = `contest/${input.id}/${input.issued_at}`;
    const [maze, draft, [latest]] = await Promise.all([
      api.maze(input.id),
      findDraft(key),
      api.submissions({ problem, limit: 1 }),
    ]);
    const text = draft?.text ?? (latest?.input === input.id ? await api.program(latest.id) : "");
    const session: Session = new Session(
      maze,
      text,
      (program) => api.run(input.id, program),
      () => {
        keepDraft(key, { text: session.editor.text.toString(), base: "" });
        receipt.value = null;
      },
    );
    return session;
  }, []);
  if (!session)
    return (
      <div class="page">
        <Problem of={failure} />
      </div>
    );

  const submit = () =>
    action.run(async () => {
      receipt.value = await api.submit(problem, input.id, session.editor.text.toString());
      onSubmitted();
    });
  const header = (
    <div class="row">
      <a class="button" href={link("problems", problem)}>
        ← The problem
      </a>
      <span class="spring" />
      <Countdown input={input} />
    </div>
  );
  const footer = (
    <>
      <Problem of={action.problem.value} />
      <output aria-label="Receipt">
        {receipt.value && <strong>{earned(receipt.value)}</strong>}
      </output>
      <button type="button" class="primary" onClick={submit}>
        Submit
      </button>
    </>
  );
  return <Debugger session={session} title={problem} header={header} footer={footer} />;
}
