import type { JSX } from "preact";
import { END } from "../../model/session";
import { IconButton } from "../../ui/IconButton";
import { grouped } from "../../ui/words";
import { type Replay, SPEEDS, speed } from "./playback";

export function Transport({
  replay,
  isSimple,
}: {
  replay: Replay;
  isSimple: boolean;
}): JSX.Element {
  const { session, playback } = replay;
  const [timeline, step, isPlaying] = [
    session.timeline.value,
    session.step.value,
    playback.isPlaying.value,
  ];
  const length = timeline?.length ?? 0;
  return (
    <div class={`row transport ${isSimple && length < 2 ? "unused" : ""}`}>
      <IconButton icon="first" label="To the start" keys="Home" onClick={() => playback.jump(0)} />
      <IconButton icon="back" label="Step back" keys="," onClick={() => playback.stepBy(-1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        keys="Space"
        onClick={() => playback.toggle()}
      />
      <IconButton icon="forward" label="Step forward" keys="." onClick={() => playback.stepBy(1)} />
      <IconButton icon="last" label="To the end" keys="End" onClick={() => playback.jump(END)} />
      <input
        type="range"
        class="spring"
        aria-label="Step"
        min={0}
        max={length}
        value={step}
        onInput={(event) => playback.jump(event.currentTarget.valueAsNumber)}
      />
      {!isSimple && (
        <>
          <select
            aria-label="Speed"
            title="Commands a second"
            value={speed.value}
            onChange={(event) => {
              speed.value = Number(event.currentTarget.value);
            }}
          >
            {SPEEDS.map((rate) => (
              <option key={rate} value={rate}>
                {grouped(rate)}/s
              </option>
            ))}
          </select>
          <IconButton
            icon="breakpointBack"
            label="Run back to the last breakpoint"
            keys="Shift+R"
            onClick={() => playback.runBackToBreakpoint()}
          />
          <IconButton
            icon="breakpoint"
            label="Run to the next breakpoint"
            keys="R"
            onClick={() => playback.runToBreakpoint()}
          />
          <IconButton
            icon="warning"
            label="Next warning"
            keys="W"
            onClick={() => playback.jump(timeline?.nextWarning(step), "There are no warnings")}
          />
        </>
      )}
    </div>
  );
}
