import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { About } from "../../../api/types";
import { Alert } from "../../../ui/Alert";
import { Play } from "../../play/play";
import { Screens } from "../../play/Screens";
import { LessonStore } from "./store";

/** It outlasts a visit to the scoreboard, with its open puzzles. */
let open: { store: LessonStore; play: Play } | undefined;

/** The course's own pages, for a pupil of a lesson. */
export function Lesson({ about, team }: { about: About; team: number }): JSX.Element {
  const { store, play } = useMemo(() => {
    const store = new LessonStore(about.id, team);
    if (open?.store.id !== store.id) open = { store, play: new Play(store, "lesson") };
    return open;
  }, []);
  store.settingsVersion = about.settings_version;
  return (
    <>
      {!play.shelf.value && play.failure.value && (
        <div class="page narrow">
          <Alert of={play.failure.value} />
        </div>
      )}
      <Screens play={play} />
    </>
  );
}
