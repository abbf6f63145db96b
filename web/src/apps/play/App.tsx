import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { findItem, nextAfter, progressOf } from "../../features/course/outline";
import { Worksheet } from "../../features/course/Worksheet";
import { WaitingDances } from "../../features/dance/WaitingDances";
import type { Failure } from "../../model/failure";
import { recoverAll } from "../../store/recovery";
import { Header } from "../../ui/Header";
import { lazy } from "../../ui/lazy";
import { link, route } from "../../ui/route";
import { sentence } from "../../ui/words";
import { CourseScreen } from "./CourseScreen";
import { danceHost } from "./dance-host";
import { MarksScreen, useDroppedZips } from "./MarksScreen";
import { PuzzleList } from "./PuzzleList";
import type { Play } from "./play";
import { SharedScreen } from "./SharedScreen";
import { Solve } from "./Solve";
import type { Shelf } from "./shelf";
import { Welcome } from "./Welcome";

const Dance = lazy(async () => (await import("../../features/dance/Dance")).Dance);
const Draw = lazy(async () => (await import("../../features/maze-editor/Draw")).Draw);
const SolveInPython = lazy(async () => (await import("./SolveInPython")).SolveInPython);

const TABS = { course: "Course", solve: "Solve", draw: "Draw", dance: "Dance" };
const SCREENS = [...Object.keys(TABS), "marks", "print", "shared"];

/** `children` go in the header. */
export function App({ play, children }: { play: Play; children?: ComponentChildren }): JSX.Element {
  const shelf = play.shelf.value;
  const failure = play.failure.value;
  const [screen, ...parts] = SCREENS.includes(route.value[0]) ? route.value : ["solve"];
  const name = screen === "print" || screen === "shared" ? "" : (parts[0] ?? "");
  useEffect(() => {
    play.watch();
    void recoverAll(play.store);
  }, []);
  useDroppedZips(play);
  useLayoutEffect(() => {
    const items = shelf?.outline.flatMap(({ items }) => items) ?? [];
    const first = shelf && (nextAfter(shelf.outline, "") ?? items.find(progressOf));
    if (first && !name && (screen === "solve" || screen === "dance")) {
      location.replace(link(screen, first.name));
    }
    const title = shelf && findItem(shelf.outline, name)?.title;
    document.title = [title, "Eralk"].filter(Boolean).join(" · ");
  });

  const tabs = Object.entries(play.hasServer ? { ...TABS, marks: "Marks" } : TABS);
  return (
    <>
      <Header
        title="Eralk"
        tabs={tabs.map(([id, label]) => ({
          label,
          href: link(id, name),
          isCurrent: id === screen,
        }))}
      >
        {failure && (
          <strong class="offline" role="alert">
            ⚠ {play.hasServer ? serverTrouble(failure) : `${sentence(failure.message)}.`}
          </strong>
        )}
        <WaitingDances of={play.dances} />
        {children}
      </Header>
      <main tabIndex={-1}>
        {shelf && <Screen play={play} shelf={shelf} screen={screen} name={name} parts={parts} />}
      </main>
    </>
  );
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
    const unlisted = outline.flatMap(({ items }) => items.filter(({ lesson }) => !lesson));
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
  if (screen === "dance") return <Dance host={danceHost(play, outline, name)} />;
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

function serverTrouble({ status }: Failure): string {
  // Each folder has a secret of its own, so this is how another one's server answers.
  const cause = status === 403 ? "Another folder is served here now" : "The server does not answer";
  return `${cause}. Your edits are kept here until yours is back.`;
}
