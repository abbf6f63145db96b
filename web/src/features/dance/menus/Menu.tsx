import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { steerMenu } from "../input/menu";
import { type Press, usePresses } from "../input/presses";

interface Props {
  title: string;
  onBack?: () => void;
  /** Sees each press first, and keeps it from the menu by answering true. */
  onPress?: (press: Press) => boolean;
  children: ComponentChildren;
}

/** A dancer may still be stepping when a menu appears. */
const DEAF_MS = 400;

/** A card whose controls can be worked from a pad. */
export function Menu({ title, onBack, onPress, children }: Props): JSX.Element {
  const [card, opened] = [useRef<HTMLElement>(null), useRef(performance.now())];
  usePresses((press) => {
    if (onPress?.(press)) return;
    if (press.time > opened.current + DEAF_MS) steerMenu(card.current, press, onBack);
  });
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return (
    <section class="menu fields" ref={card} aria-label={title}>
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
