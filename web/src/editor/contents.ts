// The editor's text in the form that is quickest to send and to store.

import type { Text } from "@codemirror/state";

/** A short text as a string, and a long one as a blob. */
export type Contents = string | Blob;

const SHORT = 200_000;

/** An edit leaves most branches of the text's tree as they were, so only the rest is encoded. */
const encoded = new WeakMap<Text, Blob>();

export function contentsOf(text: Text): Contents {
  if (text.length <= SHORT) return text.toString();
  const branches = (text.children ?? [text]).map((branch) => {
    const blob = encoded.get(branch) ?? new Blob([branch.toString()]);
    encoded.set(branch, blob);
    return blob;
  });
  return new Blob(branches.flatMap((blob) => ["\n", blob]).slice(1));
}

/** The editor has only LF, and a run's offsets must count the same characters. */
export function withLf(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}
