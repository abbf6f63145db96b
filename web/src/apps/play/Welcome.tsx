import type { JSX } from "preact";
import type { Skipped } from "../../api/types";
import { Alert } from "../../ui/Alert";
import { useAction } from "../../ui/async";
import { link } from "../../ui/route";
import type { Play } from "./play";
import { SkippedFiles } from "./SkippedFiles";

export function Welcome({ play, skipped }: { play: Play; skipped: Skipped[] }): JSX.Element {
  const action = useAction();
  const setUp = () =>
    action.run(async () => {
      await play.store.setUp?.();
      await play.refresh();
    });
  return (
    <div class="page narrow">
      <h2>There are no puzzles in this folder yet</h2>
      <p>Eralk can add its course for beginners. It overwrites nothing.</p>
      <div class="row">
        <button type="button" class="primary" onClick={setUp}>
          Set up this folder
        </button>
        <a class="button" href={link("draw")}>
          Make my own puzzles
        </a>
      </div>
      <Alert of={action.failure.value} />
      <SkippedFiles files={skipped} />
    </div>
  );
}
