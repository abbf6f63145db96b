import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Skipped } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { counted, sentence } from "../../ui/words";

/** The files in a play folder that are not used, and why. */
export function SkippedFiles({ files }: { files: Skipped[] }): JSX.Element | null {
  const isOpen = useSignal(false);
  const show = (isShown: boolean) => () => {
    isOpen.value = isShown;
  };
  if (files.length === 0) return null;
  return (
    <>
      <button type="button" class="link offline" onClick={show(true)}>
        ⚠ {counted(files.length, "file")} left out
      </button>
      {isOpen.value && (
        <Dialog title="Files that are left out" onClose={show(false)}>
          {files.map(({ path, cause }) => (
            <p key={path}>
              <code>{path}</code>
              <br />
              {sentence(cause)}.
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
