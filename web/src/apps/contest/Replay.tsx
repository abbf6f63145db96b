import type { JSX } from "preact";
import { Replacements, remarksOn } from "../../features/dance/Replacements";
import { Debugger } from "../../features/debugger/Debugger";
import { OpenProgram } from "../../features/debugger/open-program";
import { Task } from "../../features/debugger/Task";
import { useLoad } from "../../ui/async";
import { Pending } from "../../ui/Pending";
import { api } from "./api";
import { timeOfDay, untilLoaded } from "./time";

/** A stored submission or dance, read-only in the debugger. */
export function Replay({ kind, id }: { kind: string; id: number }): JSX.Element {
  const { value, failure } = useLoad(
    async (stop) => {
      const isDance = kind === "dance";
      const outcome = isDance ? await api.replay(id) : undefined;
      const text = outcome?.program ?? (await api.program(id));
      const [entry] = await api[isDance ? "dances" : "submissions"]({ before: id + 1, limit: 1 });
      const program = OpenProgram.until(stop, await api.puzzle(entry.input), text);
      if (outcome) program.remarks = remarksOn(outcome);
      return { entry, program, outcome };
    },
    [],
    untilLoaded,
  );
  if (!value) return <Pending failure={failure} />;
  const { entry, program, outcome } = value;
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
  const task = <Task title={entry.problem} maze={program.session.puzzle.maze} />;
  const footer = outcome && (
    <Replacements of={outcome} onPick={(step) => program.playback.jump(step)} />
  );
  return <Debugger program={program} task={task} header={header} footer={footer} />;
}
