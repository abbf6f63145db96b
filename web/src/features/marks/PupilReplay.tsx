import type { JSX } from "preact";
import type { PupilMarks } from "../../api/types";
import { engine } from "../../engine/engine";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { Debugger } from "../debugger/Debugger";
import { OpenProgram } from "../debugger/open-program";
import { Task } from "../debugger/Task";
import type { Grid } from "./marking";

interface Props {
  grid: Grid;
  row: PupilMarks;
  puzzle: string;
  title: string;
  /** The address of the grid. */
  back: string;
}

/** The program that a mark is for, read-only, on the teacher's own maze. */
export function PupilReplay({ grid, row, puzzle, title, back }: Props): JSX.Element {
  const { value: program, failure } = useLoad(
    async (stop) => {
      const marked = await grid.marked(row, puzzle);
      return OpenProgram.until(stop, await engine.open(marked.maze), marked.program);
    },
    [row, puzzle],
  );
  const header = (
    <div class="row">
      <a class="button" href={back}>
        ← Marks
      </a>
      <strong class="spring who" dir="auto">
        {row.pupil}
      </strong>
    </div>
  );
  if (!program) {
    return (
      <div class="page">
        {header}
        <Alert of={failure} />
      </div>
    );
  }
  const cases = Object.values(row.results).flatMap(({ cases }) => cases);
  const footer = cases.find(({ name }) => name === puzzle)?.from_history && (
    <p class="quiet">This is the pupil's best program, from its history. A later one does worse.</p>
  );
  const task = <Task title={title} maze={program.session.puzzle.maze} />;
  return <Debugger program={program} task={task} header={header} footer={footer} />;
}
