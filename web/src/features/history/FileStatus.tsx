// What the page says of the program's file. None of it takes the focus: the player may be typing.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Puzzle } from "../../model/maze";
import type { FileNews, FileState, ProgramFile } from "../../store/program-file";
import { Alert } from "../../ui/Alert";
import { useAction } from "../../ui/async";
import { IconButton } from "../../ui/IconButton";
import { HistoryDialog } from "./HistoryDialog";

interface Props {
  file: ProgramFile;
  showsHistory: Signal<boolean>;
}

const STATES: Record<FileState["kind"], string> = {
  saved: "Saved",
  saving: "Saving…",
  conflict: "Not saved",
  failed: "⚠ Not saved",
};

const NEWS: Record<FileNews, string> = {
  replaced: "Another program or tab has changed this text. The one before is in the history.",
  set_aside: "The program changed while you had unsaved edits. Yours are in the history.",
};

/** Whether the text is saved, and the way to its history. */
export function FileStatus({
  file,
  showsHistory,
  puzzle,
}: Props & { puzzle?: Puzzle }): JSX.Element {
  const { kind } = file.state.value;
  const show = (isShown: boolean) => () => {
    showsHistory.value = isShown;
  };
  return (
    <>
      <output aria-label="File" aria-live="off" class={kind === "failed" ? "trouble" : "quiet"}>
        {STATES[kind]}
      </output>
      <IconButton icon="history" label="History" keys="H" onClick={show(true)} />
      {showsHistory.value && <HistoryDialog file={file} puzzle={puzzle} onClose={show(false)} />}
    </>
  );
}

/** Why the text is not saved, or what has happened to it. */
export function FileNotice({ file, showsHistory }: Props): JSX.Element | null {
  const action = useAction();
  const state = file.state.value;
  const news = file.news.value;
  if (state.kind === "failed") return <Alert of={state.failure} />;
  if (state.kind === "conflict") {
    const choose = (keep: "mine" | "theirs") => () => action.run(() => file.resolve(keep));
    return (
      <div class="notice-card" role="alert">
        <p>
          <strong>The program changed in two places.</strong> Another program or tab rewrote it
          while you were editing. Whichever you choose, the other stays in the history.
        </p>
        <div class="row">
          <button type="button" onClick={choose("mine")}>
            Use mine
          </button>
          <button type="button" onClick={choose("theirs")}>
            Use the other
          </button>
        </div>
        <Alert of={action.failure.value} />
      </div>
    );
  }
  if (!news) return null;
  const showHistory = () => {
    file.news.value = null;
    showsHistory.value = true;
  };
  return (
    <p class="notice-card" role="status">
      {NEWS[news]}{" "}
      <button type="button" class="link" onClick={showHistory}>
        Show the history
      </button>
    </p>
  );
}
