import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "../../../ui/Alert";
import { useAction } from "../../../ui/async";
import { audioContext, heardAt, tick, wakeAudio } from "../audio";
import { PANELS, type Press } from "../input/presses";
import { audioDelay } from "../settings";
import { Menu } from "./Menu";

const BEAT_SECONDS = 0.6;
const STEPS = 12;
const BEATS = 200;
/** A step may be this early. The rest of the beat counts as late, as wireless speakers are. */
const EARLIEST = 0.2;

export function Calibration({ onBack }: { onBack: () => void }): JSX.Element {
  const errors = useSignal<number[]>([]);
  const metronome = useRef<{ first: number; output: GainNode } | null>(null);
  const starting = useAction();
  useLayoutEffect(() => {
    const output = new GainNode(audioContext());
    output.connect(audioContext().destination);
    void starting.run(async () => {
      await wakeAudio();
      const first = audioContext().currentTime + 0.5;
      for (let beat = 0; beat < BEATS; beat++) tick(first + beat * BEAT_SECONDS, 660, output);
      metronome.current = { first, output };
    });
    return () => output.disconnect();
  }, []);

  const onPress = ({ action, isPressed, time, event }: Press) => {
    if (!metronome.current || !PANELS.includes(action)) return false;
    event?.preventDefault();
    const since = heardAt(time) - metronome.current.first + EARLIEST;
    if (isPressed && !event?.repeat && since >= 0)
      errors.value = [...errors.value, (since % BEAT_SECONDS) - EARLIEST];
    if (errors.value.length === STEPS) {
      const median = errors.value.toSorted((a, b) => a - b)[STEPS / 2];
      audioDelay.value = Math.round((median * 1000) / 5) * 5;
      metronome.current.output.disconnect();
      metronome.current = null;
    }
    return true;
  };
  return (
    <Menu title="Measure the audio delay" onBack={onBack} onPress={onPress}>
      <p>
        Listen to the ticks, and step on any arrow in time with them. Go by your ears, not the
        screen.
      </p>
      <output class="prompt" aria-label="Prompt">
        {errors.value.length < STEPS
          ? `${errors.value.length} of ${STEPS} steps`
          : `Saved: ${audioDelay.value} ms`}
      </output>
      <Alert of={starting.failure.value} />
      <button type="button" class="primary" onClick={onBack}>
        Back
      </button>
    </Menu>
  );
}
