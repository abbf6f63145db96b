import type { JSX } from "preact";
import type { Command } from "../../api/types";
import { pictureOf } from "../../canvas/picture";
import { catalog } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import type { Store } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { link } from "../../ui/route";
import { DRIVE } from "../debugger/DrivePad";
import { TaskText } from "../debugger/Task";
import type { Item, Section } from "./outline";

interface Props {
  store: Store;
  courseTitle: string;
  section: Section;
}

/** A chapter on paper: each puzzle with its text and room for the program, and the commands that it needs. */
export function Worksheet({ store, courseTitle, section }: Props): JSX.Element {
  const items = section.items
    // A solver task is shown by its first case.
    .map((item) => ({ ...item, ...item.cases?.[0], title: item.title }))
    .filter(({ entry }) => entry && entry.progress !== "broken");
  const { value: drawn, failure } = useLoad(
    (stop) => drawAll(store, items, stop),
    [items.map(({ entry }) => `${entry?.name} ${entry?.maze_version}`).join()],
  );
  const isOffered = (command: Command) =>
    items.some(({ lesson }) => lesson?.commands?.includes(command) ?? command !== "NOP");
  return (
    <div class="page worksheet">
      <div class="row on-screen">
        <a class="button" href={link("course")}>
          ← The course
        </a>
        <button type="button" class="primary" disabled={!drawn} onClick={() => print()}>
          Print
        </button>
        <Alert of={failure} />
      </div>
      <article>
        <header class="row">
          <h2 class="spring" dir="auto">
            {[courseTitle, section.title].filter(Boolean).join(" · ")}
          </h2>
          <span class="name-line">Name:</span>
        </header>
        <dl class="pairs">
          {catalog()
            .commands.filter(({ name }) => isOffered(name))
            .flatMap(({ name, effect }) => [
              <dt key={name}>
                <strong>{DRIVE[name].label}</strong>
              </dt>,
              <dd key={effect}>{effect}</dd>,
            ])}
        </dl>
        {drawn?.map(({ picture, goal }, index) => (
          <section key={items[index].name}>
            <h3 dir="auto">
              {index + 1}. {items[index].title}
            </h3>
            <TaskText text={items[index].lesson?.text} goal={goal} />
            <div class="exercise">
              <img src={picture} alt={`The maze of ${items[index].title}`} />
              <div class="lines">
                {Array.from({ length: LINES }, (_, line) => (
                  <hr key={`line ${line + 1}`} />
                ))}
              </div>
            </div>
          </section>
        ))}
      </article>
    </div>
  );
}

const LINES = 7;

async function drawAll(
  store: Store,
  items: Item[],
  stop: AbortSignal,
): Promise<{ picture: string; goal: string }[]> {
  const drawn = [];
  for (const { name } of items) {
    const { maze } = await engine.open(await store.puzzle(name));
    const blob = await pictureOf(maze);
    stop.throwIfAborted();
    const picture = URL.createObjectURL(blob);
    stop.addEventListener("abort", () => URL.revokeObjectURL(picture));
    drawn.push({ picture, goal: maze.head.goal });
  }
  return drawn;
}
