import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { archive } from "../../../engine/archive";
import { room, setPupil } from "../../../store/browser/desks";
import { packWork } from "../../../store/browser/download";
import type { SiteStore } from "../../../store/browser/site";
import { type Opened, openWork } from "../../../store/browser/upload";
import { Alert } from "../../../ui/Alert";
import { useAction } from "../../../ui/async";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/download";
import { FileButton } from "../../../ui/FileButton";
import { counted, sentence } from "../../../ui/words";
import type { Play } from "../play";
import { SharedComputer } from "./SharedComputer";

interface Props {
  store: SiteStore;
  dances: Play["dances"];
}

/** For the site's header: moving work in and out of this browser, and a warning if it cannot stay. */
export function MyWork({ store, dances }: Props): JSX.Element {
  const pupil = useSignal(room().current.pupil);
  const isOpen = useSignal(false);
  const opened = useSignal<Opened | null>(null);
  const action = useAction();
  const trouble = store.trouble.value;
  useEffect(() => {
    if (trouble) archive.prepare();
  }, [trouble === null]);

  const show = (isShown: boolean) => () => {
    isOpen.value = isShown;
    opened.value = null;
    action.failure.value = undefined;
  };
  const pack = () =>
    action.run(async () => {
      const zip = await packWork(store, [...dances.waiting().values()]);
      download(
        new Blob([zip], { type: "application/zip" }),
        `${pupil.value.trim() || "my-work"}.zip`,
      );
    });
  const open = ([zip]: File[]) =>
    action.run(async () => {
      opened.value = null;
      opened.value = await openWork(store, zip);
    });
  return (
    <>
      {trouble && (
        <strong class="trouble" role="alert">
          ⚠ {sentence(trouble.message)}. Download it before you leave.
        </strong>
      )}
      <button type="button" onClick={show(true)}>
        My work{pupil.value.trim() && <span class="who quiet">{pupil.value}</span>}
      </button>
      {isOpen.value && (
        <Dialog title="My work" onClose={show(false)}>
          <p>
            Your programs are kept in this browser, on this computer only. Download them to hand
            them in, or to go on somewhere else.
          </p>
          <div class="row wraps">
            <input
              aria-label="Your name"
              placeholder="Your name, for the file"
              maxLength={60}
              value={pupil.value}
              onInput={(event) => {
                pupil.value = event.currentTarget.value;
                setPupil(pupil.value);
              }}
            />
            <button type="button" class="primary" onClick={pack}>
              Download my work
            </button>
            <FileButton label="Open my work" isForZips onPick={open} />
            {action.busy.value && <span class="quiet">One moment…</span>}
          </div>
          <Alert of={action.failure.value} />
          {opened.value && <Report of={opened.value} />}
          <SharedComputer store={store} />
        </Dialog>
      )}
    </>
  );
}

function Report({ of: opened }: { of: Opened }): JSX.Element {
  const { taken, kept, renamed, newPuzzles, newDances, skipped } = opened;
  const added = [
    taken.length > 0 && counted(taken.length, "program"),
    newPuzzles > 0 && counted(newPuzzles, "puzzle"),
    newDances > 0 && counted(newDances, "dance"),
  ].filter(Boolean);
  return (
    <output aria-label="Opened" class="notice-card">
      <p>
        <strong>{added.length > 0 ? `Added ${added.join(", ")}.` : "Nothing was added."}</strong>{" "}
        {taken.length > 0 && "Any program that was here before is in its puzzle's history."}
      </p>
      {kept.length > 0 && (
        <p>
          The program here stays for {kept.join(", ")}, as the zip's is older or does not solve it.
          The zip's is in the history.
        </p>
      )}
      {renamed.map(([from, to]) => (
        <p key={from}>
          {from} is another maze here, so the zip's is called {to}.
        </p>
      ))}
      {skipped.map(({ path, cause }) => (
        <p key={path}>
          ⚠ Left out {path}: {cause}
        </p>
      ))}
    </output>
  );
}
