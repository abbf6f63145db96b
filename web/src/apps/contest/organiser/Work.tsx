import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Account, DraftEntry, Input } from "../../../api/types";
import { Debugger } from "../../../features/debugger/Debugger";
import { OpenProgram } from "../../../features/debugger/open-program";
import { Task } from "../../../features/debugger/Task";
import { ContestStore } from "../../../store/contest";
import { isSolverName, solverName } from "../../../store/store";
import { Alert } from "../../../ui/Alert";
import { useLoad } from "../../../ui/async";
import { Pending } from "../../../ui/Pending";
import { link } from "../../../ui/route";
import { api } from "../api";
import { everyMoment, timeOfDay, untilLoaded } from "../time";

interface Props {
  contest: string;
  team: Account;
  column: string;
}

/** What a team has for one column now, as it changes. Its Python is shown as text, and never run. */
export function Work({ contest, team, column }: Props): JSX.Element {
  const store = useMemo(() => new ContestStore(contest, team.id), []);
  const picked = useSignal<string | null>(null);
  const { value: head, failure: noHead } = useLoad(
    async () => (await api.grid()).board.problems.find(({ id }) => id === column),
    [],
    untilLoaded,
  );
  const { value, failure } = useLoad(
    () => Promise.all([api.problems(team.id), store.drafts()]),
    [],
    everyMoment,
  );
  if (!head || !value) return <Pending failure={failure ?? noHead} />;
  const [problems, drafts] = value;
  const opened = problems.filter(({ id, input }) => input && head.cases.includes(id));
  const solvers = drafts.filter(({ name }) => isSolverName(name)).map(({ name }) => name);
  const own = solvers.filter((name) => name === solverName(column));
  const names = [...new Set([...own, ...opened.map(({ id }) => id), ...solvers])];
  const name = picked.value ?? names[0];
  const draft = drafts.find((it) => it.name === name);
  const input = opened.find(({ id }) => id === name)?.input;
  const title = `${team.name}: ${head.title || column}`;
  const header = (
    <div class="row wraps">
      <a class="button" href={link("progress")}>
        ← Progress
      </a>
      {names.length > 1 && (
        <select
          aria-label="Which work"
          class="spring"
          value={name}
          onChange={(event) => {
            picked.value = event.currentTarget.value;
          }}
        >
          {names.map((it) => (
            <option key={it}>{it}</option>
          ))}
        </select>
      )}
      {draft && <span class="quiet">Edited at {timeOfDay(draft.at)}</span>}
    </div>
  );
  const shown = { store, name, draft, title, header };
  return input ? (
    <Program key={`${name} ${input.id}`} {...shown} input={input} />
  ) : (
    <Solver {...shown} />
  );
}

interface ShownProps {
  store: ContestStore;
  name?: string;
  draft?: DraftEntry;
  title: string;
  header: JSX.Element;
}

function Solver({ store, draft, title, header }: ShownProps): JSX.Element {
  const { value, failure } = useLoad(
    async () => draft && store.program(draft.name),
    [draft?.name, draft?.stamp],
    untilLoaded,
  );
  return (
    <div class="page">
      {header}
      <h2 dir="auto">{title}</h2>
      <Alert of={failure} />
      <figure aria-label="Solver">
        <pre>{draft ? value?.text : "Nothing yet."}</pre>
      </figure>
    </div>
  );
}

function Program({
  store,
  name = "",
  draft,
  title,
  header,
  input,
}: ShownProps & { input: Input }): JSX.Element {
  const { value: program, failure } = useLoad(
    async (stop) => OpenProgram.until(stop, await api.puzzle(input.id), ""),
    [],
    untilLoaded,
  );
  // A team that works with scripts has submissions, and no draft.
  const { value: submissions } = useLoad(
    () => api.submissions({ team: store.team, problem: name, limit: 1 }),
    [],
    everyMoment,
  );
  const latest = submissions?.find((it) => it.input === input.id && it.at > (draft?.at ?? 0));
  const { value: text } = useLoad(
    async () => submissions && (latest ? api.program(latest.id) : (await store.program(name)).text),
    [!submissions, latest?.id, draft?.stamp],
    untilLoaded,
  );
  useEffect(() => {
    if (text !== undefined) program?.load(text);
  }, [program, text]);
  if (!program) return <Pending failure={failure} />;
  const task = <Task title={title} maze={program.session.puzzle.maze} />;
  return <Debugger program={program} task={task} header={header} />;
}
