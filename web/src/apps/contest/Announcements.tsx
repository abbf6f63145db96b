import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Announcement } from "../../api/types";
import { Dialog, DialogButton } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { timeOfDay } from "./time";

/** The latest announcement, above every screen. It takes no focus: a team may be typing. */
export function Announcements({ of: all }: { of: Announcement[] }): JSX.Element {
  const dismissed = useSignal("");
  const [latest] = all;
  const dismiss = () => {
    dismissed.value = latest.id;
  };
  return (
    <div role="status" aria-label="Announcement">
      {latest && latest.id !== dismissed.value && (
        <div class="banner row">
          <span class="spring" dir="auto">
            <strong>{timeOfDay(latest.at)}</strong> {latest.text}
          </span>
          {all.length > 1 && (
            <DialogButton label="Earlier" class="small">
              {(close) => (
                <Dialog title="Announcements" onClose={close}>
                  {all.map(({ id, at, text }) => (
                    <p key={id} dir="auto">
                      <strong>{timeOfDay(at)}</strong> {text}
                    </p>
                  ))}
                </Dialog>
              )}
            </DialogButton>
          )}
          <IconButton icon="close" label="Hide the announcement" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
