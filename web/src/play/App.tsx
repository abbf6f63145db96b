import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Listing } from "../api/types";
import { Dance } from "../dance/Dance";
import { Draw } from "../draw/Draw";
import { useAction, useLoad } from "../ui/async";
import { Header } from "../ui/Header";
import { Problem } from "../ui/Problem";
import { link, route } from "../ui/route";
import { api } from "./api";
import { danceHost } from "./dance-host";
import { inOrder, PuzzleList } from "./PuzzleList";
import { Solve } from "./Solve";
import { workspaceFor } from "./workspace";

const SCREENS = { solve: "Solve", draw: "Draw", dance: "Dance" };
const POLL_MS = 400;

export function App(): JSX.Element {
  const { value: listing, problem, reload } = useLoad(api.listing, [], () => POLL_MS);
  const [screen, name = ""] = route.value[0] in SCREENS ? route.value : ["solve"];
  const puzzles = inOrder(listing?.puzzles ?? []);
  const puzzle = puzzles.find((puzzle) => puzzle.name === name);
  const workspace = listing && puzzle && workspaceFor(listing.folder_id, puzzle.name);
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
        <Draw key={puzzle?.name} folderId={listing.folder_id} from={puzzle?.name} onSaved={open} />
      );
    if (puzzles.length === 0) return <Welcome onSetUp={reload} />;
    if (screen === "dance") return <Dance host={danceHost(listing.folder_id, puzzles, name)} />;
    return (
      <>
        <PuzzleList puzzles={puzzles} current={name} onGenerated={open} />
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
        {problem && (
          <strong class="offline" role="alert">
            ⚠ The server does not answer. Your edits are kept here until it is back.
          </strong>
        )}
      </Header>
      <main>{listing && body(listing)}</main>
    </>
  );
}

function Welcome({ onSetUp }: { onSetUp: () => void }): JSX.Element {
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
        onClick={() => action.run(() => api.setUp().then(onSetUp))}
      >
        Set up this folder
      </button>
      <Problem of={action.problem.value} />
    </div>
  );
}
