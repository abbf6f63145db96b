import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Announcement } from "../../../api/types";
import { freshId } from "../../../store/store";
import { Alert } from "../../../ui/Alert";
import { onSubmit, useAction } from "../../../ui/async";
import { api } from "../api";

export function Announcer({
  all,
  onChange,
}: {
  all: Announcement[];
  onChange: () => void;
}): JSX.Element {
  const action = useAction();
  // The same until it has gone through, so that trying again announces it once.
  const id = useRef(freshId());
  const announce = onSubmit(({ text }, form) =>
    action.run(async () => {
      await api.announce(id.current, text);
      id.current = freshId();
      form.reset();
      onChange();
    }),
  );
  const takeDown = (event: MouseEvent) => {
    // The second click of two would take down the one before as well.
    if (event.detail < 2) void action.run(() => api.removeAnnouncement(all[0].id).then(onChange));
  };
  return (
    <>
      <form class="row wraps" onSubmit={announce}>
        <input
          name="text"
          class="spring"
          aria-label="New announcement"
          placeholder="Say something to all teams"
          dir="auto"
          required
        />
        <button type="submit">Announce</button>
        <button type="button" disabled={all.length === 0} onClick={takeDown}>
          Take the last one down
        </button>
      </form>
      <Alert of={action.failure.value} />
    </>
  );
}
