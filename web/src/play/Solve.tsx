import type { JSX } from "preact";
import { Debugger } from "../debugger/Debugger";
import { useAction, useLoad } from "../ui/async";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { link } from "../ui/route";
import { api } from "./api";
import type { FileState, ProgramFile } from "./program-file";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  hasSolver: boolean;
  /** The puzzle to suggest once this one is solved. */
  next?: string;
}

export function Solve({ workspace, hasSolver, next }: Props): JSX.Element {
  const [{ name, showsGuest }, own, guest] = [
    workspace,
    workspace.own.value,
    workspace.guest.value,
  ];
  if (workspace.problem.value) {
    return (
      <div class="page">
        <h2>{name} cannot be shown</h2>
        <Problem of={workspace.problem.value} />
        <p>Fix the file in a text editor. This page follows as soon as you save it.</p>
      </div>
    );
  }
  if (!own) return <p class="page quiet">Loading…</p>;

  const timeline = own.session.timeline.value;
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
  const header = (
    <div class="row">
      {tab("My program", false)}
      {guest && tab(guest.label, true)}
      <span class="spring" />
      {!showsGuest.value && <SaveState state={own.file.state.value} />}
    </div>
  );
  const { value: state } = own.file.state;
  const footer = (
    <>
      {state.kind === "saved" && state.copy && (
        <p class="quiet">The other version is in {state.copy}</p>
      )}
      {timeline?.head.verdict.success && !showsGuest.value && next && next !== name && (
        <a class="button primary" href={link("solve", next)}>
          Next puzzle: {next}
        </a>
      )}
      {hasSolver && timeline && <Par workspace={workspace} version={timeline.maze.head.version} />}
      <Conflict name={name} file={own.file} />
    </>
  );
  return (
    <Debugger
      session={showsGuest.value && guest ? guest.session : own.session}
      title={name}
      header={header}
      footer={footer}
    />
  );
}

function SaveState({ state }: { state: FileState }): JSX.Element {
  const words = { saved: "Saved", saving: "Saving…", conflict: "Not saved", failed: "⚠ Not saved" }[
    state.kind
  ];
  return (
    <output aria-label="File" aria-live="off" class={state.kind === "failed" ? "offline" : "quiet"}>
      {words}
      {state.kind === "failed" && `: ${state.cause}`}
    </output>
  );
}

function Par({ workspace, version }: { workspace: Workspace; version: string }): JSX.Element {
  const par = useLoad((signal) => api.par(workspace.name, signal), [workspace, version]);
  const action = useAction();
  const show = () =>
    action.run(async () => workspace.showGuest("Solver's", await api.solution(workspace.name)));
  return (
    <>
      <div class="row">
        <output aria-label="Par" class="spring quiet">
          Par: {par.value?.summary ?? (par.problem ? "unknown" : "working it out…")}
        </output>
        {par.value?.commands != null && (
          <button type="button" class="small" onClick={show}>
            Show it
          </button>
        )}
      </div>
      <Problem of={action.problem.value} />
    </>
  );
}

function Conflict({ name, file }: { name: string; file: ProgramFile }): JSX.Element | null {
  const state = file.state.value;
  if (state.kind !== "conflict") return null;
  return (
    <Dialog title="The program changed in two places">
      <p>
        Another program rewrote <code>Outputs/{name}.out</code> while you were editing it here.
        Which version should the file hold? The other is kept as a copy beside it.
      </p>
      <figure>
        <figcaption>The file now starts with</figcaption>
        <pre>
          {state.theirs.text.slice(0, 400).split("\n").slice(0, 6).join("\n") || "(nothing)"}
        </pre>
      </figure>
      <div class="row">
        <button type="button" class="primary" onClick={() => file.resolve("mine")}>
          Use mine from this page
        </button>
        <button type="button" onClick={() => file.resolve("theirs")}>
          Use the file's
        </button>
      </div>
    </Dialog>
  );
}
