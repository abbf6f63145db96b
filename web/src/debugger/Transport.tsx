import type { JSX } from "preact";
import { IconButton } from "../ui/IconButton";
import { type Player, SPEEDS, speed } from "./player";
import type { Session } from "./session";

export function Transport({ session, player }: { session: Session; player: Player }): JSX.Element {
  const [timeline, step, isPlaying] = [
    session.timeline.value,
    session.step.value,
    player.isPlaying.value,
  ];
  const length = timeline?.length ?? 0;
  return (
    <div class="row transport">
      <IconButton icon="first" label="To the start" keys="Home" onClick={() => player.jump(0)} />
      <IconButton icon="back" label="Step back" keys="," onClick={() => player.stepBy(-1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        keys="Space"
        onClick={() => player.toggle()}
      />
      <IconButton icon="forward" label="Step forward" keys="." onClick={() => player.stepBy(1)} />
      <IconButton icon="last" label="To the end" keys="End" onClick={() => player.jump(length)} />
      <input
        type="range"
        class="spring"
        aria-label="Step"
        min={0}
        max={length}
        value={step}
        onInput={(event) => player.jump(event.currentTarget.valueAsNumber)}
      />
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
            {rate.toLocaleString("en")}/s
          </option>
        ))}
      </select>
      <IconButton
        icon="breakpoint"
        label="Run to the next breakpoint"
        keys="R"
        onClick={() => player.runToBreakpoint()}
      />
      <IconButton
        icon="warning"
        label="Next warning"
        keys="W"
        onClick={() => player.jump(timeline?.nextWarning(step), "There are no warnings")}
      />
    </div>
  );
}
