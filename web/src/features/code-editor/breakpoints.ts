import {
  type EditorState,
  type Extension,
  MapMode,
  RangeSet,
  StateEffect,
  StateField,
  type Transaction,
} from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

const marker = new (class extends GutterMarker {
  override elementClass = "cm-breakpoint";
})();

const toggle = StateEffect.define<number>();

/** The offsets at which the lines with a breakpoint start, in order. */
const field = StateField.define<number[]>({
  create: () => [],
  update(before, change) {
    const toggled = change.effects.filter((effect) => effect.is(toggle));
    if (!change.docChanged && toggled.length === 0) return before;
    const starts = new Set(before.map((start) => follow(start, change)));
    for (const { value } of toggled) if (!starts.delete(value)) starts.add(value);
    return [...starts].sort((a, b) => a - b);
  },
  provide: (self) =>
    gutterLineClass.from(self, (starts) => RangeSet.of(starts.map((start) => marker.range(start)))),
});

/** A breakpoint moves with its line's text. If that text is replaced, it keeps its line number. */
function follow(start: number, { changes, startState, newDoc }: Transaction): number {
  const moved = changes.mapPos(start, 1, MapMode.TrackAfter);
  const sameNumber = Math.min(startState.doc.lineAt(start).number, newDoc.lines);
  return (moved === null ? newDoc.line(sameNumber) : newDoc.lineAt(moved)).from;
}

export function breakpointLines(state: EditorState): number[] {
  return state.field(field);
}

function toggleAt(view: EditorView, offset: number): boolean {
  view.dispatch({ effects: toggle.of(view.state.doc.lineAt(offset).from) });
  return true;
}

export const breakpoints: Extension = [
  field,
  lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggleAt(view, line.from) } }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  EditorView.baseTheme({ ".cm-lineNumbers": { cursor: "pointer" } }),
];
