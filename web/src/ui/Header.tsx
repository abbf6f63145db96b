import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { catalog } from "../engine/catalog";
import { Dialog } from "./Dialog";
import { IconButton } from "./IconButton";
import logo from "./logo.svg";
import { Paragraphs } from "./Statement";
import { toggleTheme } from "./theme";

interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
}

const KEYS = [
  ["← → ↑ I S E C D N", "drive the robot, as its buttons say"],
  ["Backspace Delete", "take back the command shown; start over"],
  ["Ctrl+Z Ctrl+Y", "undo, redo"],
  ["Space , .", "play or pause, step back, step forward"],
  ["Home End", "the first and the last step"],
  ["Shift+arrows", "select a cell; a click does too"],
  ["B L", "a breakpoint on that cell; its last change"],
  ["F9", "a breakpoint on the editor's line; or click its number"],
  ["R Shift+R W", "run to the next breakpoint, or back to the last; the next warning"],
  ["Ctrl+Enter", "run your Python"],
  ["+ - 0 F G T", "zoom, fit, follow, goal, trail"],
  ["Enter", "the next puzzle, once this one is solved"],
  ["H", "the history of your program"],
  ["Esc", "leave the editor, so that these keys work"],
];

export function Header({
  title,
  tabs,
  children,
}: {
  title: string;
  tabs: Tab[];
  children?: ComponentChildren;
}): JSX.Element {
  const showsHelp = useSignal(false);
  return (
    <header class="top">
      <img src={logo} alt="" width={28} height={28} />
      <h1>{title}</h1>
      <nav aria-label="Screens">
        {tabs.map(({ label, href, isCurrent }) => (
          <a key={label} href={href} aria-current={isCurrent ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <span class="spring" />
      {children}
      <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
      <IconButton
        icon="help"
        label="Help"
        keys="?"
        onClick={() => {
          showsHelp.value = true;
        }}
      />
      {showsHelp.value && (
        <Dialog
          title="How to play"
          onClose={() => {
            showsHelp.value = false;
          }}
        >
          <Paragraphs text={catalog().introduction} />
          <dl class="pairs">
            {catalog().commands.flatMap(({ name, effect }) => [
              <dt key={name}>
                <code>{name}</code>
              </dt>,
              <dd key={effect}>{effect}</dd>,
            ])}
          </dl>
          <Paragraphs text={catalog().fine_print} />
          <h3>Keys</h3>
          <dl class="pairs">
            {KEYS.flatMap(([keys, effect]) => [
              <dt key={keys}>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>,
              <dd key={effect}>{effect}</dd>,
            ])}
          </dl>
        </Dialog>
      )}
    </header>
  );
}
