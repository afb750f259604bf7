import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../../src/index.js";
import { evaluationSchema } from "../../../src/measure/pairs/results.js";
import { runMeasurement } from "../../../src/measure/runner/run.js";
import { isBlind } from "../../../src/report/pairs/findings.js";
import { presentedPairs } from "../../../src/report/pairs/index.js";
import { built, folderWith, hasShared, jsonl, SHARED } from "../../helpers.js";
import { evaluateScores, figuresOf, pairFolder, pairRows, reference } from "./fixtures.js";

const run = (benchmark, options = {}) => runMeasurement(presentedPairs, { benchmark, resamples: 20, ...options });
const strataOf = (method, by) => method.breakdowns.find((breakdown) => breakdown.by === by).strata;
const repeat = (times, items) => Array.from({ length: times }, () => items).flat();

describe("the test split is never fitted to", () => {
  test("its labels move no threshold, though validation's do", async () => {
    const thresholds = async (val, test) =>
      (await run(pairFolder(val, test))).run.methods.flatMap((method) => [method.threshold, method.exactThreshold]);
    const relabel = (split, label) => pairRows(split).map((row, at) => ({ ...row, label: label(at) }));
    const before = await thresholds();
    for (const label of [() => 0, () => 1, (at) => 1 - (at % 2), (at) => Number(at % 3 === 0)])
      expect(await thresholds(undefined, relabel("test", label))).toEqual(before);
    expect(await thresholds(relabel("val", (at) => 1 - (at % 2)))).not.toEqual(before);
  });

  test.each(["tfidf", "bm25"])("its texts move no weight of %s, though training's do", async (name) => {
    const scores = async (folder) => (await run(folder, { methods: [name] })).outcomes[0].scored.scores.slice(0, 48);
    const more = pairRows("more").map((row) => ({ ...row, sentence1: `moths test1 ${row.id}` }));
    const before = await scores(pairFolder());
    expect(await scores(pairFolder(undefined, [...pairRows("test"), ...more]))).toEqual(before);
    expect(await scores(pairFolder(undefined, undefined, { "train.jsonl": jsonl(more) }))).not.toEqual(before);
  });
});

describe("intervals", () => {
  const [{ val, test: held }] = reference.figures;

  test("depend on the seed alone", async () => {
    const interval = async (seed) => (await figuresOf(val, held, { seed })).f1Interval;
    expect(await interval(7)).toEqual(await interval(7));
    expect(await interval(7)).not.toEqual(await interval(8));
  });

  test("count the threshold's instability", async () => {
    // Every test group is the same, so only refitting can move F1.
    const alike = { scores: repeat(12, [0.6, 0.5, 0.45, 0.3]), labels: repeat(12, [1, 1, 0, 0]) };
    const { f1Interval, aucInterval } = await figuresOf(val, { ...alike, group: alike.labels.map((_, at) => at >> 2) });
    expect(aucInterval).toEqual([1, 1]);
    expect(f1Interval[1] - f1Interval[0]).toBeGreaterThan(0.1);
  });

  test("do not narrow when each group's rows are repeated", async () => {
    const grouped = (times) => ({
      scores: repeat(times, held.scores),
      labels: repeat(times, held.labels),
      group: repeat(times, [...held.labels.keys()]),
    });
    expect((await figuresOf(val, grouped(4))).f1Interval).toEqual((await figuresOf(val, grouped(1))).f1Interval);
  });

  test("are withheld from a stratum of few groups, which is then not called blind", async () => {
    const perturbation = repeat(24, [0]).map((_, at) => (at < 22 ? "common" : "rare"));
    const split = { scores: repeat(24, [0.5]), labels: repeat(12, [0, 1]), perturbation };
    const { methods } = await evaluateScores(val, split);
    expect(strataOf(methods[0], "perturbation").map(({ aucInterval }) => aucInterval)).toEqual([[0.5, 0.5], null]);
    expect(strataOf(methods[0], "perturbation").map(isBlind)).toEqual([true, false]);
  });

  test("resample pairs that share a statement together", async () => {
    const linked = pairRows("test").map((row, at) => ({ ...row, sentence1: `Statement ${at >> 1}` }));
    const { data } = (await run(pairFolder(undefined, linked))).run;
    expect([data.unit, data.test.groups]).toEqual(["pairs linked by a statement", 12]);
  });
});

test("strata use the one validation threshold, and the drop is natural less matched", async () => {
  const method = await figuresOf(
    { scores: [0.9, 0.495], labels: [1, 0] },
    {
      scores: repeat(10, [0.4, 0.2, 0.7, 0.7]),
      labels: repeat(20, [1, 0]),
      surface: repeat(10, ["natural", "natural", "matched", "matched"]),
    },
  );
  expect(strataOf(method, "surface")).toMatchObject([
    { value: "matched", total: 20, f1: 2 / 3, auc: 0.5 },
    { value: "natural", total: 20, f1: 0, auc: 1 },
  ]);
  expect(method.surfaceDrop).toEqual({ natural: 1, matched: 0.5, drop: 0.5, interval: [0.5, 0.5] });
  expect([0, 30, 50, 99].map((step) => method.curve[step])).toEqual([2 / 3, 0.8, 0.5, 0]);
});

