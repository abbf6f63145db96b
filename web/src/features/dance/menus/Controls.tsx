import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  ACTIONS,
  type Binding,
  bind,
  controls,
  describe,
  identity,
  ownerOf,
  resetControls,
} from "../input/bindings";
import { learnFrom, learnLayout } from "../input/key-names";
import { connectedPads, hasPadSupport, Listener } from "../input/pads";
import { isDown, PANELS, POLL_MS } from "../input/presses";
import { audioDelay } from "../settings";
import { Calibration } from "./Calibration";
import { Choice, delays, Menu } from "./Menu";

type Mode = { kind: "menu" | "test" | "calibrate" } | { kind: "bind"; player: number };

export function Controls({ onBack }: { onBack: () => void }): JSX.Element {
  const mode = useSignal<Mode>({ kind: "menu" });
  const go = (next: Mode) => () => {
    mode.value = next;
  };
  const toMenu = go({ kind: "menu" });
  useLayoutEffect(() => {
    const keys = controls.value.flatMap((own) => Object.values(own.keys));
    void learnLayout(keys.flatMap((key) => (key.kind === "key" ? key.code : [])));
  }, []);
  if (mode.value.kind === "bind")
    return <Bind player={mode.value.player} onDone={go({ kind: "test" })} />;
  if (mode.value.kind === "test") return <PadTest onBack={toMenu} />;
  if (mode.value.kind === "calibrate") return <Calibration onBack={toMenu} />;
  return (
    <Menu title="Pads, keys and audio delay" onBack={onBack}>
      <table class="list">
        <thead>
          <tr>
            <td />
            {ACTIONS.map((action) => (
              <th key={action}>{action}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {controls.value.flatMap((own, player) =>
            (["keys", "pad"] as const).map((device) => (
              <tr key={`${player + 1} ${device}`}>
                <th>
                  {player + 1}: {device}
                </th>
                {ACTIONS.map((action) => (
                  <td key={action}>{own[device][action] ? describe(own[device][action]) : "–"}</td>
                ))}
              </tr>
            )),
          )}
        </tbody>
      </table>
      {[0, 1].map((player) => (
        <button key={player} type="button" onClick={go({ kind: "bind", player })}>
          Set player {player + 1}'s pad or keys
        </button>
      ))}
      <button type="button" onClick={go({ kind: "test" })}>
        Test the pads
      </button>
      <button type="button" onClick={resetControls}>
        Forget the pads and reset the keys
      </button>
      <Choice
        label="Audio delay"
        value={audioDelay.value}
        options={delays(-200, 400)}
        onChange={(delay) => {
          audioDelay.value = delay;
        }}
        note="Raise it if you step with the music and are judged late."
      />
      <button type="button" onClick={go({ kind: "calibrate" })}>
        Measure the audio delay
      </button>
      <button type="button" class="primary" onClick={onBack}>
        Back
      </button>
    </Menu>
  );
}

/** Asks for each action in turn, and takes whatever is pressed. */
function Bind({ player, onDone }: { player: number; onDone: () => void }): JSX.Element {
  const taken = useSignal<Binding[]>([]);
  const padCount = useSignal(0);
  /** The other player's control, which was just pressed. */
  const contested = useSignal<Binding | null>(null);
  useLayoutEffect(() => {
    const take = (binding: Binding) => {
      const isSame = (known: Binding | null) =>
        known !== null && identity(known) === identity(binding);
      const isOthers = ownerOf(binding) === 1 - player && !isSame(contested.value);
      contested.value = isOthers ? binding : null;
      if (isOthers) return;
      const isRepeat = taken.value.some(isSame);
      if (!isRepeat) {
        bind(player, ACTIONS[taken.value.length], binding);
        taken.value = [...taken.value, binding];
      }
      if (
        taken.value.length === ACTIONS.length ||
        (isRepeat && taken.value.length >= PANELS.length)
      )
        onDone();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.repeat || event.key === "Tab") return;
      event.preventDefault();
      learnFrom(event);
      if (event.key === "Escape") onDone();
      else take({ kind: "key", code: event.code });
    };
    const listener = new Listener();
    const timer = setInterval(() => {
      padCount.value = connectedPads().size;
      const binding = listener.poll();
      if (binding) take(binding);
    }, POLL_MS);
    addEventListener("keydown", onKey);
    return () => {
      clearInterval(timer);
      removeEventListener("keydown", onKey);
    };
  }, []);
  return (
    <section class="menu fields">
      <h2>Player {player + 1}</h2>
      <output class="prompt" aria-label="Prompt">
        Press and let go: {ACTIONS[taken.value.length]}
      </output>
      {contested.value && (
        <p class="notice-card" role="alert">
          Player {2 - player} uses {describe(contested.value)}. Press it again to take it from them,
          or press another.
        </p>
      )}
      <p class="quiet">
        {taken.value.length >= PANELS.length
          ? "No such button? Step on any arrow to finish."
          : !hasPadSupport
            ? "This browser gives the page no pads here, so only keys work."
            : padCount.value === 0
              ? "A pad shows up after its first press, so you may need to step twice."
              : "Use a pad or the keyboard."}
      </p>
      <button type="button" onClick={onDone}>
        Finish (Esc)
      </button>
    </section>
  );
}

const ARROWS = ["←", "↓", "↑", "→"];
/** The test takes the arrows, so a pad with nothing else leaves by waiting. */
const IDLE_MS = 8000;

function PadTest({ onBack }: { onBack: () => void }): JSX.Element {
  const presses = useSignal(0);
  const jumps = useSignal(new Set<string>());
  useLayoutEffect(() => {
    const timer = setTimeout(onBack, IDLE_MS);
    return () => clearTimeout(timer);
  }, [presses.value]);
  const pairs = [
    ["left", "right"],
    ["down", "up"],
  ] as const;
  return (
    <Menu
      title="Test the pads"
      onBack={onBack}
      onPress={({ player, action }) => {
        for (const pair of pairs)
          if (pair.every((panel) => isDown(player, panel))) jumps.value.add(`${player} ${pair}`);
        presses.value++;
        return PANELS.includes(action);
      }}
    >
      <div class="pads">
        {[0, 1].map((player) => (
          <output key={player} aria-label={`Pad ${player + 1}`}>
            <h3>Player {player + 1}</h3>
            <div class="pad">
              {PANELS.map((panel, column) => (
                <span
                  key={panel}
                  style={{ gridArea: panel }}
                  class={isDown(player, panel) ? "lit" : ""}
                >
                  {ARROWS[column]}
                </span>
              ))}
            </div>
            {pairs.map((pair) => (
              <div key={pair[0]}>
                {pair.join(" + ")}:{" "}
                {jumps.value.has(`${player} ${pair}`) ? "✓ works" : "jump on both"}
              </div>
            ))}
          </output>
        ))}
      </div>
      <p class="quiet">
        A pad that acts as a joystick cannot press opposite arrows at once. Look for a mode switch
        on it, or pick charts without jumps; the built-in songs have none.
      </p>
      <button type="button" class="primary" onClick={onBack}>
        Back
      </button>
    </Menu>
  );
}
