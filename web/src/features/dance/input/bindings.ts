// Which key, button or axis stands for which arrow.

import { stored } from "../../../store/local";
import { keyName } from "./key-names";

export const ACTIONS = ["left", "down", "up", "right", "start", "back"] as const;
export type Action = (typeof ACTIONS)[number];

/** A pad's model, and its place among the connected pads of that model. */
export type PadName = string;

export type Binding =
  | { kind: "key"; code: string }
  | { kind: "button"; pad: PadName; index: number }
  | { kind: "axis"; pad: PadName; index: number; rest: number; pressed: number };

/** One key and one control of a pad for each action, so that binding a pad keeps the keyboard. */
export type Controls = Record<"keys" | "pad", Partial<Record<Action, Binding>>>;

function keys(...codes: string[]): Controls {
  return {
    keys: Object.fromEntries(codes.map((code, index) => [ACTIONS[index], { kind: "key", code }])),
    pad: {},
  };
}

const DEFAULTS = [
  keys("ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight", "Enter", "Escape"),
  keys("KeyA", "KeyS", "KeyW", "KeyD"),
];

/** By player. */
export const controls = stored("dance.controls", DEFAULTS);

export function resetControls(): void {
  controls.value = DEFAULTS;
}

/** Gives a control to an action, and takes it from any other. */
export function bind(player: number, action: Action, binding: Binding): void {
  const device = binding.kind === "key" ? "keys" : "pad";
  controls.value = controls.value.map((own, index) => {
    const others = Object.entries(own[device]).filter(
      ([, known]) => identity(known) !== identity(binding),
    );
    return {
      ...own,
      [device]: Object.fromEntries(index === player ? [...others, [action, binding]] : others),
    };
  });
}

/** The player who has this control, or -1. */
export function ownerOf(binding: Binding): number {
  const all = ({ keys, pad }: Controls) => [...Object.values(keys), ...Object.values(pad)];
  return controls.value.findIndex((own) =>
    all(own).some((it) => identity(it) === identity(binding)),
  );
}

export function identity(binding: Binding): string {
  return binding.kind === "key" ? binding.code : `${binding.pad} ${describe(binding)}`;
}

export function describe(binding: Binding): string {
  if (binding.kind === "key") return keyName(binding.code);
  if (binding.kind === "button") return `button ${binding.index}`;
  return `${isHat(binding.rest) ? "hat" : "axis"} ${binding.index} at ${binding.pressed.toFixed(1)}`;
}

/** A hat switch gives eight directions from -1 to 1 on one axis, and rests outside that range. */
export function isHat(value: number): boolean {
  return Math.abs(value) > 1.05;
}
