import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

const marker = new (class extends GutterMarker {
  override elementClass = "cm-breakpoint";
})();

const toggle = StateEffect.define<number>();

const field = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(breakpoints, change) {
    let starts = startsOf(breakpoints.map(change.changes), change.state);
    for (const effect of change.effects) {
      if (!effect.is(toggle)) continue;
      starts = starts.includes(effect.value)
        ? starts.filter((start) => start !== effect.value)
        : [...starts, effect.value];
    }
    return RangeSet.of(
      starts.map((start) => marker.range(start)),
      true,
    );
  },
  provide: (self) => gutterLineClass.from(self),
});

/** An edit can push a marker into the middle of a line, or two onto one. */
function startsOf(breakpoints: RangeSet<GutterMarker>, state: EditorState): number[] {
  const starts = new Set<number>();
  for (const cursor = breakpoints.iter(); cursor.value; cursor.next())
    starts.add(state.doc.lineAt(cursor.from).from);
  return [...starts];
}

/** The offsets at which the lines with a breakpoint start, in order. */
export function breakpointLines(state: EditorState): number[] {
  return startsOf(state.field(field), state);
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
