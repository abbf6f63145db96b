import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { steerMenu } from "../input/menu";
import { type Press, usePresses } from "../input/presses";

interface Props {
  title: string;
  onBack?: () => void;
  /** Sees each press first, and keeps it from the menu by answering true. */
  onPress?: (press: Press) => boolean;
  /** How long the dancers must have stood still before their steps work it. */
  quietMs?: number;
  /** A selector for the part that steps move about in, if not the whole. */
  items?: string;
  /** Whether letters are typed in it. If so, `onPress` does not see them either. */
  takesText?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A card whose controls can be worked from a pad. */
export function Menu({
  title,
  onBack,
  onPress,
  quietMs = 0,
  items,
  takesText,
  class: kind,
  children,
}: Props): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const deafUntil = useRef(performance.now() + quietMs);
  usePresses((press) => {
    const { event, player, action, isPressed, time } = press;
    // The second player's keys are letters, which in a menu are for typing.
    const isTyped =
      event?.key.length === 1 && (player > 0 || event.target instanceof HTMLInputElement);
    if (isTyped && takesText) return;
    if (time < deafUntil.current && !(event && action === "back")) {
      event?.preventDefault();
      if (isPressed) deafUntil.current = time + quietMs;
    } else if (!onPress?.(press) && !isTyped) {
      steerMenu(items ? (card.current?.querySelector(items) ?? null) : card.current, press, onBack);
    }
  });
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return (
    <section class={`menu fields ${kind ?? ""}`} ref={card} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: [value: T, text: string][];
  onChange: (value: T) => void;
  note?: string;
}

export function Choice<T>({ label, value, options, onChange, note }: ChoiceProps<T>): JSX.Element {
  return (
    <label>
      {label}
      <select
        aria-label={label}
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text], index) => (
          <option key={String(option)} value={index}>
            {text}
          </option>
        ))}
      </select>
      {note && <small>{note}</small>}
    </label>
  );
}

/** Delays in steps of 5 ms. */
export function delays(least: number, most: number): [number, string][] {
  return Array.from({ length: (most - least) / 5 + 1 }, (_, index) => [
    least + 5 * index,
    `${least + 5 * index} ms`,
  ]);
}
