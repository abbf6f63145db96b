import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PupilMarks } from "../../api/types";
import { puzzlesOf } from "../../features/course/outline";
import { MarksGrid } from "../../features/marks/MarksGrid";
import { type Grid, schemeVersion } from "../../features/marks/marking";
import { PupilReplay } from "../../features/marks/PupilReplay";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/FileButton";
import { link } from "../../ui/route";
import type { Play } from "./play";
import type { Shelf } from "./shelf";

interface Props {
  play: Play;
  shelf: Shelf;
  /** A puzzle and a pupil, if a program is being replayed. */
  parts: string[];
}

/** Files dropped anywhere on a playground's page are marked, unless the editor has taken them. */
export function useDroppedZips({ marking, isPlayground }: Play): void {
  useEffect(() => {
    if (!isPlayground) return;
    const listening = new AbortController();
    const allow = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const take = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      const isForEditor = (event.target as Element).closest(".editor") && !files.some(isZip);
      if (files.length === 0 || isForEditor) return;
      event.preventDefault();
      event.stopPropagation();
      marking.add(files);
      location.hash = link("marks");
    };
    addEventListener("dragover", allow, listening);
    addEventListener("drop", take, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}

function isZip({ name }: File): boolean {
  return name.toLowerCase().endsWith(".zip");
}

export function MarksScreen({ play, shelf, parts: [puzzle, pupil] }: Props): JSX.Element {
  const { marking } = play;
  const { listing, course, mistake, outline } = shelf;
  const zips = marking.zips.value;
  const {
    value: grid,
    failure,
    reload,
  } = useLoad(
    async (stop) => (zips.length > 0 && !mistake ? marking.grid(listing, course, stop) : undefined),
    [zips, schemeVersion(listing)],
  );
  const action = useAction();
  const row = grid?.rows.find((row) => row.pupil === pupil);
  if (grid && row) {
    const item = puzzlesOf(outline).find(({ name }) => name === puzzle);
    const title = item?.title ?? puzzle;
    const back = link("marks", puzzle);
    return <PupilReplay grid={grid} row={row} puzzle={puzzle} title={title} back={back} />;
  }
  const clear = () => {
    marking.zips.value = [];
  };
  const saveCsv = () => action.run(async () => grid && download(await grid.csv(), "marks.csv"));
  const linkTo = ({ pupil }: PupilMarks, puzzle: string) => link("marks", puzzle, pupil);
  return (
    <div class="page">
      <div class="row wraps">
        <h2 class="spring">Marks</h2>
        <FileButton
          label="Choose zips…"
          isForZips
          multiple
          onPick={(files) => marking.add(files)}
        />
        <button type="button" disabled={zips.length === 0} onClick={clear}>
          Clear
        </button>
        <button type="button" class="primary" disabled={!grid} onClick={saveCsv}>
          Save for a spreadsheet
        </button>
      </div>
      <Alert of={mistake ?? failure ?? action.failure.value} />
      {failure && (
        <div>
          <button type="button" onClick={reload}>
            Try again
          </button>
        </div>
      )}
      {zips.length === 0 && (
        <p class="drop-zone">
          <strong>Drop your pupils' zips here.</strong>
          <br />
          Each pupil makes one with <em>Download my work</em>. Their programs are run on your own
          mazes, and nothing in this folder changes.
        </p>
      )}
      {zips.length > 0 && !grid && !failure && !mistake && (
        <output class="quiet">{marking.progress}</output>
      )}
      {grid && <MarksGrid columns={grid.columns} rows={grid.rows} linkTo={linkTo} />}
      {grid && <Notes grid={grid} />}
    </div>
  );
}

function Notes({ grid: { rows, unreadable } }: { grid: Grid }): JSX.Element {
  const notes = [
    ...unreadable.map((name) => `Your puzzle ${name} cannot be read, so it is not marked`),
    ...rows.flatMap(({ pupil, notes }) => notes.map((note) => `${pupil}: ${note}`)),
  ];
  return (
    <ul class="mark-notes quiet" aria-label="Notes">
      {notes.map((note) => (
        <li key={note}>{note}.</li>
      ))}
    </ul>
  );
}
