import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { ChangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { signal } from "@preact/signals";
import type { Buffer } from "../../store/program-file";
import { breakpointLines } from "../code-editor/breakpoints";
import { byProgram, TextEditor } from "../code-editor/text-editor";
import { complete } from "./completion";

/** A solver's text at the moment when it was run. */
export interface Snapshot {
  /** Where a line of it is now, after any edits since. */
  locate(line: number): number;
}

export interface Complaint {
  /** A place in the text, on the line that it is about. */
  at: number;
  severity: "error" | "warning";
  message: string;
}

const setLines = StateEffect.define<DecorationSet>();
const currentLine = Decoration.line({ class: "cm-current-line" });
const callingLine = Decoration.line({ class: "cm-calling-line" });

const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setLines))?.value ?? marks.map(change.changes),
  provide: (self) => EditorView.decorations.from(self),
});

/** A solver's source. */
export class PythonEditor extends TextEditor implements Buffer {
  /** Counts the times that a breakpoint was set or cleared. */
  readonly toggles = signal(0);
  /** Counts the changes of the text. */
  readonly edits = signal(0);
  private sinceRun: { changes: ChangeSet } | null = null;

  constructor(
    text: string,
    private readonly onEdit: () => void,
  ) {
    super(text, "Python", [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [complete], icons: false }),
      markedLines,
      // Ctrl+Enter is left for Run.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...closeBracketsKeymap, indentWithTab]),
    ]);
  }

  get breakpoints(): number[] {
    return breakpointLines(this.view.state).map((start) => this.text.lineAt(start).number);
  }

  /** Only the latest snapshot follows the edits. */
  snapshot(): Snapshot {
    const then: Text = this.text;
    const since = { changes: ChangeSet.empty(then.length) };
    this.sinceRun = since;
    const locate = (line: number) => {
      const start = then.line(Math.min(Math.max(line, 1), then.lines)).from;
      return Math.min(since.changes.mapPos(start, 1), this.text.length);
    };
    return { locate };
  }

  /** Marks the line at the first place as running, and those at the others as having called it. */
  mark(places: number[]): void {
    const starts = [...new Set(places.map((place) => this.text.lineAt(place).from))];
    const marks = starts.map((start, index) => (index ? callingLine : currentLine).range(start));
    this.view.dispatch({ effects: setLines.of(Decoration.set(marks, true)) });
    if (starts.length > 0) this.reveal(starts[0]);
  }

  reveal(place: number): void {
    this.view.dispatch({
      effects: EditorView.scrollIntoView(place),
      annotations: byProgram.of(true),
    });
  }

  underline(complaints: Complaint[]): void {
    const diagnostics = complaints.map(({ at, ...rest }) => {
      const { from, to, text } = this.text.lineAt(at);
      return { from: from + text.length - text.trimStart().length, to, ...rest };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  protected updated(update: ViewUpdate, byPlayer: boolean): void {
    if (update.docChanged) {
      if (this.sinceRun) this.sinceRun.changes = this.sinceRun.changes.compose(update.changes);
      this.edits.value++;
      if (byPlayer) this.onEdit();
    } else if (breakpointLines(update.state) !== breakpointLines(update.startState)) {
      this.toggles.value++;
    }
  }
}
