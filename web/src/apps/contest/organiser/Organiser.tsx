import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { About, Account } from "../../../api/types";
import { useLoad } from "../../../ui/async";
import { sentence } from "../../../ui/words";
import { api } from "../api";
import { Dances, Submissions } from "../History";
import { Announcer } from "./Announcer";
import { Progress } from "./Progress";
import { Slips } from "./Slips";
import { Stations } from "./Stations";
import { Teams } from "./Teams";
import { Work } from "./Work";

interface Props {
  screen: string;
  parts: string[];
  about: About;
  onChange: () => void;
}

export function Organiser({ screen, parts, about, onChange }: Props): JSX.Element {
  const { value: teams = [], reload } = useLoad(api.teams, [screen]);
  if (screen === "slips") return <Slips title={about.title} />;
  const team = teams.find(({ id }) => String(id) === parts[0]);
  if (screen === "work") {
    return team ? (
      <Work key={parts.join()} contest={about.id} team={team} column={parts[1]} />
    ) : (
      <div />
    );
  }
  return (
    <div class="page">
      {about.mistake && (
        <div class="alert" role="alert">
          <strong>contest.toml has a mistake, so the earlier settings still hold.</strong>
          <pre>{about.mistake}</pre>
        </div>
      )}
      {about.dropped_problems.length > 0 && (
        <div class="alert" role="alert">
          Teams have solved {about.dropped_problems.join(", ")}, which contest.toml no longer has.
          Those points count again once the id is back.
        </div>
      )}
      {about.warnings.map((warning) => (
        <div key={warning} class="alert" role="alert">
          {sentence(warning)}.
        </div>
      ))}
      {screen === "progress" && <Announcer all={about.announcements} onChange={onChange} />}
      {screen === "progress" && <Progress />}
      {screen === "teams" && <Teams teams={teams} onChange={reload} />}
      {screen === "dances" && <Stations own={about.station} onChange={onChange} />}
      {(screen === "dances" || screen === "submissions") && (
        <Filtered key={screen} teams={teams} List={screen === "dances" ? Dances : Submissions} />
      )}
    </div>
  );
}

function Filtered({ teams, List }: { teams: Account[]; List: typeof Dances }): JSX.Element {
  const { value: problems = [] } = useLoad(() => api.problems(), []);
  const filter = useSignal({ team: "", problem: "" });
  const select = (key: "team" | "problem", options: [string | number, string][]) => (
    <select
      aria-label={`Only this ${key}`}
      value={filter.value[key]}
      onChange={(event) => {
        filter.value = { ...filter.value, [key]: event.currentTarget.value };
      }}
    >
      <option value="">Every {key}</option>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <div class="row">
        {select(
          "team",
          teams.map(({ id, name }) => [id, name]),
        )}
        {select(
          "problem",
          problems.map(({ id }) => [id, id]),
        )}
      </div>
      <List key={JSON.stringify(filter.value)} filter={filter.value} isForOrganiser />
    </>
  );
}
