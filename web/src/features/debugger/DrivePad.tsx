import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Command } from "../../api/types";
import { catalog } from "../../engine/catalog";
import { IconButton } from "../../ui/IconButton";
import { keyLabel } from "../../ui/keys";
import type { OpenProgram } from "./open-program";

export const DRIVE: Record<Command, { label: string; key: string }> = {
  TURN_LEFT: { label: "Turn left", key: "ArrowLeft" },
  TURN_RIGHT: { label: "Turn right", key: "ArrowRight" },
  MOVE_TO_WALL: { label: "To wall", key: "ArrowUp" },
  MOVE_TO_ITEM: { label: "To item", key: "I" },
  MOVE_TO_START: { label: "To S", key: "S" },
  MOVE_TO_END: { label: "To E", key: "E" },
  COLLECT: { label: "Collect", key: "C" },
  DROP: { label: "Drop", key: "D" },
  NOP: { label: "Wait", key: "N" },
};

export const ALL_COMMANDS = Object.keys(DRIVE) as Command[];

interface Props {
  program: OpenProgram;
  offered: Command[];
  /** The command to point out as new. */
  taught?: Command | null;
  /** The command under the mouse, whose stop alone the canvas then shows. */
  pointed: Signal<Command | null>;
}

export function DrivePad({ program, offered, taught, pointed }: Props): JSX.Element {
  return (
    <fieldset class="row drive" aria-label="Drive the robot" disabled={program.editor.isReadOnly}>
      {ALL_COMMANDS.filter((command) => offered.includes(command)).map((command) => (
        <button
          key={command}
          type="button"
          class={command === taught ? "taught" : undefined}
          title={`${command}: ${catalog().commands.find(({ name }) => name === command)?.effect}`}
          aria-keyshortcuts={DRIVE[command].key}
          onClick={() => program.drive(command)}
          onPointerEnter={() => {
            pointed.value = command;
          }}
          onPointerLeave={() => {
            pointed.value = null;
          }}
        >
          <kbd>{keyLabel(DRIVE[command].key)}</kbd>
          {DRIVE[command].label}
        </button>
      ))}
      <IconButton
        icon="erase"
        label="Take back this command"
        keys="Backspace"
        onClick={() => program.erase()}
      />
      <IconButton icon="undo" label="Undo" keys="Control+Z" onClick={() => program.editor.undo()} />
      <IconButton
        icon="restart"
        label="Start over"
        keys="Delete"
        onClick={() => program.replace("")}
      />
    </fieldset>
  );
}
