import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { findItem, itemsOf } from "../../features/course/outline";
import { Worksheet } from "../../features/course/Worksheet";
import { recoverAll } from "../../store/recovery";
import { lazy } from "../../ui/lazy";
import { link } from "../../ui/route";
import { CourseScreen } from "./CourseScreen";
import { danceHost } from "./dance-host";
import { MarksScreen } from "./MarksScreen";
import { PuzzleList } from "./PuzzleList";
import type { Play } from "./play";
import { SharedScreen } from "./SharedScreen";
import { Solve } from "./Solve";
import type { Shelf } from "./shelf";
import { Welcome } from "./Welcome";
import { whereIn } from "./where";

const Dance = lazy(async () => (await import("../../features/dance/Dance")).Dance);
const Draw = lazy(async () => (await import("../../features/maze-editor/Draw")).Draw);
const SolveInPython = lazy(async () => (await import("./SolveInPython")).SolveInPython);

export function Screens({ play }: { play: Play }): JSX.Element | null {
  const shelf = play.shelf.value;
  const { screen, name, parts } = whereIn(play);
  useEffect(() => {
    void recoverAll(play.store);
    return play.watch();
  }, []);
  useLayoutEffect(() => {
    // The address keeps the puzzle, or the next one would open as soon as this one is solved.
    if (screen === "solve" && name && !parts[0]) location.replace(link(screen, name));
    const title = shelf && findItem(shelf.outline, name)?.title;
    document.title = [title, "Eralk"].filter(Boolean).join(" · ");
  });
  return shelf && <Screen play={play} shelf={shelf} screen={screen} name={name} parts={parts} />;
}

interface ScreenProps {
  play: Play;
  shelf: Shelf;
  screen: string;
  /** The puzzle that is open, or was last. */
  name: string;
  parts: string[];
}

function Screen({ play, shelf, screen, name, parts }: ScreenProps): JSX.Element {
  const { listing, outline, course } = shelf;
  const item = findItem(outline, name);
  const open = async (name: string) => {
    await play.refresh();
    location.hash = link("solve", name);
  };
  if (screen === "shared") {
    return (
      <SharedScreen key={parts.join()} play={play} shelf={shelf} parts={parts} onKept={open} />
    );
  }
  if (screen === "draw") {
    const unlisted = itemsOf(outline).filter(({ lesson }) => !lesson);
    return (
      <Draw
        store={play.store}
        hasSolver={listing.has_solver}
        course={course}
        unlisted={unlisted.map(({ name }) => name)}
        from={item?.entry?.name}
        onSaved={open}
      />
    );
  }
  if (listing.puzzles.length === 0 && !item)
    return <Welcome play={play} skipped={listing.skipped} />;
  if (screen === "dance") {
    const host = danceHost(play, outline, name);
    if (host) return <Dance host={host} />;
    return (
      <p class="page narrow">
        A dance runs one of your programs, and you have none yet.
        <a href={link("solve", name)}>Solve a puzzle first</a>
      </p>
    );
  }
  if (screen === "marks") return <MarksScreen play={play} shelf={shelf} parts={parts} />;
  const printed = screen === "print" && outline[Number(parts[0]) - 1];
  if (printed)
    return <Worksheet store={play.store} courseTitle={course?.title ?? ""} section={printed} />;
  if (screen !== "solve")
    return <CourseScreen play={play} shelf={shelf} last={name} onGenerated={open} />;
  return (
    <>
      <PuzzleList play={play} shelf={shelf} current={name} onGenerated={open} />
      {item && (item.cases || parts[1] === "python") ? (
        <SolveInPython key={name} play={play} shelf={shelf} item={item} />
      ) : item?.entry ? (
        <Solve key={name} play={play} shelf={shelf} item={item} entry={item.entry} />
      ) : (
        <p class="page quiet">Pick a puzzle from the list.</p>
      )}
    </>
  );
}
