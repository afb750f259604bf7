import { expect, it } from "vitest";
import { Drift } from "../../../src/generate/schedule/drift.js";

it("objects once an AUC is beyond 0.54, and no longer once the pairs are counted out", () => {
  const drift = new Drift();
  const add = (scores, count, times) => {
    for (let n = 0; n < count; n++) drift.add(scores, [1, 0], times);
  };
  // With a share p of such positives above all negatives and the rest tied, the AUC is 0.5 + p / 2.
  add([0.5, 0.5], 930, 1);
  add([0.9, 0.5], 70, 1);
  expect(drift.isTooFar).toBe(false);
  add([0.9, 0.5], 20, 1);
  expect(drift.isTooFar).toBe(true);
  add([0.9, 0.5], 20, -1);
  expect(drift.isTooFar).toBe(false);
});
