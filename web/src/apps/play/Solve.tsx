import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { solve } from "../../engine/solver";
import { Debugger } from "../../features/debugger/Debugger";
import { FileNotice, FileStatus } from "../../features/history/FileStatus";
import type { Puzzle } from "../../model/maze";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { link } from "../../ui/route";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  hasSolver: boolean;
  /** The puzzle to suggest once this one is solved. */
  next?: string;
}

export function Solve({ workspace, hasSolver, next }: Props): JSX.Element {
  const { name, showsGuest } = workspace;
  const file = workspace.file.value;
  const guest = workspace.guest.value;
  const failure = workspace.failure.value;
  const showsHistory = useSignal(false);
  if (failure) {
    return (
      <div class="page">
        <h2>{name} cannot be shown</h2>
        <Alert of={failure} />
        {failure.report && (
          <p>Fix the file in a text editor. This page follows as soon as you save it.</p>
        )}
      </div>
    );
  }
  if (!file) return <p class="page quiet">Loading…</p>;

  const { puzzle } = file.buffer.session;
  const timeline = file.buffer.session.timeline.value;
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
      {!showsGuest.value && <FileStatus file={file} puzzle={puzzle} showsHistory={showsHistory} />}
    </div>
  );
  const footer = (
    <>
      {!showsGuest.value && <FileNotice file={file} showsHistory={showsHistory} />}
      {timeline?.verdict.success && !showsGuest.value && next && next !== name && (
        <a class="button primary" href={link("solve", next)}>
          Next puzzle: {next}
        </a>
      )}
      {hasSolver && timeline && <Par workspace={workspace} puzzle={puzzle} />}
    </>
  );
  return (
    <Debugger
      program={showsGuest.value && guest ? guest.program : file.buffer}
      title={name}
      header={header}
      footer={footer}
    />
  );
}

function Par({ workspace, puzzle }: { workspace: Workspace; puzzle: Puzzle }): JSX.Element {
  const { file } = puzzle;
  const par = useLoad(
    async (stop) => workspace.store.par?.(file) ?? (await solve(file.bytes, stop)).par,
    [file],
  );
  const action = useAction();
  const show = () =>
    action.run(async () => {
      const { program } = await solve(file.bytes);
      workspace.showGuest("Solver's", puzzle, program ?? "");
    });
  return (
    <>
      <div class="row">
        <output aria-label="Par" class="spring quiet">
          Par:{" "}
          {par.value?.summary ??
            (par.failure ? `unknown, as ${par.failure.message}` : "working it out…")}
        </output>
        {par.value?.commands != null && (
          <button type="button" class="small" onClick={show}>
            {action.busy.value ? "Solving…" : "Show it"}
          </button>
        )}
      </div>
      <Alert of={action.failure.value} />
    </>
  );
}
