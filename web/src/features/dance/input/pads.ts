// Reading USB pads. They have no events, only a state to poll.

import { type Binding, isHat, type PadName } from "./bindings";

export const hasPadSupport = "getGamepads" in navigator;

/** A hat's directions are this far apart on its axis. */
const HAT_STEP = 2 / 7;

/** The names of the pads that were there at the last look, by the browser's index. */
let names = new Map<number, PadName>();

/**
 * A pad keeps its name while it is plugged in, and a new one takes the first that is free. It stays
 * hidden from the page until it has been pressed once.
 */
export function connectedPads(): Map<PadName, Gamepad> {
  const all = hasPadSupport ? navigator.getGamepads() : [];
  const pads = all.filter((pad): pad is Gamepad => !!pad?.connected);
  const isStill = ([index, name]: [number, PadName]) =>
    pads.some((pad) => pad.index === index && name.startsWith(`${pad.id} #`));
  names = new Map([...names].filter(isStill));
  const nameOf = ({ id, index }: Gamepad) => {
    for (let number = 1; !names.has(index); number++) {
      if (![...names.values()].includes(`${id} #${number}`)) names.set(index, `${id} #${number}`);
    }
    return names.get(index) ?? id;
  };
  return new Map(pads.map((pad) => [nameOf(pad), pad]));
}

export function isActive(binding: Binding, pad: Gamepad): boolean {
  if (binding.kind === "key") return false;
  if (binding.kind === "button") return pad.buttons[binding.index]?.pressed ?? false;
  const value = pad.axes[binding.index] ?? binding.rest;
  if (!isHat(binding.rest))
    return !isHat(value) && (value - binding.rest) / (binding.pressed - binding.rest) > 0.5;
  // The diagonals on both sides count too, and the eight directions form a ring.
  const steps = (value - binding.pressed) / HAT_STEP;
  return (
    !isHat(value) &&
    Math.abs(steps - Math.round(steps)) < 0.2 &&
    [0, 1, 7].includes(Math.abs(Math.round(steps)))
  );
}

/** Finds the control that someone presses, by comparing each pad with how it rested. */
export class Listener {
  private readonly resting = new Map<PadName, { buttons: boolean[]; axes: number[] }>();
  /** The control that is down. It counts once it is let go, which shows its true resting value. */
  private candidate: Binding | null = null;

  poll(): Binding | null {
    const pads = connectedPads();
    for (const [name, pad] of pads) {
      const now = { buttons: pad.buttons.map(({ pressed }) => pressed), axes: [...pad.axes] };
      const before = this.resting.get(name) ?? now;
      this.resting.set(name, { ...before, buttons: now.buttons });
      // A pad that shows an arrow as both is bound by its button, since buttons can jump.
      const index = now.buttons.findIndex((pressed, at) => pressed && !before.buttons[at]);
      if (index >= 0) this.candidate = { kind: "button", pad: name, index };
      this.candidate ??= movedAxis(name, before.axes, now.axes);
    }
    const { candidate } = this;
    const pad = candidate && candidate.kind !== "key" ? pads.get(candidate.pad) : undefined;
    if (!candidate || !pad || isActive(candidate, pad)) return null;
    this.candidate = null;
    // Some systems report 0 for a hat until it has first moved.
    return candidate.kind === "axis"
      ? { ...candidate, rest: pad.axes[candidate.index] }
      : candidate;
  }
}

function movedAxis(pad: PadName, before: number[], now: number[]): Binding | null {
  const index = now.findIndex(
    (value, at) =>
      !isHat(value) &&
      Math.abs(value - before[at]) > 0.25 &&
      (isHat(before[at]) || Math.abs(value) > 0.7),
  );
  return index < 0 ? null : { kind: "axis", pad, index, rest: before[index], pressed: now[index] };
}
