import type { JSX } from "preact";
import type { DanceOutcome } from "../../api/types";
import { VerdictView } from "../../debugger/VerdictView";
import { useLoad } from "../../ui/async";
import { Problem } from "../../ui/Problem";
import { api } from "../api";
import type { Show } from "../show";
import { Menu } from "./Menu";

interface Props {
  show: Show;
  onAgain: () => void;
  onBack: () => void;
  onDebug: (outcome: DanceOutcome) => void;
}

export function Results({ show, onAgain, onBack, onDebug }: Props): JSX.Element {
  const { value: outcome, problem, reload } = useLoad(() => api.finish(show.id, show.hits), [show]);
  if (!outcome) {
    return (
      <Menu
        key={problem ? "failed" : "waiting"}
        title={problem ? "The dance is not saved yet" : "Judging…"}
      >
        <Problem of={problem} />
        {problem && (
          <button type="button" class="primary" onClick={reload}>
            Try again
          </button>
        )}
        {problem && (
          <button type="button" onClick={onBack}>
            Give it up
          </button>
        )}
      </Menu>
    );
  }
  const { verdict, notes, notes_hit, randomised, remark } = outcome;
  return (
    <Menu
      key="judged"
      title={verdict.success ? "The robot made it!" : "The robot did not make it"}
      onBack={onBack}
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
      <p class="quiet">{remark}</p>
      <button type="button" class="primary" onClick={onAgain}>
        Dance again
      </button>
      <button type="button" onClick={onBack}>
        Choose another
      </button>
      <button type="button" onClick={() => onDebug(outcome)}>
        Open this run in the debugger
      </button>
    </Menu>
  );
}
