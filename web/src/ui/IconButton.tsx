import type { JSX } from "preact";
import { keyLabel } from "./keys";

const ICONS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
  goal: "M6 21V4h12l-3 4l3 4H6",
  trail: "M4 19V12h8V5h8",
  first: "M6 5v14M18 6l-8 6l8 6z",
  last: "M18 5v14M6 6l8 6l-8 6z",
  back: "M15 5l-7 7l7 7",
  forward: "M9 5l7 7l-7 7",
  play: "M7 4l13 8l-13 8z",
  pause: "M8 5v14M16 5v14",
  breakpoint: "M2 12h9M8 8l4 4l-4 4M15 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  breakpointBack: "M22 12h-9M16 8l-4 4l4 4M2 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  warning: "M12 3l10 17H2zM12 10v4M12 17v.1",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  up: "M5 15l7-7l7 7",
  down: "M5 9l7 7l7-7",
  restart: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19v.1",
  close: "M6 6l12 12M18 6L6 18",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** The keys that click it, separated by spaces. */
  keys?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, keys, pressed, disabled, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={keys ? `${label} (${keyLabel(keys)})` : label}
      aria-keyshortcuts={keys}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
