import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/index.js";
import { DEFAULT_LIMITS, decide } from "../../src/measure/pairs/decision.js";
import { sampleOf } from "../../src/stats/sample.js";
import { binomialTail, shareInterval } from "../../src/stats/share.js";
import { strataOf } from "../../src/stats/strata.js";
import { workingThreshold } from "../../src/stats/threshold.js";
import { cli } from "../cli.js";
import { built, fileWith, jsonl } from "../helpers.js";

const range = (count) => [...Array(count).keys()];

/** Two splits of `groups` groups of four. `score` gets a pair's label and its group's number. */
function decided(groups, score, { columns = {}, ...policy } = {}) {
  const rows = range(4 * groups);
  const split = { truth: Uint8Array.from(rows, (row) => row % 2), units: Uint32Array.from(rows, (row) => row >> 2) };
  const strata = new Map(
    Object.entries(columns).map(([by, cellOf]) => [by, strataOf(rows.map((row) => cellOf(row >> 2)))]),
  );
  const scores = Float64Array.from([...rows, ...rows], (row) => score(row % 2, row >> 2));
  return decide(scores, { val: split, test: split, strata }, { ...DEFAULT_LIMITS, ...policy });
}

it("has the textbook values of Wilson's interval and of the binomial distribution", () => {
  // Newcombe (1998), table II.
  expect(shareInterval({ value: 81 / 263, effectiveRows: 263 }).map((end) => end.toFixed(4))).toEqual([
    "0.2553",
    "0.3662",
  ]);
  expect(shareInterval({ value: 0, effectiveRows: 20 }).map((end) => end.toFixed(4))).toEqual(["0.0000", "0.1611"]);
  expect(binomialTail(2, 10, 0.5)).toBeCloseTo((1 + 10 + 45) / 1024, 12);
});

it.each([
  [[9, 8, 7, 6, 5], [1, 2], 0.2, 3.5],
  [[9, 8, 7, 6, 2], [1, 4, 6.5], 0.2, 5],
  [[9, 8, 7, 6, 2], [1, 4, 6.5], 0, 1.5],
  [[5, 5, 5, 5], [5, 4], 0.5, 4.5],
  [[1, 2, 3], [7, 8], 0.4, 1],
  [[0.1 + 0.2, 1], [0.3, 0], 0, 0.15],
])("fits similar %j and dissimilar %j, with %d false alarms, at %d", (similar, dissimilar, share, threshold) => {
  const labels = [...similar.map(() => 1), ...dissimilar.map(() => 0)];
  expect(workingThreshold(sampleOf([...similar, ...dissimilar], labels), share)).toBe(threshold);
});

describe("a verdict", () => {
  it("is met by a perfect method on any scale", () => {
    for (const [low, high] of [
      [0, 1],
      [1, 5],
      [0.991, 0.999],
      [-30, -2],
    ])
      expect(decided(200, (label) => (label ? high : low))).toMatchObject({
        caught: 1,
        falseAlarms: 0,
        verdict: "meets",
      });
  });

  it("is unclear for a perfect score on 20 pairs, with a number of pairs that then settles it", () => {
    const { verdict, pairsToSettle } = decided(5, (label) => label);
    expect([verdict, decided(Math.ceil(pairsToSettle / 8), (label) => label).verdict]).toEqual(["unclear", "meets"]);
  });

  it("fails a method that accepts everything, and one that rejects too much", () => {
    expect(decided(50, () => 1)).toMatchObject({ caught: 0, verdict: "fails" });
    expect(decided(200, (label, group) => Number(label && group % 4 > 0))).toMatchObject({
      caught: 1,
      falseAlarms: 0.25,
      verdict: "fails",
    });
  });

  it("fails a judge that is perfect but for accepting every wrong dose", () => {
    const relation = (group) => (group % 50 === 0 ? "dose" : `other ${group % 7}`);
    const decision = decided(500, (label, group) => Number(label || relation(group) === "dose"), {
      columns: { relation },
    });
    expect(decision).toMatchObject({
      caught: 0.98,
      verdict: "fails",
      blindSpots: [{ by: "relation", value: "dose", caught: 0 }],
    });
  });

  it("is never met while over 1% of pairs have no score", () => {
    expect(decided(200, (label, group) => (group < 3 ? Number.NaN : label)).verdict).toBe("unclear");
  });

  it("comes from a threshold with room on both sides, where both limits can be met", () => {
    // Right statements score 100 to 199. Wrong ones score below 99, but for two in a hundred that score 109.5.
    const score = (label, group) => (label ? 100 + group : group < 98 ? group : 109.5);
    expect(decided(100, score)).toMatchObject({ threshold: 98.5, caught: 0.98, falseAlarms: 0 });
  });

  it("holds at the team's own threshold", () => {
    expect(decided(100, (label) => 0.5 + label / 4, { threshold: 0.4 })).toMatchObject({
      threshold: 0.4,
      basis: "given",
      caught: 0,
    });
  });
});