test("statements that the splits share are counted and warned of", async () => {
  const [first, ...rest] = pairRows("test");
  const { run: evaluation } = await run(
    pairFolder(undefined, [{ ...first, sentence2: "OWL val3  hunts voles" }, ...rest]),
  );
  expect(evaluation.warnings).toEqual([expect.stringContaining("1 of 24 test pairs share a statement")]);
});

test("a signature names the settings and changes with the data", async () => {
  const signature = async (test) =>
    (await run(pairFolder(undefined, test), { methods: ["bleu"] })).run.methods[0].signature;
  const before = await signature(pairRows("test"));
  expect(before).toMatch(/^bleu\|tok:13a\|.*\|data:[0-9a-f]{12}\|semkg:/);
  expect(await signature(pairRows("test"))).toBe(before);
  expect(await signature(pairRows("test").map((row) => ({ ...row, label: 1 })))).not.toBe(before);
});

test.each([
  [
    ["a", "b"],
    ["c", "d"],
    ["a", "b", "c", "d"],
  ],
  [
    ["a", "b"],
    ["a", "c"],
    ["val-a", "val-b", "test-a", "test-c"],
  ],
  [
    ["a", "a"],
    [undefined, undefined],
    ["val-1", "val-2", "test-1", "test-2"],
  ],
])("ids %j and %j become %j", async (val, test, expected) => {
  const withIds = (ids) => pairRows("any", 2).map((row, at) => ({ ...row, id: ids[at] }));
  const { benchmark } = await run(pairFolder(withIds(val), withIds(test)));
  expect([0, 1, 2, 3].map((row) => benchmark.keyOf(row).id)).toEqual(expected);
});

test("a built benchmark gets every breakdown, and its mistakes their edits", async () => {
  const { out, pairs, groups } = await built({ graph: "biology", pairs: 400 });
  const evaluation = await evaluate({ benchmark: out, methods: ["rouge-l"], resamples: 50 });
  const [method] = evaluationSchema.parse(JSON.parse(JSON.stringify(evaluation))).methods;
  expect(method.breakdowns.map(({ by }) => by)).toEqual([
    "perturbation",
    "level",
    "surface",
    "domain",
    "facts",
    "facts_changed",
  ]);
  for (const { strata } of method.breakdowns)
    expect(strata.reduce((all, { total }) => all + total, 0)).toBe(method.total);
  expect(evaluation.baselines).toMatchObject([{ name: "always-similar", f1: 2 / 3 }, { name: "content-words" }]);
  expect(evaluation.data.test.groups).toBe(method.total / 4);
  const [worst] = method.explanation.slips[0].examples;
  const pair = pairs.find(({ id }) => id === worst.id);
  expect(worst).toMatchObject({ label: 0, perturbedSide: pair.graph1 === "perturbed" ? 1 : 2 });
  expect(worst.edits).toEqual(groups.find(({ group }) => group === pair.group).edits);
});

// From rouge-score 0.1.2. This data's only characters outside ASCII are punctuation, so nothing differs.
test.skipIf(!hasShared).each([
  ["codex", 0.65, 0.7719, 0.8361],
  ["findkg", 0.36, 0.7143, 0.6908],
  ["globi", 0.38, 0.7574, 0.8352],
  ["oregano", 0.74, 0.7909, 0.8243],
])("ROUGE-L on Semantic-KG's %s", async (domain, ...expected) => {
  const [val, test] = ["val", "test"].map((split) => join(SHARED, `data/pairs/semantic-kg/${domain}.${split}.jsonl`));
  const [{ threshold, f1, auc }] = (await evaluate({ val, test, methods: ["rouge-l"], resamples: 20 })).methods;
  expect([threshold, f1, auc]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
});

test("the headline does not claim a lead over all while a baseline keeps up", async () => {
  const rows = (split) =>
    Array.from({ length: 80 }, (_, row) => ({
      sentence1: `${split}${row} binds iron`,
      sentence2: row % 2 ? `${split}${row} binds iron` : "Tin melts",
      label: row % 2,
    }));
  const benchmark = folderWith({ "val.jsonl": jsonl(rows("v")), "test.jsonl": jsonl(rows("t")) });
  const { findings } = await evaluate({ benchmark, methods: ["rouge-l", { name: "flat", score: () => 1 }] });
  expect(findings.join()).toContain("It is not significantly ahead of content-words");
});
