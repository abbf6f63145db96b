import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Listing, Skipped } from "../../api/types";
import { Dance } from "../../features/dance/Dance";
import { WaitingDances } from "../../features/dance/WaitingDances";
import { Draw } from "../../features/maze-editor/Draw";
import type { Failure } from "../../model/failure";
import { recoverAll } from "../../store/recovery";
import type { Store } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { Header } from "../../ui/Header";
import { link, route } from "../../ui/route";
import { sentence } from "../../ui/words";
import { danceHost } from "./dance-host";
import { inOrder, PuzzleList } from "./PuzzleList";
import type { Play } from "./play";
import { SkippedFiles } from "./SkippedFiles";
import { Solve } from "./Solve";

const SCREENS = { solve: "Solve", draw: "Draw", dance: "Dance" };
const POLL_MS = 400;

/** `children` go in the header. */
export function App({ play, children }: { play: Play; children?: ComponentChildren }): JSX.Element {
  const { store } = play;
  const {
    value: listing,
    failure,
    reload,
  } = useLoad(
    () => store.list(),
    [],
    () => POLL_MS,
  );
  useEffect(() => void recoverAll(store), []);
  const [screen, name = ""] = route.value[0] in SCREENS ? route.value : ["solve"];
  const puzzles = inOrder(listing?.puzzles ?? []);
  const puzzle = puzzles.find((puzzle) => puzzle.name === name);
  const workspace = puzzle && play.workspace(puzzle.name);
  const unsolved = puzzles.filter(
    ({ progress }) => progress === "untried" || progress === "failing",
  );
  const next =
    unsolved.find((other) => puzzle && puzzles.indexOf(other) > puzzles.indexOf(puzzle)) ??
    unsolved[0];

  useLayoutEffect(() => {
    if (puzzle) void workspace?.sync(puzzle);
    else if (screen !== "draw" && !name && puzzles.length > 0)
      location.replace(link(screen, (next ?? puzzles[0]).name));
    document.title = name ? `${name} · Eralk` : "Eralk";
  });
  const open = (name: string) => {
    location.hash = link("solve", name);
    reload();
  };

  const body = (listing: Listing) => {
    if (screen === "draw")
      return (
        <Draw store={store} hasSolver={listing.has_solver} from={puzzle?.name} onSaved={open} />
      );
    if (puzzles.length === 0)
      return <Welcome store={store} skipped={listing.skipped} onSetUp={reload} />;
    if (screen === "dance") return <Dance host={danceHost(play, puzzles, name)} />;
    return (
      <>
        <PuzzleList
          store={store}
          skipped={listing.skipped}
          puzzles={puzzles}
          current={name}
          onGenerated={open}
        />
        {workspace ? (
          <Solve
            key={name}
            workspace={workspace}
            hasSolver={listing.has_solver}
            next={next?.name}
          />
        ) : (
          <p class="page quiet">Pick a puzzle from the list.</p>
        )}
      </>
    );
  };
  const tabs = Object.entries(SCREENS).map(([id, label]) => ({
    label,
    href: link(id, name),
    isCurrent: id === screen,
  }));
  return (
    <>
      <Header title="Eralk" tabs={tabs}>
        {failure && (
          <strong class="offline" role="alert">
            ⚠ {play.hasServer ? serverTrouble(failure) : `${sentence(failure.message)}.`}
          </strong>
        )}
        <WaitingDances of={play.dances} />
        {children}
      </Header>
      <main tabIndex={-1}>{listing && body(listing)}</main>
    </>
  );
}

function serverTrouble({ status }: Failure): string {
  // Each folder has a secret of its own, so this is how another one's server answers.
  const cause = status === 403 ? "Another folder is served here now" : "The server does not answer";
  return `${cause}. Your edits are kept here until yours is back.`;
}

interface WelcomeProps {
  store: Store;
  skipped: Skipped[];
  onSetUp: () => void;
}

function Welcome({ store, skipped, onSetUp }: WelcomeProps): JSX.Element {
  const action = useAction();
  return (
    <div class="page narrow">
      <h2>There are no puzzles in this folder yet</h2>
      <p>
        Eralk can add <code>Inputs/</code>, with puzzles from tiny to large, and{" "}
        <code>Outputs/</code> for your programs. It overwrites nothing.
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => action.run(async () => store.setUp?.().then(onSetUp))}
      >
        Set up this folder
      </button>
      <Alert of={action.failure.value} />
      <SkippedFiles files={skipped} />
    </div>
  );
}
