import type { JSX } from "preact";
import { Dance } from "../dance/Dance";
import { useLoad } from "../ui/async";
import { Problem } from "../ui/Problem";
import { link } from "../ui/route";
import { api } from "./api";
import { danceHost } from "./dance-host";
import { ProblemPage } from "./ProblemPage";
import { everyMoment } from "./time";
import { Workbench } from "./Workbench";

export function Team({
  team,
  screen,
  parts,
}: {
  team?: number;
  screen: string;
  parts: string[];
}): JSX.Element {
  const { value: problems, problem: failure, reload } = useLoad(api.problems, [], everyMoment);
  if (!problems)
    return (
      <div class="page">
        <Problem of={failure} />
      </div>
    );
  if (screen === "dance") {
    const host = danceHost(problems, parts[0]);
    return host ? (
      <Dance host={host} />
    ) : (
      <p class="page">Solve a problem first. Then come back and dance its program.</p>
    );
  }

  const current = problems.find(({ id }) => id === parts[0]) ?? problems[0];
  const draftKey = `contest/${team}/${current?.id}`;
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
          draftKey={draftKey}
          onSubmitted={reload}
        />
      ) : (
        current && (
          <ProblemPage
            key={current.id}
            problem={current}
            draftKey={`${draftKey}/pasted`}
            onChange={reload}
          />
        )
      )}
    </>
  );
}
