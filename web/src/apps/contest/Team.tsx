import type { JSX } from "preact";
import { Dance } from "../../features/dance/Dance";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { link } from "../../ui/route";
import { api } from "./api";
import { danceHost } from "./dance-host";
import { ProblemPage } from "./ProblemPage";
import type { Seat } from "./seat";
import { everyMoment } from "./time";
import { Workbench } from "./Workbench";

export function Team({
  seat,
  screen,
  parts,
}: {
  seat: Seat;
  screen: string;
  parts: string[];
}): JSX.Element {
  const { value: problems, failure, reload } = useLoad(api.problems, [], everyMoment);
  if (!problems)
    return (
      <div class="page">
        <Alert of={failure} />
      </div>
    );
  if (screen === "dance") {
    const host = danceHost(seat.dances, problems, parts[0]);
    return host ? (
      <Dance host={host} />
    ) : (
      <p class="page">Solve a problem first. Then come back and dance its program.</p>
    );
  }

  const current = problems.find(({ id }) => id === parts[0]) ?? problems[0];
  return (
    <>
      <nav class="puzzles" aria-label="Problems">
        <p class="quiet">
          {problems.filter(({ solved }) => solved).length} of {problems.length} solved
        </p>
        <ul>
          {problems.map(({ id, points, solved }) => (
            <li key={id}>
              <a
                href={link("problems", id)}
                class={solved ? "solved" : ""}
                aria-current={id === current.id ? "page" : undefined}
              >
                <span class="sign" role="img" aria-label={solved ? "solved" : "not solved"}>
                  {solved ? "✓" : "○"}
                </span>
                <span class="spring">{id}</span>
                <span class="quiet">{points}</span>
              </a>
            </li>
          ))}
        </ul>
      </nav>
      {current?.input && parts[1] === "debug" ? (
        <Workbench
          key={current.input.id}
          problem={current.id}
          input={current.input}
          store={seat.store}
          onSubmitted={reload}
        />
      ) : (
        current && (
          <ProblemPage
            key={current.id}
            problem={current}
            draftKey={`contest/${seat.team}/${current.id}/pasted`}
            onChange={reload}
          />
        )
      )}
    </>
  );
}
