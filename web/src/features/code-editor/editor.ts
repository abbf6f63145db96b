import { autocompletion } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorSelection, EditorState } from "@codemirror/state";
import { EditorView, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Mark } from "../../api/types";
import { sentence } from "../../ui/words";
import { breakpointLines } from "./breakpoints";
import { complete } from "./completion";
import { current, type Span, setCurrent } from "./current";
import { byProgram, TextEditor } from "./text-editor";

interface EditorEvents {
  /** The text changed: by the player's hand, or else by `load`. */
  changed(byPlayer: boolean): void;
  /** The player moved the cursor without changing the text. */
  moved(): void;
  /** The places at which the lines with a breakpoint start have changed. */
  breakpoints(places: readonly number[]): void;
}

/** How far to look for the end of the word at the cursor. */
const LONGEST_WORD = 300;

/** A list of commands. */
export class Editor extends TextEditor {
  private wasMovedByHand = false;

  constructor(
    text: string,
    readonly isReadOnly: boolean,
    private readonly events: EditorEvents,
  ) {
    super(text, "Program", [
      current,
      autocompletion({ override: [complete], icons: false }),
      placeholder("Type commands here, or drive the robot."),
      EditorState.readOnly.of(isReadOnly),
    ]);
  }

  /**
   * The place in the text whose command is to be shown. A click before a command means that command.
   * An edit that leaves the cursor there means the one before it, and at the very top none: -1.
   */
  get place(): number {
    return this.wasMovedByHand ? this.cursor : this.cursor - 1;
  }

  /** Adds a command on a line of its own, after the one that is shown. */
  record(command: string): void {
    const { place, text } = this;
    const rest = place < 0 ? "" : text.sliceString(place, place + LONGEST_WORD);
    const at = Math.max(this.cursor, place + rest.search(/[^\w-]|$/));
    const line = text.lineAt(at);
    const before = at > line.from ? "\n" : "";
    const isInTheWay = at === line.from ? line.length > 0 : /\w/.test(text.sliceString(at, at + 1));
    this.view.dispatch({
      changes: { from: at, insert: before + command + (isInTheWay ? "\n" : "") },
      selection: { anchor: at + before.length + command.length },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  /** Removes a command, with its line if it is alone there, and puts the cursor at `cursor`. */
  erase({ from, to }: Span, cursor: number): void {
    const line = this.text.lineAt(from);
    const isAlone = line.from === from && line.to === to;
    const changes =
      isAlone && from > 0
        ? { from: from - 1, to }
        : { from, to: isAlone ? Math.min(to + 1, this.text.length) : to };
    this.view.dispatch({
      changes,
      selection: { anchor: cursor },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  highlight(span: Span, movesCursor: boolean): void {
    const selection = movesCursor ? { anchor: span.to } : undefined;
    const whole = EditorSelection.range(span.from, span.to);
    this.view.dispatch({
      effects: [setCurrent.of(span), ...(movesCursor ? [EditorView.scrollIntoView(whole)] : [])],
      selection,
      annotations: byProgram.of(true),
    });
  }

  underline(marks: Mark[]): void {
    const diagnostics = marks.map(({ from, to, kind, message }) => ({
      from,
      to,
      severity: kind === "idle" ? ("warning" as const) : ("error" as const),
      message: sentence(message),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  protected updated(update: ViewUpdate, byPlayer: boolean): void {
    if (update.docChanged || update.selectionSet) {
      this.wasMovedByHand = byPlayer && !update.docChanged;
    }
    const lines = breakpointLines(update.state);
    if (lines !== breakpointLines(update.startState)) this.events.breakpoints(lines);
    if (update.docChanged) this.events.changed(byPlayer);
    else if (update.selectionSet && byPlayer) this.events.moved();
  }

  private get cursor(): number {
    return this.view.state.selection.main.head;
  }
}
