import { expect, test } from "vitest";
import { sampleOf } from "../../src/stats/sample.js";
import { Tally } from "../../src/stats/tally.js";

// Three units of one positive and one negative each, with ties within a label and across labels.
const sample = sampleOf([Infinity, 0.5, 0.5, 0.5, 0.2, -Infinity], [1, 0, 1, 0, 1, 0], [0, 0, 1, 1, 2, 2]);

test.each([
  { weights: undefined, counts: [2, 2, 1, 1], auc: (3 + 2 + 1) / 9 },
  { weights: Uint16Array.of(2, 0, 1), counts: [2, 2, 1, 1], auc: (6 + 1) / 9 },
  { weights: Uint16Array.of(0, 3, 0), counts: [3, 3, 0, 0], auc: 0.5 },
])("counts each unit by its weight, whatever the weights before: $weights", ({ weights, counts, auc }) => {
  const tally = new Tally(sample).weigh(Uint16Array.of(1, 0, 2)).weigh(weights);
  const [truePositives, falsePositives, falseNegatives, trueNegatives] = counts;
  expect(tally.confusionAt(0.5)).toEqual({ truePositives, falsePositives, falseNegatives, trueNegatives });
  expect(tally.auc()).toBe(auc);
});

test("an infinite threshold passes the scores that equal it", () => {
  expect(new Tally(sample).confusionAt(Infinity)).toMatchObject({ truePositives: 1, falsePositives: 0 });
  expect(new Tally(sample).confusionAt(-Infinity)).toMatchObject({ truePositives: 3, falsePositives: 3 });
});

test("has no AUC without both labels", () => {
  expect(new Tally(sampleOf([0.1, 0.2], [1, 1])).auc()).toBeNaN();
});
