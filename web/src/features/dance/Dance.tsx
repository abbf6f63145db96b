import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { restAudio } from "./audio";
import type { DanceHost, DanceOrder } from "./host";
import { Controls } from "./menus/Controls";
import { Results } from "./menus/Results";
import { Setup } from "./menus/Setup";
import { Stage } from "./Stage";
import { Show } from "./show";

type Screen =
  { kind: "setup" | "controls" } | { kind: "stage" | "results"; show: Show; order: DanceOrder };

export function Dance({ host }: { host: DanceHost }): JSX.Element {
  const screen = useSignal<Screen>({ kind: "setup" });
  const loading = useAction();
  const builtIn = useLoad(() => host.library.builtIn(), []);
  useEffect(() => restAudio, []);
  const toSetup = () => {
    screen.value = { kind: "setup" };
  };
  const start = (order: DanceOrder) => {
    toSetup();
    void loading.run(async () => {
      screen.value = {
        kind: "stage",
        show: await Show.load(order, host),
        order,
      };
    });
  };

  const now = screen.value;
  if (now.kind === "stage") {
    return (
      <Stage
        show={now.show}
        title={now.order.song.title}
        onOver={() => {
          now.show.finish().catch(() => {});
          screen.value = { ...now, kind: "results" };
        }}
        onQuit={toSetup}
      />
    );
  }
  return (
    <div class="dance-menus">
      {builtIn.failure && <Alert of={builtIn.failure} />}
      {now.kind === "setup" && builtIn.value && (
        <Setup
          host={host}
          builtIn={builtIn.value}
          loading={loading}
          onStart={start}
          onControls={() => {
            screen.value = { kind: "controls" };
          }}
        />
      )}
      {now.kind === "controls" && <Controls onBack={toSetup} />}
      {now.kind === "results" && (
        <Results show={now.show} onAgain={() => start(now.order)} onBack={toSetup} />
      )}
    </div>
  );
}
