// The editor's text as the engine and the stores take it.

import type { Text } from "@codemirror/state";
import { type Bytes, Source } from "../../model/source";

/** Small enough to encode well within a frame. */
const PIECE_CHARACTERS = 64_000;
const encoder = new TextEncoder();
const LINE_BREAK = encoder.encode("\n");

/** An edit leaves most branches of the text's tree as they were, so only the rest is encoded. */
const encoded = new WeakMap<Text, Bytes[]>();

export function sourceOf(text: Text): Source {
  return new Source(piecesOf(text));
}

function piecesOf(text: Text): Bytes[] {
  const pieces =
    encoded.get(text) ??
    (text.children && text.length > PIECE_CHARACTERS
      ? text.children.flatMap((branch) => [LINE_BREAK, ...piecesOf(branch)]).slice(1)
      : [encoder.encode(text.toString())]);
  encoded.set(text, pieces);
  return pieces;
}
