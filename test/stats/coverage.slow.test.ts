import { beforeAll, expect, test } from "vitest";
import { randomStream } from "../../src/base/random.js";
import { measurePairs } from "../../src/measure/pairs/measure.js";
import { compareAll } from "../../src/stats/significance.js";

// Groups of four. Each has a level and a gap between its labels of its own, so its pairs are not independent.
// A score is normal, with mean 0.55 for label 1 and 0.45 for label 0, and variance 0.06² + 0.06² + 0.05² = 0.0097.
const GROUPS = 150;
const TRIALS = 400;
/** The population's F1 at its best threshold of the grid, 0.44: 2r / (1 + r + f), with r and f from SciPy 1.17.1. */
const TRUE_F1 = 0.72079;
/** The normal distribution function at 0.1 / sqrt(2 × 0.0097). */
const TRUE_AUC = 0.76361;

const random = randomStream("coverage");
const normal = (deviation) => deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

function drawScores() {
  const groups = Array.from({ length: 2 * GROUPS }, () => {
    const [level, halfGap] = [0.5 + normal(0.06), 0.05 + normal(0.06)];
    return [-1, 1, -1, 1].map((sign) => level + sign * halfGap + normal(0.05));
  });
  return Float64Array.from(groups.flat());
}

const split = {
  truth: new Uint8Array(4 * GROUPS).map((_, at) => at % 2),
  units: new Uint32Array(4 * GROUPS).map((_, at) => at >> 2),
  unitCount: GROUPS,
  unit: "group",
};
const data = { val: split, test: split, breakdowns: new Map() };

/** In each trial, two equally good methods. */
const trials = [];

beforeAll(async () => {
  const measure = (seed) => measurePairs({ scores: drawScores() }, data, { seed, resamples: 200 });
  for (let trial = 0; trial < TRIALS; trial++) trials.push([await measure(`${trial}`), await measure(`${trial}`)]);
});

const shareOf = (items, holds) => items.filter(holds).length / items.length;

test.each([
  ["f1Interval", TRUE_F1],
  ["aucInterval", TRUE_AUC],
])("%s covers the true value 92 to 98 times in 100", (name, truth) => {
  const coverage = shareOf(trials.flat(), ({ [name]: [low, high] }) => low <= truth && truth <= high);
  expect(coverage).toBeGreaterThanOrEqual(0.92);
  expect(coverage).toBeLessThanOrEqual(0.98);
});

test("equally good methods are seldom called different", () => {
  const contender = ({ f1, replicates }) => ({ name: "", value: f1, replicates });
  const falseAlarms = shareOf(trials, (two) => compareAll(two.map(contender), true)[0].p < 0.05);
  expect(falseAlarms).toBeGreaterThan(0.005);
  expect(falseAlarms).toBeLessThan(0.07);
});
