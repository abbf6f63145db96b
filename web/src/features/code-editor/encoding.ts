// The editor's text as the engine and the stores take it.

import type { Text } from "@codemirror/state";
import { pause } from "../../model/pause";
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

/** Encodes a long text a piece at a time, so that its first edit is as quick as the later ones. */
export async function encodeAhead(text: Text): Promise<void> {
  for (const branch of branchesOf(text) ?? []) {
    await pause(0);
    await encodeAhead(branch);
    piecesOf(branch);
  }
}

function piecesOf(text: Text): Bytes[] {
  const pieces = encoded.get(text) ??
    branchesOf(text)
      ?.flatMap((branch) => [LINE_BREAK, ...piecesOf(branch)])
      .slice(1) ?? [encoder.encode(text.toString())];
  encoded.set(text, pieces);
  return pieces;
}

/** Unless it is to be one piece. */
function branchesOf(text: Text): readonly Text[] | null {
  return text.length > PIECE_CHARACTERS ? text.children : null;
}
