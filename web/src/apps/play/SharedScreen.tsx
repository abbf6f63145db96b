import type { JSX } from "preact";
import type { Lesson } from "../../api/types";
import { engine } from "../../engine/engine";
import { editCourse, lessonOf, putLesson } from "../../features/course/edits";
import { itemsOf, puzzlesOf } from "../../features/course/outline";
import { unpack } from "../../features/share/link";
import type { PuzzleFile } from "../../model/maze";
import type { Bytes } from "../../model/source";
import { LinkStore } from "../../store/link";
import { freshId, saveOnce } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { Pending } from "../../ui/Pending";
import { Bench } from "./Bench";
import type { Play } from "./play";
import type { Shelf } from "./shelf";
import { Workspace } from "./workspace";

interface Props {
  play: Play;
  shelf: Shelf;
  /** The parts of the address after `#shared/`. */
  parts: string[];
  onKept: (name: string) => void;
}

interface Opened {
  store: LinkStore;
  workspace: Workspace;
  lesson: Lesson;
  maze: Bytes;
}

const FOLLOW_MS = 400;
const CHAPTER = "From links";

/** A puzzle from a link. It joins the reader's own puzzles only when they ask, and under a free name. */
export function SharedScreen(props: Props): JSX.Element {
  const { value, failure } = useLoad((stop) => openLink(props.play, props.parts, stop), []);
  return value ? <Shared {...props} {...value} /> : <Pending failure={failure} />;
}

async function openLink(play: Play, parts: string[], stop: AbortSignal): Promise<Opened> {
  const { name, title, text, hints, program, ...shared } = await unpack(parts);
  const path = "the link's maze";
  const maze = await engine.canonical({ path, version: freshId(), bytes: new Blob([shared.maze]) });
  const file: PuzzleFile = {
    path,
    version: await engine.fingerprint(maze),
    bytes: new Blob([maze]),
  };
  const store = new LinkStore(play.store.id, file);
  const workspace = new Workspace(store, file.version);
  stop.addEventListener("abort", () => workspace.close());
  if (program !== undefined) workspace.showGuest("Shared", await engine.open(file), program);
  const safeName = engine.faultInName(name) ? "shared" : name;
  return {
    store,
    workspace,
    maze,
    lesson: lessonOf(safeName, { title: title || safeName, text, hints }),
  };
}

function Shared({
  play,
  shelf,
  onKept,
  store,
  workspace,
  lesson,
  maze,
}: Props & Opened): JSX.Element {
  const action = useAction();
  const { name: version } = workspace;
  useLoad(
    async () =>
      workspace.sync({ maze_version: version, program_stamp: await store.stamp(version) }),
    [],
    () => FOLLOW_MS,
  );
  const keep = () =>
    action.run(async () => {
      const name = freeName(shelf, lesson.name);
      await play.store.savePuzzle(name, maze);
      const source = workspace.file.value?.buffer.source;
      if (source?.size) {
        // With no base, a program that is there already stays, and this one joins its history.
        const { text, version: base } = await play.store.program(name);
        await saveOnce(play.store, name, source, text ? "" : base);
      }
      if (lesson.text || lesson.hints.length > 0 || lesson.title !== lesson.name) {
        const { title, text, hints } = lesson;
        await editCourse(
          play.store,
          putLesson(name, { title, text, hints }, CHAPTER),
          shelf.showsSolutions,
        );
      }
      onKept(name);
    });
  return (
    <Bench play={play} shelf={shelf} workspace={workspace} lesson={lesson} best={null}>
      <div class="notice-card">
        <p>This puzzle came in a link, and is not among your own.</p>
        <button type="button" onClick={keep}>
          Add it to my puzzles
        </button>
        <Alert of={action.failure.value} />
      </div>
    </Bench>
  );
}

/** Some systems tell no letter case apart in a file's name. */
function freeName({ outline }: Shelf, name: string): string {
  const taken = new Set(
    [...itemsOf(outline), ...puzzlesOf(outline)].map(({ name }) => name.toLowerCase()),
  );
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name}_${number}`;
  return free;
}
