import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { DATA, FUNCTIONS } from "./completion";

/** All that the module `eralk` gives. */
export function Reference({ onClose }: { onClose: () => void }): JSX.Element {
  const functions = FUNCTIONS.map(({ name, parameters, about }) => [
    `${name}(${parameters})`,
    about,
  ]);
  return (
    <Dialog title="The robot in Python" onClose={onClose}>
      <p>
        Start with <code>from eralk import *</code>. The first nine are commands, and the rest cost
        nothing. <code>print</code> is for your own notes. Click a line's number to stop there.
      </p>
      <dl class="pairs">
        {[...functions, ...DATA].flatMap(([name, about]) => [
          <dt key={name}>
            <code>{name}</code>
          </dt>,
          <dd key={about}>{about}</dd>,
        ])}
      </dl>
    </Dialog>
  );
}
