import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { drawSelection, EditorView, keymap, placeholder } from "@codemirror/view";
import type { Mark } from "../../api/types";
import { type Source, withLf } from "../../model/source";
import { focusMaze } from "../../ui/keys";
import { sentence } from "../../ui/words";
import { breakpointLines, breakpoints } from "./breakpoints";
import { complete } from "./completion";
import { current, type Span, setCurrent } from "./current";
import { sourceOf } from "./encoding";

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

/** Marks a transaction that the player did not make. */
const byProgram = Annotation.define<true>();

/** The program's text in CodeMirror. It outlives the page's elements, and so does its undo history. */
export class Editor {
  readonly view: EditorView;
  private readonly undoHistory = new Compartment();
  private wasMovedByHand = false;

  constructor(
    text: string,
    readonly isReadOnly: boolean,
    events: EditorEvents,
  ) {
    const listener = EditorView.updateListener.of((update) => {
      const byPlayer = !update.transactions.some((change) => change.annotation(byProgram));
      if (update.docChanged || update.selectionSet) {
        this.wasMovedByHand = byPlayer && !update.docChanged;
      }
      const lines = breakpointLines(update.state);
      if (lines !== breakpointLines(update.startState)) events.breakpoints(lines);
      if (update.docChanged) events.changed(byPlayer);
      else if (update.selectionSet && byPlayer) events.moved();
    });
    const leave = () => {
      focusMaze();
      return true;
    };
    const extensions = [
      breakpoints,
      current,
      this.undoHistory.of(history()),
      drawSelection(),
      autocompletion({ override: [complete], icons: false }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        ...defaultKeymap,
        ...historyKeymap,
        { key: "Escape", run: leave },
      ]),
      placeholder("Type commands here, or drive the robot."),
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": "Program" }),
      EditorView.scrollMargins.of(() => ({ top: 40, bottom: 40 })),
      listener,
    ];
    const doc = Text.of(withLf(text).split("\n"));
    this.view = new EditorView({ doc, selection: { anchor: doc.length }, extensions });
  }

  get source(): Source {
    return sourceOf(this.text);
  }

  /**
   * The place in the text whose command is to be shown. A click before a command means that command.
   * An edit that leaves the cursor there means the one before it, and at the very top none: -1.
   */
  get place(): number {
    return this.wasMovedByHand ? this.cursor : this.cursor - 1;
  }

  /** Puts in another program's text. Earlier edits were made to another text, so undo forgets them. */
  load(text: string): void {
    this.view.dispatch({
      ...this.changeTo(text),
      effects: this.undoHistory.reconfigure([]),
      annotations: [byProgram.of(true), Transaction.addToHistory.of(false)],
    });
    this.view.dispatch({ effects: this.undoHistory.reconfigure(history()) });
  }

  /** Puts in a text as one edit, which can be undone. */
  replace(text: string): void {
    this.view.dispatch({ ...this.changeTo(text), annotations: isolateHistory.of("full") });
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

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  highlight(span: Span, movesCursor: boolean): void {
    const selection = movesCursor ? { anchor: span.to } : undefined;
    this.view.dispatch({
      effects: setCurrent.of(span),
      selection,
      scrollIntoView: movesCursor,
      annotations: byProgram.of(true),
    });
  }

  underline(marks: Mark[]): void {
    const diagnostics = marks.map(({ from, to, is_unknown_word, message }) => ({
      from,
      to,
      severity: is_unknown_word ? ("error" as const) : ("warning" as const),
      message: sentence(message),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  private get text(): Text {
    return this.view.state.doc;
  }

  private get cursor(): number {
    return this.view.state.selection.main.head;
  }

  /** Changes only the part that differs, so that breakpoints elsewhere stay. */
  private changeTo(text: string): TransactionSpec {
    const old = this.text.toString();
    const next = withLf(text);
    const shorter = Math.min(old.length, next.length);
    let head = 0;
    while (head < shorter && old[head] === next[head]) head++;
    let tail = 0;
    while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
    return {
      changes: { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) },
      selection: { anchor: next.length },
    };
  }
}
