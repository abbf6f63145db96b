import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Account } from "../../../api/types";
import { freshId } from "../../../store/store";
import { Alert } from "../../../ui/Alert";
import { onSubmit, useAction, useLoad } from "../../../ui/async";
import { Dialog } from "../../../ui/Dialog";
import { api } from "../api";

export function BonusDialog({
  team,
  onClose,
}: {
  team: Account;
  onClose: () => void;
}): JSX.Element {
  const action = useAction();
  // The same until it has gone through, so that trying again gives the points once.
  const id = useRef(freshId());
  const { value: given = [], reload } = useLoad(
    async () => (await api.grid()).board.teams.find(({ id }) => id === team.id)?.bonuses,
    [],
  );
  const give = onSubmit(({ points, reason }, form) =>
    action.run(async () => {
      await api.giveBonus(id.current, { team: team.id, points: Number(points), reason });
      id.current = freshId();
      form.reset();
      reload();
    }),
  );
  const takeBack = (bonus: string) => (event: MouseEvent) => {
    // The second click of two would land on the next one.
    if (event.detail < 2) void action.run(() => api.removeBonus(bonus).then(reload));
  };
  return (
    <Dialog title={`Bonus points for ${team.name}`} onClose={onClose}>
      <form class="row" onSubmit={give}>
        <input
          name="points"
          type="number"
          aria-label="Points"
          placeholder="5"
          min={-1e6}
          max={1e6}
          required
        />
        <input
          name="reason"
          class="spring"
          aria-label="Reason"
          placeholder="What for?"
          dir="auto"
          required
        />
        <button type="submit" class="primary">
          Give
        </button>
      </form>
      <Alert of={action.failure.value} />
      {given.map(({ id, points, reason }) => (
        <div key={id} class="row">
          <strong>{points}</strong>
          <span class="spring" dir="auto">
            {reason}
          </span>
          <button type="button" class="small" onClick={takeBack(id)}>
            Take back
          </button>
        </div>
      ))}
    </Dialog>
  );
}
