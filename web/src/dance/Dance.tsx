import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DanceOrder, DanceOutcome } from "../api/types";
import type { Maze } from "../run/maze";
import { useAction } from "../ui/async";
import { Controls } from "./menus/Controls";
import { Results } from "./menus/Results";
import { Setup } from "./menus/Setup";
import { Stage } from "./Stage";
import { Show } from "./show";

/** What differs between dancing in the playground and in a contest. */
export interface DanceHost {
  programs: [id: string, text: string][];
  program: string;
  onProgram: (id: string) => void;
  maze: (id: string) => Promise<Maze>;
  /** Shows the commands that a dance ran. */
  onDebug: (id: string, outcome: DanceOutcome) => void;
  asksTeam: boolean;
}

type Screen =
  | { kind: "setup" | "controls" }
  | { kind: "stage" | "results"; show: Show; order: DanceOrder; title: string };

export function Dance({ host }: { host: DanceHost }): JSX.Element {
  const screen = useSignal<Screen>({ kind: "setup" });
  const loading = useAction();
  const toSetup = () => {
    screen.value = { kind: "setup" };
  };
  const start = (order: DanceOrder, title: string) => {
    toSetup();
    void loading.run(async () => {
      screen.value = {
        kind: "stage",
        show: await Show.load(order, host.maze(order.program)),
        order,
        title,
      };
    });
  };

  const now = screen.value;
  if (now.kind === "stage") {
    return (
      <Stage
        show={now.show}
        title={now.title}
        onOver={() => {
          screen.value = { ...now, kind: "results" };
        }}
        onQuit={toSetup}
      />
    );
  }
  return (
    <div class="dance-menus">
      {now.kind === "setup" && (
        <Setup
          host={host}
          loading={loading}
          onStart={start}
          onControls={() => {
            screen.value = { kind: "controls" };
          }}
        />
      )}
      {now.kind === "controls" && <Controls onBack={toSetup} />}
      {now.kind === "results" && (
        <Results
          show={now.show}
          onAgain={() => start(now.order, now.title)}
          onBack={toSetup}
          onDebug={(outcome) => host.onDebug(now.order.program, outcome)}
        />
      )}
    </div>
  );
}
