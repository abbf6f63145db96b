import type { JSX } from "preact";
import { Alert } from "../../../ui/Alert";
import { useLoad } from "../../../ui/async";
import { VerdictView } from "../../debugger/VerdictView";
import type { Keeping } from "../host";
import { Replacements } from "../Replacements";
import type { Show } from "../show";
import { Menu } from "./Menu";

interface Props {
  show: Show;
  onAgain: () => void;
  onBack: () => void;
}

/** A dancer may go on stepping after the song, and must not step the verdict away. */
const QUIET_MS = 1500;

export function Results({ show, onAgain, onBack }: Props): JSX.Element {
  const { value: finished, failure, reload } = useLoad(() => show.finish(), [show]);
  if (!finished) {
    return (
      <Menu
        key={failure ? "failed" : "waiting"}
        title={failure ? "The dance could not be judged" : "Judging…"}
        quietMs={QUIET_MS}
      >
        <Alert of={failure} />
        {failure && (
          <button type="button" class="primary" onClick={reload}>
            Try again
          </button>
        )}
        {failure && (
          <button type="button" onClick={onBack}>
            Give it up
          </button>
        )}
      </Menu>
    );
  }
  const { verdict, notes, notes_hit, randomised } = finished.outcome;
  const debug = finished.keeping.debug.value;
  return (
    <Menu
      key="judged"
      title={verdict.success ? "The robot made it!" : "The robot did not make it"}
      onBack={onBack}
      quietMs={QUIET_MS}
    >
      <VerdictView verdict={verdict} />
      <div class="figures">
        <output aria-label="Notes hit">
          <b>
            {notes_hit} of {notes}
          </b>{" "}
          notes hit
        </output>
        <output aria-label="Commands randomised">
          <b>
            {randomised} of {verdict.commands}
          </b>{" "}
          commands randomised
        </output>
      </div>
      <Replacements of={finished.outcome} />
      <table class="list">
        <thead>
          <tr>
            <td />
            {[...show.dancers[0].grades.keys(), "Combo"].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {show.dancers.map(({ grades, bestCombo }, player) => (
            <tr key={`player ${player + 1}`}>
              <th>Player {player + 1}</th>
              {[...grades].map(([name, count]) => (
                <td key={name}>{count}</td>
              ))}
              <td>{bestCombo}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Stored keeping={finished.keeping} />
      <button type="button" class="primary" onClick={onAgain}>
        Dance again
      </button>
      <button type="button" onClick={onBack}>
        Choose another
      </button>
      <button type="button" disabled={!debug} onClick={() => debug?.()}>
        Open this run in the debugger
      </button>
    </Menu>
  );
}

function Stored({ keeping }: { keeping: Keeping }): JSX.Element {
  const delivery = keeping.delivery.value;
  return (
    <output aria-label="Stored" class={delivery.kind === "refused" ? "trouble" : "quiet"}>
      {delivery.kind === "sending" && "Storing it…"}
      {delivery.kind === "stored" && delivery.receipt.remark}
      {delivery.kind === "waiting" &&
        `It waits in this browser until it can be stored: ${delivery.failure.message}.`}
      {delivery.kind === "refused" && `It could not be stored: ${delivery.failure.message}.`}
    </output>
  );
}
