import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { path } from "../../api/http";
import type { Input, ProblemView, Receipt } from "../../api/types";
import { classHelp } from "../../engine/catalog";
import { keepWork, recall } from "../../store/local";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction } from "../../ui/async";
import { link } from "../../ui/route";
import { Statement } from "../../ui/Statement";
import { counted } from "../../ui/words";
import { api } from "./api";
import { Dances, Submissions } from "./History";
import { Countdown, ReceiptView } from "./Receipt";
import { now, phase } from "./time";

interface Props {
  problem: ProblemView;
  onChange: () => void;
}

export function ProblemPage({
  problem,
  draftKey,
  onChange,
}: Props & { draftKey: string }): JSX.Element {
  const { id, input, points, dance_points, solved } = problem;
  const className = input?.class ?? problem.class;
  const receipt = useSignal<Receipt | null>(null);
  const isRunning = phase.value === "running";
  return (
    <div class="page columns">
      <article class="fields">
        <h2>{id}</h2>
        <p class="quiet">
          {counted(points, "point")}
          {dance_points > 0 && `, and ${dance_points} more for a dance that the robot survives`}
        </p>
        <h3>{classHelp(className).summary}</h3>
        <Statement of={className} />
      </article>
      <div class="fields">
        <InputCard problem={problem} onChange={onChange} />
        {input && isRunning && (
          <SubmitCard
            draftKey={draftKey}
            problem={id}
            input={input}
            onReceipt={(given) => {
              receipt.value = given;
              onChange();
            }}
          />
        )}
        {receipt.value && <ReceiptView receipt={receipt.value} />}
        {solved && isRunning && (
          <a class="button" href={link("dance", id)}>
            Dance your latest solution
          </a>
        )}
        {input && <Submissions filter={{ problem: id }} refresh={receipt.value} />}
        {solved && <Dances filter={{ problem: id }} />}
      </div>
    </div>
  );
}

function InputCard({ problem: { id, input, valid_seconds }, onChange }: Props): JSX.Element {
  const action = useAction();
  const isValid = input && (input.expires_at === null || now.value < input.expires_at);
  const isRunning = phase.value === "running";
  const issue = (isNew: boolean) => () => action.run(() => api.issue(id, isNew).then(onChange));
  return (
    <section class="card" aria-label="Input">
      <div class="row">
        <h3 class="spring">Your input</h3>
        {input && isRunning && <Countdown input={input} />}
      </div>
      {phase.value === "coming" && <p>You can get your input once the contest starts.</p>}
      {phase.value === "over" && (
        <p>The contest is over: it gives no more inputs, and takes no more programs.</p>
      )}
      {phase.value !== "over" && !isValid && valid_seconds && (
        <p>
          An input lasts {counted(valid_seconds, "second")}, so have your solver ready. You can
          always ask for another.
        </p>
      )}
      <div class="row">
        {isRunning && !isValid && (
          <button type="button" class="primary" onClick={issue(false)}>
            {input ? "Get a new input" : "Get your input"}
          </button>
        )}
        {input && (
          <a class="button" href={path`api/inputs/${input.id}`} download={`${id}.in`}>
            Download
          </a>
        )}
        {input && (
          <a class="button" href={link("problems", id, "debug")}>
            Open in the debugger
          </a>
        )}
        {isRunning && isValid && input.expires_at !== null && (
          <button type="button" onClick={issue(true)}>
            Replace it
          </button>
        )}
      </div>
      <Alert of={action.failure.value} />
    </section>
  );
}

function SubmitCard({
  draftKey,
  problem,
  input,
  onReceipt,
}: {
  draftKey: string;
  problem: string;
  input: Input;
  onReceipt: (receipt: Receipt | null) => void;
}): JSX.Element {
  const action = useAction();
  const submit = onSubmit(({ pasted }, form) =>
    action.run(async () => {
      onReceipt(null);
      const picker = form.elements.namedItem("file") as HTMLInputElement;
      const program = picker.files?.[0] ?? pasted;
      if (program === "") throw new Error("paste a program, or choose its file");
      // A browser cannot read a chosen file again once it has changed on disk.
      picker.value = "";
      onReceipt(await api.submit(problem, input.id, program));
    }),
  );
  return (
    <form class="card" onSubmit={submit}>
      <h3>Your program</h3>
      <textarea
        name="pasted"
        aria-label="Pasted program"
        defaultValue={recall<string>(draftKey)}
        onInput={(event) => keepWork(draftKey, event.currentTarget.value)}
        rows={3}
        placeholder="Paste it here, or choose its file below"
        spellcheck={false}
      />
      <div class="row">
        <input type="file" name="file" aria-label="Program file" class="spring" />
        <button type="submit" class="primary">
          {action.busy.value ? "Sending…" : "Submit"}
        </button>
      </div>
      <Alert of={action.failure.value} />
    </form>
  );
}
