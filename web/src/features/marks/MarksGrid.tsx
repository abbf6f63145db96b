import type { JSX } from "preact";
import type { PupilMarks, TaskMark } from "../../api/types";
import type { MarkColumn } from "../../engine/archive.worker";
import { counted, sentence } from "../../ui/words";
import { Stars } from "../course/Stars";

interface Props {
  columns: MarkColumn[];
  rows: PupilMarks[];
  /** The address at which a pupil's program for a puzzle is replayed. */
  linkTo: (row: PupilMarks, puzzle: string) => string;
}

/** Pupils against puzzles, with stars and lengths. */
export function MarksGrid({ columns, rows, linkTo }: Props): JSX.Element {
  const solvers = (name: string) => rows.filter((row) => isSolved(row.results[name])).length;
  return (
    <div class="marks">
      <table class="list" aria-label="Marks">
        <thead>
          <tr>
            <th>Pupil</th>
            <th>Solved</th>
            <th>Stars</th>
            {columns.map(({ name, title }) => (
              <th key={name} scope="col" title={name}>
                <span dir="auto">{title || name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.pupil} row={row} columns={columns} linkTo={linkTo} />
          ))}
        </tbody>
        <tfoot class="quiet">
          <Totals label="Solved by" values={columns.map(({ name }) => [name, solvers(name)])} />
          <Totals label="Par" values={columns.map(({ name, par }) => [name, par])} />
        </tfoot>
      </table>
    </div>
  );
}

function isSolved({ verdict }: TaskMark): boolean {
  return verdict === "success";
}

function Row({ row, columns, linkTo }: Omit<Props, "rows"> & { row: PupilMarks }): JSX.Element {
  const marks = columns.map(({ name }) => row.results[name]);
  const pupil = (
    <th scope="row" dir="auto" title={row.source}>
      {row.pupil}
    </th>
  );
  if (row.error) {
    return (
      <tr>
        {pupil}
        <td colSpan={columns.length + 2} class="trouble">
          ⚠ {sentence(row.error)}.
        </td>
      </tr>
    );
  }
  return (
    <tr>
      {pupil}
      <td>{marks.filter(isSolved).length}</td>
      <td>{marks.reduce((sum, { stars }) => sum + stars, 0)}</td>
      {marks.map((mark, index) => {
        const { name, title } = columns[index];
        // Of a solver's cases, the first that fails says the most.
        const shown = mark.cases.find(({ verdict }) => verdict !== "success") ?? mark.cases[0];
        const result = isSolved(mark) ? counted(mark.stars, "star") : "not solved";
        const label = `${row.pupil}, ${title || name}: ${result}, ${counted(mark.commands, "command")}`;
        return (
          <td key={name} class="mark">
            {mark.verdict !== "no_program" && (
              <a
                class={mark.verdict}
                href={linkTo(row, shown.name)}
                aria-label={label}
                title={label}
              >
                {isSolved(mark) ? <Stars count={mark.stars} /> : <b>✗</b>}
                {mark.commands}
              </a>
            )}
          </td>
        );
      })}
    </tr>
  );
}

function Totals(props: { label: string; values: [string, number | null][] }): JSX.Element {
  return (
    <tr>
      <th scope="row">{props.label}</th>
      <td colSpan={2} />
      {props.values.map(([name, value]) => (
        <td key={name} class="mark">
          {value}
        </td>
      ))}
    </tr>
  );
}
