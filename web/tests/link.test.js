// The reader of shared links, on whatever a link may have become.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";

// The links' module builds addresses with the page's router.
Object.assign(globalThis, { location: { hash: "" }, addEventListener() {} });
const { pack, unpack } = await import("../src/features/share/link.ts");

const text = fc.string({ unit: "grapheme" });
const words = { name: text, maze: text, program: text, title: text, text, hints: fc.array(text) };
const partsOf = async (shared) => (await pack(shared)).split("/").slice(1);

test("a link gives back what was put in", async () => {
  const property = fc.asyncProperty(fc.record(words), async (shared) => {
    assert.deepEqual(await unpack(await partsOf(shared)), { ...shared });
  });
  await fc.assert(property, { seed: 1 });
});

test("a spoiled link opens as text, or is called damaged", async () => {
  const loose = Object.entries(words).map(([key, usual]) => [
    key,
    fc.oneof({ arbitrary: usual, weight: 6 }, { arbitrary: fc.jsonValue(), weight: 1 }),
  ]);
  const content = fc.oneof(fc.record(Object.fromEntries(loose)), fc.jsonValue());
  const spoil = fc.option(fc.tuple(fc.nat(), fc.nat(3), text), { freq: 2 });
  const property = fc.asyncProperty(content, spoil, async (content, spoil) => {
    const code = [...deflateSync(JSON.stringify(content)).toString("base64url")];
    if (spoil) code.splice(spoil[0] % code.length, spoil[1], spoil[2]);
    await unpack(["1", code.join("")]).then(
      ({ hints, program = "", ...rest }) => {
        for (const value of [program, ...hints, ...Object.values(rest)]) {
          assert.equal(typeof value, "string");
        }
      },
      (error) => assert.equal(error.message, "this link is damaged"),
    );
  });
  const until = Date.now() + 60_000 * Number(process.env.FUZZ_MINUTES ?? 0);
  let seed = 1;
  do await fc.assert(property, { seed: seed++, numRuns: 500 });
  while (Date.now() < until);
});
