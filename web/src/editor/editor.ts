import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, Text, Transaction } from "@codemirror/state";
import { drawSelection, EditorView, keymap, placeholder } from "@codemirror/view";
import { catalog } from "../api/catalog";
import type { Mark } from "../api/types";
import { sentence } from "../ui/words";
import { breakpointLines, breakpoints } from "./breakpoints";
import { type Contents, contentsOf, withLf } from "./contents";
import { current, type Span, setCurrent } from "./current";

interface EditorEvents {
  /** The text changed: by the player's hand, or else by `replace`. */
  changed(byPlayer: boolean): void;
  /** The player moved the cursor without changing the text. */
  moved(): void;
}

/** Marks a transaction that the player did not make. */
const byProgram = Annotation.define<true>();

/** The program's text in CodeMirror. It outlives the page's elements, and so does its undo history. */
export class Editor {
  readonly view: EditorView;

  constructor(
    text: string,
    readonly isReadOnly: boolean,
    events: EditorEvents,
  ) {
    const listener = EditorView.updateListener.of((update) => {
      const byPlayer = !update.transactions.some((change) => change.annotation(byProgram));
      if (update.docChanged) events.changed(byPlayer);
      else if (update.selectionSet && byPlayer) events.moved();
    });
    const leave = () => {
      document.querySelector<HTMLElement>(".maze canvas")?.focus();
      return true;
    };
    const extensions = [
      breakpoints,
      current,
      history(),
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

  get text(): Text {
    return this.view.state.doc;
  }

  get contents(): Contents {
    return contentsOf(this.text);
  }

  get cursor(): number {
    return this.view.state.selection.main.head;
  }

  get breakpoints(): Span[] {
    return breakpointLines(this.view.state).map((start) => this.text.lineAt(start));
  }

  /**
   * Replaces only the part that differs, so that breakpoints elsewhere stay. Only the player's own
   * replacing can be undone: undoing another program's would overwrite that program's work.
   */
  replace(text: string, byPlayer = false): void {
    const [old, next] = [this.text.toString(), withLf(text)];
    const shorter = Math.min(old.length, next.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === next[head]) head++;
    while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) },
      selection: { anchor: next.length },
      annotations: byPlayer
        ? isolateHistory.of("full")
        : [byProgram.of(true), Transaction.addToHistory.of(false)],
    });
  }

  /** Adds a command on a line of its own: after the word at the cursor, or before everything. */
  record(command: string, isFirst: boolean): void {
    const line = this.text.lineAt(isFirst ? 0 : this.cursor);
    const rest = this.text.sliceString(this.cursor, Math.min(line.to, this.cursor + 300));
    const at = isFirst ? 0 : this.cursor + rest.search(/[^\w-]|$/);
    const [before, after] = [
      at > line.from ? "\n" : "",
      at === line.from && line.length > 0 ? "\n" : "",
    ];
    this.view.dispatch({
      changes: { from: at, insert: before + command + after },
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
}

function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z_-]+/);
  if (!word && !context.explicit) return null;
  const letters = (text: string) => text.replace(/[_-]/g, "").toUpperCase();
  const typed = letters(word?.text ?? "");
  // Once the word is whole, Enter should start a new line.
  const matches = catalog.commands.filter(
    ({ name }) => letters(name).includes(typed) && letters(name) !== typed,
  );
  return {
    from: word?.from ?? context.pos,
    filter: false,
    options: matches.map(({ name, effect }) => ({ label: name, info: effect })),
  };
}
