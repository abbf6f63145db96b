import type { JSX } from "preact";
import { CourseMap } from "../../features/course/CourseMap";
import { isSolved, itemsOf, nextAfter, progressOf } from "../../features/course/outline";
import { OpenLinkDialog } from "../../features/share/OpenLinkDialog";
import { Alert } from "../../ui/Alert";
import { DialogButton } from "../../ui/Dialog";
import { NewPuzzle } from "./GenerateDialog";
import type { Play } from "./play";
import { SkippedFiles } from "./SkippedFiles";
import type { Shelf } from "./shelf";

interface Props {
  play: Play;
  shelf: Shelf;
  /** The puzzle that was open last. */
  last: string;
  onGenerated: (name: string) => void;
}

export function CourseScreen({ play, shelf, last, onGenerated }: Props): JSX.Element {
  const { course, mistake, outline, listing } = shelf;
  const unfinished = itemsOf(outline).find(
    (item) => item.name === last && progressOf(item) && !isSolved(item),
  );
  return (
    <div class="page course">
      {mistake && <p>The puzzles are shown without their chapters until this is put right:</p>}
      <Alert of={mistake} />
      <CourseMap
        title={course?.title || "Your puzzles"}
        outline={outline}
        next={unfinished ?? nextAfter(outline, last)}
        starsOf={(item) => play.pars.stars(item)}
      >
        <SkippedFiles files={listing.skipped} />
        {play.host !== "lesson" && (
          <>
            <NewPuzzle store={play.store} onGenerated={onGenerated} />
            <DialogButton label="Open a link…">
              {(close) => <OpenLinkDialog onClose={close} />}
            </DialogButton>
          </>
        )}
      </CourseMap>
    </div>
  );
}
