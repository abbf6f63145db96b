import type { JSX } from "preact";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { lazy } from "../../ui/lazy";
import { link } from "../../ui/route";
import { api } from "./api";
import { danceHost } from "./dance-host";
import { ProblemPage } from "./ProblemPage";
import type { Seat } from "./seat";
import { everyMoment } from "./time";

const Dance = lazy(async () => (await import("../../features/dance/Dance")).Dance);

export function Team({
  seat,
  screen,
  parts,
}: {
  seat: Seat;
  screen: string;
  parts: string[];
}): JSX.Element {
  const {
    value: problems,
    failure,
    reload,
  } = useLoad(() => api.problems(seat.store.team), [], everyMoment);
  if (!problems)
    return (
      <div class="page">
        <Alert of={failure} />
      </div>
    );
  if (screen === "dance") {
    const host = danceHost(seat, problems, parts[0]);
    return host ? (
      <Dance host={host} />
    ) : (
      <p class="page">Solve a problem first. Then come back and dance its program.</p>
    );
  }

  const current = problems.find(({ id }) => id === parts[0]) ?? problems[0];
  if (!current)
    return <p class="page">No problem has started yet. This page shows the first when it does.</p>;
  return (
    <>
      <nav class="puzzles" aria-label="Problems">
        <p class="quiet">
          {problems.filter(({ solved }) => solved).length} of {problems.length} solved
        </p>
        <ul>
          {problems.map(({ id, title, points, solved }) => (
            <li key={id}>
              <a
                href={link("problems", id)}
                title={title}
                class={solved ? "solved" : ""}
                aria-current={id === current.id ? "page" : undefined}
              >
                <span class="sign" role="img" aria-label={solved ? "solved" : "not solved"}>
                  {solved ? "✓" : "○"}
                </span>
                <span class="spring" dir="auto">
                  {title || id}
                </span>
                <span class="quiet">{points}</span>
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <ProblemPage
        key={current.id}
        seat={seat}
        problem={current}
        isPython={parts[1] === "python"}
        onChange={reload}
      />
    </>
  );
}
