import { acceptCompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import {
  Annotation,
  Compartment,
  type Extension,
  Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { drawSelection, EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { type Source, withLf } from "../../model/source";
import { focusMaze } from "../../ui/keys";
import { breakpoints } from "./breakpoints";
import { encodeAhead, sourceOf } from "./encoding";

/** By then a long text has been run and drawn, which must not wait for its encoding. */
const ENCODE_AFTER_MS = 1000;

/** Marks a transaction that the player did not make. */
export const byProgram = Annotation.define<true>();

/**
 * An editor that knows itself to be out of sight draws every line that a change puts in, which for
 * a long program freezes the page. One that was just given its state draws a screenful.
 */
function apply(transactions: readonly Transaction[], view: EditorView): void {
  if (!view.inView && transactions.some((it) => it.docChanged)) view.setState(view.state);
  view.update(transactions);
}

/** A text in CodeMirror. It outlives the page's elements, and so does its undo history. */
export abstract class TextEditor {
  readonly view: EditorView;
  private readonly undoHistory = new Compartment();

  constructor(text: string, label: string, own: Extension) {
    const listener = EditorView.updateListener.of((update) =>
      this.updated(update, !update.transactions.some((change) => change.annotation(byProgram))),
    );
    const leave = () => {
      focusMaze();
      return true;
    };
    const extensions = [
      keymap.of([{ key: "Tab", run: acceptCompletion }]),
      own,
      breakpoints,
      this.undoHistory.of(history()),
      drawSelection(),
      keymap.of([...defaultKeymap, ...historyKeymap, { key: "Escape", run: leave }]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.scrollMargins.of(() => ({ top: 40, bottom: 40 })),
      listener,
    ];
    const doc = Text.of(withLf(text).split("\n"));
    const selection = { anchor: doc.length };
    this.view = new EditorView({ doc, selection, extensions, dispatchTransactions: apply });
    setTimeout(() => encodeAhead(doc), ENCODE_AFTER_MS);
  }

  get source(): Source {
    return sourceOf(this.text);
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

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  protected abstract updated(update: ViewUpdate, byPlayer: boolean): void;

  protected get text(): Text {
    return this.view.state.doc;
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
