import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PuzzleEntry } from "../../api/types";
import { lessonOf } from "../../features/course/edits";
import { type Item, nextAfter } from "../../features/course/outline";
import { link } from "../../ui/route";
import { Bench } from "./Bench";
import type { Play } from "./play";
import type { Shelf } from "./shelf";

interface Props {
  play: Play;
  shelf: Shelf;
  item: Item;
  entry: PuzzleEntry;
}

/** One of the store's puzzles. */
export function Solve({ play, shelf, item, entry }: Props): JSX.Element {
  const workspace = play.workspace(item.name);
  useLayoutEffect(() => play.looks.subscribe(() => void workspace.sync(entry)), [workspace, entry]);
  return (
    <Bench
      play={play}
      shelf={shelf}
      workspace={workspace}
      lesson={{ ...(item.lesson ?? lessonOf(item.name)), name: item.name, title: item.title }}
      best={entry.best}
      onward={onwardFrom(shelf, item)}
      python={link("solve", item.name, "python")}
    />
  );
}

/** Where to go once a puzzle or a task is solved. */
export function onwardFrom({ outline }: Shelf, { name }: Item): { href: string; label: string } {
  const next = nextAfter(outline, name);
  return next
    ? { href: link("solve", next.name), label: `Next puzzle: ${next.title}` }
    : { href: link("course"), label: "All solved! See your stars" };
}
