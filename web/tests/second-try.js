// Tests that may be tried twice. The report mentions each second try.

import { test as plainTest } from "node:test";

/** For the test that is running. */
let isAllowed = false;

export function allowSecondTry() {
  isAllowed = true;
}

/** A failure is final, unless the test has called `allowSecondTry`. */
export function test(name, body) {
  return plainTest(name, async (t) => {
    isAllowed = false;
    try {
      await body(t);
    } catch (error) {
      if (!isAllowed) throw error;
      t.diagnostic(`tried again after: ${error.message}`);
      await body(t);
    }
  });
}
