import type { JSX } from "preact";
import type { Achieved, Column, Effort, Standing } from "../../../api/types";
import { Alert } from "../../../ui/Alert";
import { useLoad } from "../../../ui/async";
import { link } from "../../../ui/route";
import { counted } from "../../../ui/words";
import { api } from "../api";
import { Total } from "../Scoreboard";
import { everyMoment, timeOfDay } from "../time";

/** So many failed attempts are worth a visit. */
const STUCK_ATTEMPTS = 4;
const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** Every team against every problem, live even while the scoreboard is frozen. */
export function Progress(): JSX.Element {
  const { value: grid, failure } = useLoad(api.grid, [], everyMoment);
  if (!grid) return <Alert of={failure} />;
  const { problems, teams } = grid.board;
  // By name, so that a row stays where the teacher last saw it.
  const rows = teams
    .map((team, index) => ({ team, efforts: grid.efforts[index] }))
    .filter(({ team }) => team.rank !== null)
    .sort((a, b) => BY_NAME.compare(a.team.name, b.team.name));
  return (
    <>
      <p class="quiet">
        ✓ solved · ✗ 3: three attempts, and none works · ✎ is writing · ○ has looked · a blank has
        not begun. A click opens the work.
      </p>
      <div class="progress">
        <table class="list" aria-label="Progress">
          <thead>
            <tr>
              <th>Team</th>
              <th>Points</th>
              {problems.map(({ id, title }, index) => (
                <th key={id} class="turned" title={title || id}>
                  <span dir="auto">{title || id}</span>
                  <small>{rows.filter(({ team }) => team.results[index]).length}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ team, efforts }) => (
              <tr key={team.id}>
                <th dir="auto">{team.name}</th>
                <Total of={team} />
                {problems.map((column, index) => (
                  <Cell
                    key={column.id}
                    team={team}
                    column={column}
                    result={team.results[index]}
                    effort={efforts[index]}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

interface CellProps {
  team: Standing;
  column: Column;
  result: Achieved | null;
  effort: Effort | null;
}

function Cell({ team, column, result, effort }: CellProps): JSX.Element {
  if (!effort) return <td />;
  const [state, sign, words] = stateOf(result, effort);
  const when = effort.active_at === null ? "" : `, last at ${timeOfDay(effort.active_at)}`;
  const label = `${team.name}, ${column.title || column.id}: ${words}${when}`;
  return (
    <td class={state}>
      <a href={link("work", team.id, column.id)} title={label} aria-label={label}>
        {sign}
      </a>
    </td>
  );
}

function stateOf(
  result: Achieved | null,
  { attempts, active_at }: Effort,
): [state: string, sign: string, words: string] {
  const tries = counted(attempts, "attempt");
  if (result)
    return ["achieved", "✓", `solved in ${counted(result.shortest, "command")}, ${tries}`];
  if (attempts > 0) return [attempts < STUCK_ATTEMPTS ? "trying" : "stuck", `✗${attempts}`, tries];
  return active_at === null ? ["looked", "○", "has looked"] : ["trying", "✎", "is writing"];
}
