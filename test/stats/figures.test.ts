import { expect, test } from "vitest";
import { percentileInterval } from "../../src/stats/bootstrap.js";
import { groupWins } from "../../src/stats/group-wins.js";
import { sampleOf } from "../../src/stats/sample.js";
import { holm, twoSidedP } from "../../src/stats/significance.js";
import { evaluateScores, figuresOf, reference } from "../measure/runner/fixtures.js";

test.each(reference.figures)("the figures equal scikit-learn's: $name", async ({ val, test, expected }) => {
  const figures = await figuresOf(val, test);
  expect(figures.threshold).toBe(expected.threshold);
  for (const [name, value] of Object.entries(expected)) expect(figures[name], name).toBeCloseTo(value, 12);
});

test.each(reference.holm)("Holm's correction of $p equals statsmodels'", ({ p, adjusted }) => {
  expect(holm(p)).toEqual(adjusted.map((value) => expect.closeTo(value, 12)));
});

test.each(reference.twoSidedP)("the p-value of z = %d equals SciPy's", (z, p) => {
  expect(twoSidedP(z) / p).toBeCloseTo(1, 9);
});

test.each([
  [[0.8, 0.4, 0.4, 0.1], [1, 1, 0, 0], 0.8, 0.11],
  [[0.1, 0.4, 0.4, 0.8], [0, 0, 1, 1], 0.8, 0.11],
  [[0.4, 0.1, 0.8, 0.4], [0, 0, 1, 1], 0.8, 0.11],
  [[0.9, 0.5, 0.2], [0, 1, 1], 0.8, 0],
  [[0.9, 0.6, 0.3], [0, 1, 0], 2 / 3, 0.31],
  [[0.575, 0.565], [1, 0], 1, 57 * 0.01],
  [[0.58, 0.57], [1, 0], 1, 57 * 0.01],
  [[0.9, 0.2], [0, 0], 0, 0.5],
])("scores %j with labels %j give F1 %d at %d", async (scores, labels, f1, threshold) => {
  expect(await figuresOf({ scores, labels })).toMatchObject({ f1, threshold });
});

test("a 0/0 is 0", async () => {
  const figures = await figuresOf({ scores: [0.9, 0.6], labels: [1, 0] }, { scores: [0.1, 0.2], labels: [0, 0] });
  expect(figures).toMatchObject({ f1: 0, precision: 0, recall: 0, mcc: 0, accuracy: 1, auc: null });
});

test.each([[[0.999, 0.997, 0.993, 0.991]], [[5, 4, 2, 0]]])("the grid cannot separate %j", async (scores) => {
  const { f1, exactF1, warnings } = await figuresOf({ scores, labels: [1, 1, 0, 0] });
  expect(f1).toBeLessThan(1);
  expect(exactF1).toBe(1);
  expect(warnings).toEqual([expect.stringMatching(/0.01 grid.*its F1 is 1.000/)]);
});

test("a judge is scored as it answered, though always saying yes would do better", async () => {
  const labels = Array.from({ length: 30 }, (_, at) => Number(at < 15));
  const scores = labels.map((_, at) => Number(at >= 5 && at < 21));
  expect(await figuresOf({ scores, labels })).toMatchObject({ f1: expect.closeTo(0.645, 3), threshold: null });
});

test("a method against its own copy has p = 1", async () => {
  const [{ val, test }] = reference.figures;
  const { comparisons } = await evaluateScores(val, test, { names: ["a", "b"] });
  expect(comparisons).toContainEqual({ first: "a", second: "b", difference: 0, interval: [0, 0], p: 1, pHolm: 1 });
});

test("a group is won only if both positives are strictly above both negatives", () => {
  const scores = [0.9, 0.8, 0.7, 0.1, 0.9, 0.5, 0.5, 0.1, 0.9, 0.2, 0.3, 0.1, 0.9, Number.NaN, 0.2, 0.1];
  const labels = scores.map((_, at) => Number(at % 4 < 2));
  expect(
    groupWins(
      sampleOf(
        scores,
        labels,
        scores.map((_, at) => at >> 2),
      ),
    ),
  ).toBe(1 / 3);
});

test("an interval is the middle 95% of the draws", () => {
  expect(percentileInterval(Array.from({ length: 101 }, (_, at) => 100 - at))).toEqual([2.5, 97.5]);
  expect(percentileInterval([1, Number.NaN, Number.NaN])).toBeNull();
});
