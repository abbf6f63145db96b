import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Account, NewToken } from "../../../api/types";
import { Alert } from "../../../ui/Alert";
import { onSubmit, useAction } from "../../../ui/async";
import { CopyButton } from "../../../ui/CopyButton";
import { Confirm, Dialog, DialogButton } from "../../../ui/Dialog";
import { link } from "../../../ui/route";
import { api } from "../api";
import { BonusDialog } from "./BonusDialog";

export function Teams({
  teams,
  onChange,
}: {
  teams: Account[];
  onChange: () => void;
}): JSX.Element {
  const action = useAction();
  const shown = useSignal<NewToken | null>(null);
  const replacing = useSignal<Account | null>(null);
  const add = onSubmit(({ name }, form) =>
    action.run(async () => {
      shown.value = await api.addTeam(name);
      form.reset();
      onChange();
    }),
  );
  const replace = (team: Account) =>
    action.run(async () => {
      shown.value = await api.replaceToken(team.id);
    });
  /** The field ends up with the name that the server has, whatever was typed. */
  const rename = async (team: Account, field: HTMLInputElement) => {
    let { name } = team;
    await action.run(async () => {
      ({ name } = await api.renameTeam(team.id, field.value));
      onChange();
    });
    field.value = name;
  };
  const withdraw = (team: Account, isWithdrawn: boolean) => (
    <button
      type="button"
      class="small"
      disabled={team.is_withdrawn === isWithdrawn}
      onClick={() => action.run(() => api.setWithdrawn(team.id, isWithdrawn).then(onChange))}
    >
      {isWithdrawn ? "Withdraw" : "Take back in"}
    </button>
  );
  const team = replacing.value;
  return (
    <>
      <form class="row wraps" onSubmit={add}>
        <input name="name" aria-label="New team's name" placeholder="New team's name" required />
        <button type="submit" class="primary">
          Add the team
        </button>
        <span class="spring" />
        <a class="button" href={link("slips")}>
          Login slips
        </a>
        <a class="button" href="api/results.csv" download>
          Export the results as CSV
        </a>
      </form>
      <Alert of={action.failure.value} />
      <table class="list">
        <thead>
          <tr>
            <th>Team</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {teams.map((team) => (
            <tr key={team.id} class={team.is_withdrawn ? "withdrawn" : undefined}>
              <td>
                <input
                  class="name"
                  aria-label={`The name of ${team.name}`}
                  title="Type to rename the team"
                  defaultValue={team.name}
                  onChange={({ currentTarget }) => rename(team, currentTarget)}
                />
              </td>
              <td class="row wraps">
                <DialogButton label="Bonus points" class="small">
                  {(close) => <BonusDialog team={team} onClose={close} />}
                </DialogButton>
                {withdraw(team, true)}
                {withdraw(team, false)}
                <button
                  type="button"
                  class="small"
                  onClick={() => {
                    replacing.value = team;
                  }}
                >
                  Replace the token
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {team && (
        <Confirm
          title={`Replace the token of ${team.name}?`}
          action="Replace it"
          onConfirm={() => replace(team)}
          onClose={() => {
            replacing.value = null;
          }}
        >
          The old token and the team's slips stop working at once, in browsers and in scripts. The
          team keeps its results.
        </Confirm>
      )}
      {shown.value && (
        <Dialog
          title={`The token of ${shown.value.team.name}`}
          onClose={() => {
            shown.value = null;
          }}
        >
          <output class="token" aria-label="New token">
            {shown.value.token}
          </output>
          <div class="row">
            <p class="spring">Give it to the team now. It is shown only this once.</p>
            <CopyButton text={shown.value.token} />
          </div>
        </Dialog>
      )}
    </>
  );
}