describe("by simulation", () => {
  const RUNS = 1000;
  /** A judge that misses a share of the wrong statements, in some groups both or neither. */
  function noisy(random, missed, together) {
    let [current, shared] = [];
    return (label, group) => {
      if (group !== current) [current, shared] = [group, random() < together ? random() : undefined];
      return Number(label || (shared ?? random()) < missed);
    };
  }

  it.each([
    [500, 0.05, 0],
    [500, 0.1, 0.6],
    [500, 0.5, 1],
    [100, 0.2, 0.5],
  ])("intervals cover what is caught in %d groups, missing %d with dependence %d", (groups, missed, together) => {
    const random = seedrandom(`cover ${groups} ${missed}`);
    const covered = range(RUNS).filter(() => {
      const [low, high] = decided(groups, noisy(random, missed, together)).caughtInterval;
      return low <= 1 - missed && 1 - missed <= high;
    });
    expect(covered.length / RUNS).toBeGreaterThanOrEqual(0.93);
    expect(covered.length / RUNS).toBeLessThanOrEqual(0.97);
  });

  it("a judge at the minimum seldom gets a blind spot among 50 strata", () => {
    const random = seedrandom("spots");
    const columns = { relation: (group) => `r${group % 40}`, perturbation: (group) => `p${Math.floor(group / 50)}` };
    const spotted = range(300).filter(() => decided(500, noisy(random, 0.1, 0.6), { columns }).blindSpots.length > 0);
    expect(spotted.length / 300).toBeLessThanOrEqual(0.05);
  });
});

describe("evaluate", () => {
  it("takes the limits and a threshold from flags, and breaks false alarms down by variation", async () => {
    const { out, pairs } = await built({ graph: "general", pairs: 400 });
    const flags = [
      "--method",
      "rouge-l",
      "--threshold",
      "rouge-l=0.999",
      "--min-caught",
      "80%",
      "--false-alarms",
      "0.05",
    ];
    const [{ decision }] = JSON.parse(
      (await cli(["evaluate", out, ...flags, "--resamples", "20", "--json"])).stdout,
    ).methods;
    expect(decision).toMatchObject({
      threshold: 0.999,
      limits: { minCaught: 0.8, falseAlarms: 0.05 },
      verdict: "fails",
    });
    expect(decision.falseAlarms).toBeGreaterThan(0.95);
    expect(decision.falseAlarmsByVariation.map(({ value }) => value)).toEqual(
      expect.arrayContaining(["name", "wording"]),
    );

    const scores = fileWith(
      "s.jsonl",
      jsonl(
        pairs.map(({ id, label, perturbation }) => ({ id, score: label || perturbation === "edge_negation" ? 5 : 1 })),
      ),
    );
    const { methods } = await evaluate({ benchmark: out, methods: [{ name: "mine", scores }], resamples: 20 });
    expect(methods[0].decision.blindSpots[0]).toMatchObject({ by: "perturbation", value: "edge_negation", caught: 0 });
  });

  it.each([
    [["--threshold", "rogue-l=0.5"], /--threshold.*"rogue-l".*rouge-l/s],
    [["--threshold", "0.5"], /give a method and a score/],
    [["--min-caught", "90"], /a share from 0 to 1/],
  ])("refuses %j", async (flags, message) => {
    const { out } = await built({ graph: "general", pairs: 8 });
    const { status, stderr } = await cli(["evaluate", out, ...flags]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
