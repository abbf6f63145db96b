import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Progress, PuzzleEntry, Skipped } from "../../api/types";
import { catalog } from "../../engine/catalog";
import type { Store } from "../../store/store";
import { focusMaze } from "../../ui/keys";
import { link } from "../../ui/route";
import { counted } from "../../ui/words";
import { GenerateDialog } from "./GenerateDialog";
import { SkippedFiles } from "./SkippedFiles";

const SIGNS: Record<Progress, [sign: string, words: string]> = {
  untried: ["○", "not tried"],
  failing: ["◐", "not solved yet"],
  solved: ["✓", "solved"],
  broken: ["⚠", "cannot be read"],
};

/** By class from the easiest, and within a class by name. */
export function inOrder(puzzles: PuzzleEntry[]): PuzzleEntry[] {
  const rank = (puzzle: PuzzleEntry) =>
    puzzle.class
      ? catalog().classes.findIndex(({ name }) => name === puzzle.class)
      : catalog().classes.length;
  return puzzles.toSorted((a, b) => rank(a) - rank(b));
}

function reveal(entry: HTMLElement | null): void {
  // A ref is set before its element is in the page.
  requestAnimationFrame(() => entry?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

interface Props {
  store: Store;
  skipped: Skipped[];
  puzzles: PuzzleEntry[];
  current: string;
  onGenerated: (name: string) => void;
}

export function PuzzleList({ store, skipped, puzzles, current, onGenerated }: Props): JSX.Element {
  const isGenerating = useSignal(false);
  const close = () => {
    isGenerating.value = false;
  };
  return (
    <nav class="puzzles" aria-label="Puzzles">
      <button type="button" class="skip" onClick={focusMaze}>
        Skip to the maze
      </button>
      <p class="quiet">
        {puzzles.filter(({ progress }) => progress === "solved").length} of {puzzles.length} solved
      </p>
      <ul>
        {puzzles.map(({ name, progress, commands, class: className }, index) => (
          <li
            key={name}
            class={index > 0 && puzzles[index - 1].class !== className ? "first" : undefined}
          >
            <a
              href={link("solve", name)}
              class={progress}
              ref={name === current ? reveal : undefined}
              aria-current={name === current ? "page" : undefined}
              title={`${name}: ${SIGNS[progress][1]}${progress === "solved" ? ` in ${counted(commands, "command")}` : ""}`}
            >
              <span class="sign" role="img" aria-label={SIGNS[progress][1]}>
                {SIGNS[progress][0]}
              </span>
              <span class="spring">{name}</span>
              {progress === "solved" && <span class="quiet">{commands}</span>}
            </a>
          </li>
        ))}
      </ul>
      <SkippedFiles files={skipped} />
      <button
        type="button"
        onClick={() => {
          isGenerating.value = true;
        }}
      >
        New puzzle…
      </button>
      {isGenerating.value && (
        <GenerateDialog
          store={store}
          onClose={close}
          onGenerated={(name) => {
            close();
            onGenerated(name);
            // A dialog gives the focus back to its button, but the keys are for the new puzzle now.
            setTimeout(() => document.querySelector("main")?.focus());
          }}
        />
      )}
    </nav>
  );
}
