import type { JSX } from "preact";
import type { Progress } from "../../api/types";
import { type Item, isSolved, progressOf } from "../../features/course/outline";
import { Stars } from "../../features/course/Stars";
import { focusMaze } from "../../ui/keys";
import { link } from "../../ui/route";
import { NewPuzzle } from "./GenerateDialog";
import type { Play } from "./play";
import { SkippedFiles } from "./SkippedFiles";
import type { Shelf } from "./shelf";

const SIGNS: Record<Progress, [sign: string, words: string]> = {
  untried: ["○", "not tried"],
  failing: ["◐", "not solved yet"],
  solved: ["✓", "solved"],
  broken: ["⚠", "cannot be read"],
};

function reveal(entry: HTMLElement | null): void {
  // A ref is set before its element is in the page.
  requestAnimationFrame(() => entry?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

interface Props {
  play: Play;
  shelf: Shelf;
  current: string;
  onGenerated: (name: string) => void;
}

/** The chapter that the open puzzle is in. The course's map has the others. */
export function PuzzleList({ play, shelf, current, onGenerated }: Props): JSX.Element {
  const { outline, listing, mistake } = shelf;
  const has = (items: Item[] = []) => items.some(({ name }) => name === current);
  const section =
    outline.find(({ items }) => has(items)) ??
    outline.find(({ items }) => items.some(({ cases }) => has(cases))) ??
    outline[0];
  const items = section.items.filter(progressOf);
  const isSimple = items.find(({ name }) => name === current)?.lesson?.commands;
  const row = (item: Item) => {
    const { name, title } = item;
    const progress = progressOf(item) ?? "broken";
    const [sign, words] = SIGNS[progress];
    return (
      <li key={name}>
        <a
          href={link("solve", name)}
          class={progress}
          ref={name === current ? reveal : undefined}
          aria-current={name === current ? "page" : undefined}
          title={title}
        >
          <span class="sign" role="img" aria-label={words}>
            {sign}
          </span>
          <span class="spring" dir="auto">
            {title}
          </span>
          {isSolved(item) && <Stars count={play.pars.stars(item)} />}
        </a>
      </li>
    );
  };
  return (
    <nav class="puzzles" aria-label="Puzzles">
      <button type="button" class="skip" onClick={focusMaze}>
        Skip to the maze
      </button>
      {outline.length > 1 && <h3 dir="auto">{section.title}</h3>}
      <p class="quiet">
        {items.filter(isSolved).length} of {items.length} solved
      </p>
      <ul>{items.map(row)}</ul>
      {mistake && (
        <a class="trouble" href={link("course", current)}>
          ⚠ course.toml has a mistake
        </a>
      )}
      <SkippedFiles files={listing.skipped} />
      {outline.length > 1 && (
        <a class="button" href={link("course", current)}>
          All chapters
        </a>
      )}
      {!isSimple && play.host !== "lesson" && (
        <NewPuzzle store={play.store} onGenerated={onGenerated} />
      )}
    </nav>
  );
}
