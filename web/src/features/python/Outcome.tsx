// What came of a run, and of trying all cases.

import type { JSX } from "preact";
import type { Ending } from "../../api/types";
import { counted, sentence } from "../../ui/words";
import type { Recording } from "./recording";
import type { Trials } from "./trials";

/** Why a solver did not run to its end. It shows nothing for one that did. */
export function Trouble({
  recording,
  commands,
  onShow,
}: {
  recording: Recording;
  commands: number;
  onShow: () => void;
}): JSX.Element | null {
  const { ending, mistake } = recording;
  if (ending?.kind === "finished") return null;
  const line = recording.callsAt(recording.length)[0]?.line;
  return (
    <section class="verdict bad" aria-label="Trouble" role="alert">
      <p>
        {line && (
          <button type="button" class="link" onClick={onShow}>
            <strong>Line {line}:</strong>
          </button>
        )}{" "}
        {mistake?.advice ?? inWords(ending)}
      </p>
      {mistake && <code class="quiet">{mistake.technical}</code>}
      {commands > 0 && <p>You can play the {counted(commands, "command")} that came before.</p>}
    </section>
  );
}

function inWords(ending: Ending | null): string {
  if (ending?.kind === "timed_out") {
    return `The solver was still running after ${ending.seconds} seconds. Does its loop ever end?`;
  }
  if (ending?.kind === "too_much_output") {
    return "The solver kept on printing, so it was stopped. Does its loop ever end?";
  }
  if (ending?.kind === "crashed") return `The solver ended with ${ending.cause}.`;
  return "You stopped the solver.";
}

export function TrialsView({ trials }: { trials: Trials }): JSX.Element {
  const { cases, failed, hasPassed } = trials;
  const done = trials.done.value;
  const passed = done.length - (failed ? 1 : 0);
  return (
    <section class={`verdict ${hasPassed ? "good" : failed ? "bad" : ""}`} aria-label="All cases">
      <div class="row wraps" aria-live="polite">
        <strong class="spring">
          {hasPassed ? `✓ All ${cases.length} cases pass` : `${passed} of ${cases.length} pass`}
        </strong>
        <span class="dots" aria-hidden="true">
          {cases.map(({ label }, index) => {
            const commands = done[index]?.judgement.commands;
            const state = index < passed ? "passed" : done[index] ? "failed" : "";
            const title = commands ? `${label}: ${counted(commands, "command")}` : label;
            return <i key={label} class={state} title={title} />;
          })}
        </span>
      </div>
      {failed && (
        <p>
          The smallest that fails is {failed.case.label}.{" "}
          {sentence(failed.judgement.reasons[0] ?? "")}
        </p>
      )}
    </section>
  );
}
