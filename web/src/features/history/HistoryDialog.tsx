import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Origin, Version } from "../../api/types";
import { engine } from "../../engine/engine";
import type { Puzzle } from "../../model/maze";
import type { ProgramFile } from "../../store/program-file";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { Dialog } from "../../ui/Dialog";
import { counted, dayAndTime } from "../../ui/words";

interface Props {
  file: ProgramFile;
  /** A solver's source has none. */
  puzzle?: Puzzle;
  onClose: () => void;
}

const ORIGINS: Record<Origin, string> = {
  edit: "made here",
  restored: "brought back",
  set_aside: "made here, and set aside",
  outside: "from another program",
  opened: "from a zip",
};
/** Enough to know a program by. Laying out megabytes would freeze the page. */
const PREVIEW_CHARACTERS = 5000;

/** The texts that a program has had, and bringing one back. */
export function HistoryDialog({ file, puzzle, onClose }: Props): JSX.Element {
  const history = useLoad(async () => {
    await file.flush();
    return (await file.store.history(file.name)).toReversed();
  }, []);
  const picked = useSignal<string | null>(null);
  const versions = history.value ?? [];
  const others = versions.filter(({ id }) => id !== file.version);
  const version = versions.find(({ id }) => id === picked.value) ?? others[0] ?? versions[0];
  const label = ({ id, at, bytes, commands, origin }: Version) => {
    const what = id === file.version ? "your program now" : ORIGINS[origin];
    const size = puzzle ? counted(commands, "command") : counted(bytes, "byte");
    return `${dayAndTime(at)} · ${size} · ${what}`;
  };
  return (
    <Dialog title={`The history of ${file.name}`} onClose={onClose}>
      <Alert of={history.failure} />
      {history.value?.length === 0 && <p>Nothing has been saved here yet.</p>}
      {version && (
        <div class="history">
          <select
            size={12}
            aria-label="Versions"
            value={version.id}
            onChange={(event) => {
              picked.value = event.currentTarget.value;
            }}
          >
            {versions.map((version) => (
              <option key={version.id} value={version.id}>
                {label(version)}
              </option>
            ))}
          </select>
          <Preview file={file} puzzle={puzzle} id={version.id} onClose={onClose} />
        </div>
      )}
    </Dialog>
  );
}

function Preview({ file, puzzle, id, onClose }: Props & { id: string }): JSX.Element {
  const action = useAction();
  const { value, failure } = useLoad(async () => {
    const text = await file.store.version(file.name, id);
    if (!puzzle) return { text };
    const { progress } = await engine.standing(puzzle.file, new TextEncoder().encode(text));
    return { text, solves: progress === "solved" };
  }, [id]);
  const restore = () => value && action.run(() => file.restore(value.text).then(onClose));
  const isCut = value && value.text.length > PREVIEW_CHARACTERS;
  return (
    <figure>
      <figcaption>
        {value?.solves ? <strong class="yes">✓ Solves the puzzle</strong> : null}
        {value?.solves === false && "Does not solve the puzzle"}
      </figcaption>
      <pre>
        <output aria-label="Text" aria-live="off">
          {value?.text.slice(0, PREVIEW_CHARACTERS)}
          {isCut && "…"}
        </output>
      </pre>
      <Alert of={failure ?? action.failure.value} />
      <button type="button" class="primary" disabled={!value} onClick={restore}>
        Restore this version
      </button>
    </figure>
  );
}
