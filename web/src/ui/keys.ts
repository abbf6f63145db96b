// Single-key shortcuts. A button declares its key in `aria-keyshortcuts`, and the key clicks it.

import { useLayoutEffect, useRef } from "preact/hooks";

const TEXT_FIELDS =
  "input:not([type=range], [type=checkbox], [type=radio]), textarea, [contenteditable=true]";

/** The keys that other controls need, when they are worked by keyboard. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ["select", /^(Arrow(Up|Down)|Home|End|Page| $|Enter)/],
  ["input[type=range], input[type=radio]", /^(Arrow|Home|End|Page)/],
  ["a", /^Enter$/],
  ["button, summary, input[type=checkbox], input[type=radio]", /^( |Enter)$/],
];

/** The control that was last worked by mouse or touch. It has the focus, but wants no keys. */
let pointedAt: Element | null = null;
let isKeyDown = false;

function notePointing({ type, target }: Event): void {
  if (!(target instanceof Element) || target.closest("dialog")) return;
  // A menu's list tells the page of no press, only of the choice.
  if (type === "pointerdown" || !isKeyDown) pointedAt = target.closest("a, button, select, input");
}

function noteKey({ type, key }: KeyboardEvent): void {
  isKeyDown = type === "keydown";
  if (key === "Tab" && !document.querySelector("dialog[open]")) pointedAt = null;
}

addEventListener("pointerdown", notePointing, true);
addEventListener("input", notePointing, true);
addEventListener("keydown", noteKey, true);
addEventListener("keyup", noteKey, true);

/** Whether a key is free for shortcuts, and not needed by the focused control or a dialog. */
function isFree(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return false;
  const target = event.target instanceof Element ? event.target : null;
  if (target?.closest(TEXT_FIELDS)) return false;
  const needs = ([selector, keys]: [string, RegExp]) =>
    keys.test(event.key) && target?.closest(selector);
  return target === pointedAt || !OWN_KEYS.some(needs);
}

/** What a US keyboard has in the places of the shortcuts that are no letter or digit. */
const SIGNS: Record<string, string> = { Comma: ",", Period: ".", Minus: "-", Equal: "+" };

/** A key that types a letter beyond ASCII, as on a Cyrillic layout, counts as the Latin one in its place. */
function characterOf({ key, code }: KeyboardEvent): string {
  if (key === " ") return "Space";
  if (!/^[^\0-~]$/.test(key)) return key.length === 1 ? key.toUpperCase() : key;
  return code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? SIGNS[code] ?? key;
}

function nameOf(event: KeyboardEvent): string {
  const key = characterOf(event);
  // Some layouts type symbols with AltGr, which Windows reports as Ctrl and Alt.
  if (event.getModifierState("AltGraph")) return key;
  const isShifted = event.shiftKey && /^([A-Z]$|Arrow)/.test(key);
  return `${event.ctrlKey || event.metaKey ? "Control+" : ""}${event.altKey ? "Alt+" : ""}${isShifted ? "Shift+" : ""}${key}`;
}

/** Gives the keys back to the shortcuts. */
export function focusMaze(): void {
  document.querySelector<HTMLElement>(".maze canvas")?.focus();
}

/** While the component shows, sends each free key to `handle`, or else to the button that declares it. */
export function useKeys(handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isFree(event)) return;
      const key = nameOf(event);
      const button = document.querySelector<HTMLElement>(
        `[aria-keyshortcuts~="${CSS.escape(key)}"]`,
      );
      const isHandled = latest.current(key);
      if (!isHandled && !button) return;
      event.preventDefault();
      // Firefox lets a focused menu or button act on a key even so.
      if (event.target === pointedAt && pointedAt instanceof HTMLElement) pointedAt.blur();
      if (!isHandled) button?.click();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

const SHOWN: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** The first of a button's keys, as a person would write it. */
export function keyLabel(keys: string): string {
  const [first] = keys.split(" ");
  return SHOWN[first] ?? first.replace("Control", "Ctrl");
}

/** The heading of an arrow key, clockwise from north, or -1. */
export function headingOfKey(key: string): number {
  return ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(key);
}
