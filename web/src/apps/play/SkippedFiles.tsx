import type { JSX } from "preact";
import type { Skipped } from "../../api/types";
import { Dialog, DialogButton } from "../../ui/Dialog";
import { counted, sentence } from "../../ui/words";

/** The files in a play folder that are not used, and why. */
export function SkippedFiles({ files }: { files: Skipped[] }): JSX.Element | null {
  if (files.length === 0) return null;
  return (
    <DialogButton label={`⚠ ${counted(files.length, "file")} left out`} class="link trouble">
      {(close) => (
        <Dialog title="Files that are left out" onClose={close}>
          {files.map(({ path, cause }) => (
            <p key={path}>
              <code>{path}</code>
              <br />
              {sentence(cause)}.
            </p>
          ))}
        </Dialog>
      )}
    </DialogButton>
  );
}
