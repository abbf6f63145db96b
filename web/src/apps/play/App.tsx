import type { ComponentChildren, JSX } from "preact";
import { WaitingDances } from "../../features/dance/WaitingDances";
import type { Failure } from "../../model/failure";
import { Header } from "../../ui/Header";
import { link } from "../../ui/route";
import { sentence } from "../../ui/words";
import { useDroppedZips } from "./MarksScreen";
import type { Play } from "./play";
import { Screens } from "./Screens";
import { whereIn } from "./where";

const TABS = { course: "Course", solve: "Solve", draw: "Draw", dance: "Dance" };

/** The page of the playground and of a site. `children` go in the header. */
export function App({ play, children }: { play: Play; children?: ComponentChildren }): JSX.Element {
  const failure = play.failure.value;
  const { screen, name } = whereIn(play);
  useDroppedZips(play);
  const tabs = Object.entries(play.isPlayground ? { ...TABS, marks: "Marks" } : TABS);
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
          <strong class="trouble" role="alert">
            ⚠ {play.isPlayground ? serverTrouble(failure) : `${sentence(failure.message)}.`}
          </strong>
        )}
        <WaitingDances of={play.dances} />
        {children}
      </Header>
      <main tabIndex={-1}>
        <Screens play={play} />
      </main>
    </>
  );
}

function serverTrouble({ status }: Failure): string {
  // Each folder has a secret of its own, so this is how another one's server answers.
  const cause = status === 403 ? "Another folder is served here now" : "The server does not answer";
  return `${cause}. Your edits are kept here until yours is back.`;
}
