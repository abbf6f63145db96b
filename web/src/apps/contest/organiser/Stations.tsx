import type { JSX } from "preact";
import { Alert } from "../../../ui/Alert";
import { useAction, useLoad } from "../../../ui/async";
import { api } from "../api";
import { timeOfDay } from "../time";

export function Stations({
  own,
  onChange,
}: {
  own: number | null;
  onChange: () => void;
}): JSX.Element {
  const { value: stations = [], reload } = useLoad(api.stations, []);
  const action = useAction();
  const change = (request: () => Promise<unknown>) => () =>
    action.run(() => request().then(reload).then(onChange));
  return (
    <section class="card" aria-label="Dance stations">
      <h3>Dance stations</h3>
      <p>
        A browser reports its own hits, so a dance counts only if it was danced at a station, or
        once you confirm it below. Approve the browser at a pad that you can watch, then log out.
        Teams log in there to dance.
      </p>
      {stations.map(({ id, approved_at }) => (
        <div class="row" key={id}>
          Station {id}
          {id === own && " (this browser)"}, approved at {timeOfDay(approved_at)}
          <button type="button" class="small" onClick={change(() => api.removeStation(id))}>
            Withdraw
          </button>
        </div>
      ))}
      {own === null && (
        <div>
          <button type="button" class="primary" onClick={change(api.approveStation)}>
            Make this browser a dance station
          </button>
        </div>
      )}
      <Alert of={action.failure.value} />
    </section>
  );
}
