import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Input, ProblemView } from "../../api/types";
import { Alert } from "../../ui/Alert";
import { useAction } from "../../ui/async";
import { Markdown } from "../../ui/Markdown";
import { Statement } from "../../ui/Statement";
import { counted } from "../../ui/words";
import { api } from "./api";
import type { Seat } from "./seat";
import { Terms } from "./Terms";
import { phase } from "./time";
import { Workbench } from "./Workbench";

interface Props {
  seat: Seat;
  problem: ProblemView;
  isPython: boolean;
  onChange: () => void;
}

/**
 * A problem, with its maze in the debugger. An input that a teammate replaces stays open until this
 * player takes up the new one, so no program is ever sent for a maze that its author has not seen.
 */
export function ProblemPage({ seat, problem, isPython, onChange }: Props): JSX.Element {
  const { id, input: latest, valid_seconds } = problem;
  const action = useAction();
  const open = useSignal<Input | null>(null);
  /** The input that this player asked for. */
  const asked = useSignal<number | null>(null);
  if (latest && (!open.value || latest.id === asked.value)) open.value = latest;
  const issue = (isNew: boolean) =>
    action.run(async () => {
      asked.value = (await api.issue(id, isNew)).id;
      onChange();
    });
  const isRunning = phase.value === "running";
  // A timed input waits to be asked for, since that starts its clock.
  const isDue = !latest && isRunning && !valid_seconds;
  useEffect(() => {
    if (isDue) void issue(false);
  }, [isDue]);

  if (open.value) {
    const takeUp = () => {
      open.value = latest;
    };
    return (
      <Workbench
        key={open.value.id}
        seat={seat}
        problem={problem}
        input={open.value}
        isPython={isPython}
        onChange={onChange}
        onReplace={() => issue(true)}
        onTakeUp={takeUp}
        failure={action.failure.value}
      />
    );
  }
  if (isDue && !action.failure.value) return <p class="page quiet">Loading…</p>;
  return (
    <article class="page narrow" aria-label="Input">
      <h2 dir="auto">{problem.title || id}</h2>
      <Terms of={problem} />
      {phase.value === "coming" && <p>The maze appears once the contest starts.</p>}
      {phase.value === "over" && <p>The contest is over: it gives no more inputs.</p>}
      {isRunning && valid_seconds && (
        <p>
          An input lasts {counted(valid_seconds, "second")}, so have your solver ready. You can
          always ask for another.
        </p>
      )}
      {isRunning && (
        <div>
          <button type="button" class="primary" onClick={() => issue(false)}>
            Get your input
          </button>
        </div>
      )}
      <Alert of={action.failure.value} />
      {problem.text && <Markdown text={problem.text} />}
      <Statement of={problem.class} />
    </article>
  );
}
