import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "../../../ui/Alert";
import { useAction } from "../../../ui/async";
import { audioContext, heardAt, tick, wakeAudio } from "../audio";
import { BEAT_SECONDS, delayShownBy, EARLIEST } from "../calibrate";
import { PANELS, type Press } from "../input/presses";
import { audioDelay } from "../settings";
import { Menu } from "./Menu";

const STEPS = 12;
const BEATS = 200;

export function Calibration({ onBack }: { onBack: () => void }): JSX.Element {
  const steps = useSignal<number[]>([]);
  const wasUneven = useSignal(false);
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
    const since = heardAt(time) - metronome.current.first;
    if (isPressed && !event?.repeat && since >= -EARLIEST) steps.value = [...steps.value, since];
    if (steps.value.length < STEPS) return true;
    const delay = delayShownBy(steps.value);
    wasUneven.value = delay === null;
    if (delay === null) {
      steps.value = [];
    } else {
      audioDelay.value = delay;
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
        {steps.value.length < STEPS
          ? `${steps.value.length} of ${STEPS} steps`
          : `Saved: ${audioDelay.value} ms`}
      </output>
      {wasUneven.value && (
        <p role="alert">Those steps did not follow the ticks, so nothing was saved. Once more!</p>
      )}
      <Alert of={starting.failure.value} />
      <button type="button" class="primary" onClick={onBack}>
        Back
      </button>
    </Menu>
  );
}
