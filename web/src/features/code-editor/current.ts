// The highlight on the command that has just run.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Span {
  from: number;
  to: number;
}

export const setCurrent = StateEffect.define<Span>();

const mark = Decoration.mark({ class: "cm-current" });

export const current = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(highlight, change) {
    const span = change.effects.find((effect) => effect.is(setCurrent))?.value;
    if (!span) return highlight.map(change.changes);
    return span.to > span.from ? Decoration.set(mark.range(span.from, span.to)) : Decoration.none;
  },
  provide: (self) => EditorView.decorations.from(self),
});
