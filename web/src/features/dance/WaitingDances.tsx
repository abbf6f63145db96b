import type { JSX } from "preact";
import type { Outbox } from "../../store/outbox";
import { counted } from "../../ui/words";

/** For the page's header: the dances that are not stored yet. */
export function WaitingDances({
  of,
}: {
  of: Pick<Outbox<unknown, unknown>, "stuck">;
}): JSX.Element | null {
  const stuck = of.stuck.value;
  if (!stuck) return null;
  return (
    <span class="tag" role="status" title={stuck.failure.message}>
      {counted(stuck.count, "dance")} still to store
    </span>
  );
}
