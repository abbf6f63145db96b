// Single-key shortcuts. A button declares its key in `aria-keyshortcuts`, and the key clicks it.

import { useLayoutEffect, useRef } from "preact/hooks";

const OWN_KEYS: [selector: string, keys: RegExp][] = [
  [
    "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, [contenteditable=true]",
    /./,
  ],
  ["input[type=range], input[type=radio]", /^(Arrow|Home|End|Page)/],
  ["button, summary, input[type=checkbox], input[type=radio]", /^( |Enter)$/],
];

/** Whether a key is free for shortcuts, and not needed by the focused control or a dialog. */
function isFree(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : null;
  const isTaken = OWN_KEYS.some(
    ([selector, keys]) => keys.test(event.key) && target?.closest(selector),
  );
  return !isTaken && !event.defaultPrevented && !document.querySelector("dialog[open]");
}

function nameOf(event: KeyboardEvent): string {
  const key =
    event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // Some layouts type symbols with AltGr, which Windows reports as Ctrl and Alt.
  if (event.getModifierState("AltGraph")) return key;
  const isShifted = event.shiftKey && /^([A-Z]$|Arrow)/.test(key);
  return `${event.ctrlKey || event.metaKey ? "Control+" : ""}${event.altKey ? "Alt+" : ""}${isShifted ? "Shift+" : ""}${key}`;
}

/** While the component shows, sends each free key to `handle`, or else to the button that declares it. */
export function useKeys(handle: (key: string) => boolean = () => false): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isFree(event)) return;
      const key = nameOf(event);
      const button = document.querySelector<HTMLElement>(
        `[aria-keyshortcuts~="${CSS.escape(key)}"]`,
      );
      if (latest.current(key)) {
        event.preventDefault();
      } else if (button) {
        event.preventDefault();
        button.click();
      }
    };
    // After a click with the mouse, Space should be a shortcut again and not repeat the click.
    const onClick = ({ detail, target }: MouseEvent) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    };
    const stop = new AbortController();
    addEventListener("keydown", onKey, stop);
    addEventListener("click", onClick, stop);
    return () => stop.abort();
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
