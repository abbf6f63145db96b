import assert from "node:assert/strict";
import { test } from "node:test";
import { Text } from "@codemirror/state";
import * as fc from "fast-check";
import { sourceOf } from "../src/features/code-editor/encoding.ts";

test("a long text's pieces hold that text after any edits", async () => {
  const inserts = fc.constantFrom("", "ž", "\n", "\nDROP\n", "NOP\n".repeat(5000));
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 20_000), inserts));
  const starts = fc.constantFrom("COLLECT\n", "COLLECT ");
  const property = fc.asyncProperty(starts, edits, async (start, edits) => {
    let text = Text.of(start.repeat(60_000).split("\n"));
    for (const [place, length, insert] of edits) {
      const from = place % (text.length - length);
      text = text.replace(from, from + length, Text.of(insert.split("\n")));
      assert.ok(sourceOf(text).text() === text.toString());
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
