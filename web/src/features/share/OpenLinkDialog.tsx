import type { JSX } from "preact";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction } from "../../ui/async";
import { Dialog } from "../../ui/Dialog";
import { endOf } from "./link";

/** Opens here a link that was made for another site. */
export function OpenLinkDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const action = useAction();
  const open = onSubmit(({ pasted }) =>
    action.run(async () => {
      const end = endOf(pasted);
      if (!end) throw new Error("that is no link from Eralk's Share");
      location.hash = end;
    }),
  );
  return (
    <Dialog title="Open a link" onClose={onClose}>
      <form class="row" onSubmit={open}>
        <input
          name="pasted"
          class="spring"
          aria-label="Link"
          placeholder="Paste a shared puzzle's link"
          required
        />
        <button type="submit" class="primary">
          Open
        </button>
      </form>
      <Alert of={action.failure.value} />
    </Dialog>
  );
}
