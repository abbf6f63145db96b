import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { teamName } from "../../../features/dance/settings";
import { Failure } from "../../../model/failure";
import { changeDesk, type Desk, deleteDesk, room } from "../../../store/browser/desks";
import type { SiteStore } from "../../../store/browser/site";
import { flushAll } from "../../../store/program-file";
import { Alert } from "../../../ui/Alert";
import { useAction } from "../../../ui/async";
import { Confirm } from "../../../ui/Dialog";
import { dayAndTime } from "../../../ui/words";

/** Starting afresh for the next pupil, and the work that earlier ones left. */
export function SharedComputer({ store }: { store: SiteStore }): JSX.Element {
  const action = useAction();
  const putAway = useSignal(room().putAway);
  const deleting = useSignal<Desk | null>(null);
  const turnTo = (desk?: Desk) => () =>
    action.run(async () => {
      await flushAll();
      const { puzzles } = await store.list();
      const solved = puzzles.filter(({ progress }) => progress === "solved").length;
      if (!changeDesk(solved, desk)) {
        throw new Failure({ message: "this browser does not let the page put your work away" });
      }
      teamName.value = "";
      history.replaceState(null, "", location.pathname);
      location.reload();
      // The button stays busy until the page is gone, so a double click puts away no empty desk.
      await new Promise(() => {});
    });
  const remove = (desk: Desk) =>
    action.run(async () => {
      await deleteDesk(desk);
      putAway.value = room().putAway;
    });
  const doomed = deleting.value;
  return (
    <>
      <h3>Someone else's turn?</h3>
      <div class="row">
        <p class="spring">
          The next person gets empty puzzles. This work is put away here, until it is brought back
          or deleted.
        </p>
        <button type="button" class="fixed" onClick={turnTo()}>
          Start afresh
        </button>
      </div>
      {putAway.value.length > 0 && (
        <table class="list" aria-label="Work that was put away">
          <tbody>
            {putAway.value.map((desk) => (
              <tr key={desk.id}>
                <th>{desk.pupil.trim() || "No name"}</th>
                <td>{desk.left && `${desk.left.solved} solved, ${dayAndTime(desk.left.at)}`}</td>
                <td class="actions">
                  <button type="button" class="small" onClick={turnTo(desk)}>
                    Bring back
                  </button>{" "}
                  <button
                    type="button"
                    class="small"
                    onClick={() => {
                      deleting.value = desk;
                    }}
                  >
                    Delete
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Alert of={action.failure.value} />
      {doomed && (
        <Confirm
          title={`Delete the work of ${doomed.pupil.trim() || "this person"}?`}
          action="Delete it for good"
          onConfirm={() => remove(doomed)}
          onClose={() => {
            deleting.value = null;
          }}
        >
          Its programs, history and drawings will be gone from this browser. A zip that was
          downloaded is not touched.
        </Confirm>
      )}
    </>
  );
}
