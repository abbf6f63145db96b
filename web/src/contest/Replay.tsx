import type { JSX } from "preact";
import { Debugger } from "../debugger/Debugger";
import { useLoad } from "../ui/async";
import { Problem } from "../ui/Problem";
import { api } from "./api";
import { timeOfDay } from "./time";
import { useSession } from "./use-session";

/** A stored submission or dance, read-only in the debugger. */
export function Replay({ kind, id }: { kind: string; id: number }): JSX.Element {
  const { value, problem } = useLoad(async () => {
    const isDance = kind === "dance";
    const text = isDance ? (await api.replay(id)).program : await api.program(id);
    const [entry] = await api[isDance ? "dances" : "submissions"]({ before: id + 1, limit: 1 });
    return { entry, input: entry.input, maze: await api.maze(entry.input), text };
  }, []);
  const session = useSession(value);
  if (!value || !session)
    return (
      <div class="page">
        <Problem of={problem} />
      </div>
    );
  const { entry } = value;
  const header = (
    <div class="row">
      <button type="button" onClick={() => history.back()}>
        ← Back
      </button>
      <span class="spring who">
        {entry.team}, {kind} at {timeOfDay(entry.at)}
      </span>
    </div>
  );
  return <Debugger session={session} title={entry.problem} header={header} />;
}
