import { expect, it } from "vitest";
import { tally } from "../../src/base/collections.js";
import { evaluate } from "../../src/index.js";
import { loadPairData } from "../../src/measure/pairs/data.js";
import { pairsMeasurement } from "../../src/measure/pairs/measurement.js";
import { estimateMeasurement } from "../../src/measure/runner/run.js";
import { fileWith, folderWith, jsonl } from "../helpers.js";
import { scriptedServer } from "../scripted-server.js";

/** Groups of four pairs. A quarter are swaps, half are matched, and one has a relation of its own. */
const rowsOf = (split, groups) =>
  Array.from({ length: 4 * groups }, (_, row) => {
    const group = Math.floor(row / 4);
    return {
      id: `${split}${row}`,
      group: `${split}${group}`,
      sentence1: `${split} ${row} says`,
      sentence2: `${split} ${row} too`,
      label: row % 2,
      perturbation: group % 4 === 0 ? "swap" : "drop",
      surface: group % 8 < 4 ? "natural" : "matched",
      relation: group === 7 ? "rare" : "common",
    };
  });
const [val, test] = [rowsOf("v", 16), rowsOf("t", 80)];
const folderOf = (order) => folderWith({ "val.jsonl": jsonl(order(val)), "test.jsonl": jsonl(order(test)) });
const benchmark = folderOf((rows) => rows);

it.each(["1", "2", "3"])("samples whole groups in proportion, and keeps a rare relation (seed %s)", async (seed) => {
  const data = await loadPairData({ benchmark, sample: 96, seed });
  const kept = test.filter(({ id }) => data.test.ids.includes(id));
  const groupsBy = (column, value) => kept.filter((row) => row[column] === value).length / 4;
  expect([data.val.ids.length, kept.length]).toEqual([16, 80]);
  expect(new Set(tally(kept.map(({ group }) => group)).values())).toEqual(new Set([4]));
  expect(Math.abs(groupsBy("perturbation", "swap") - 5)).toBeLessThanOrEqual(1);
  expect(Math.abs(groupsBy("surface", "matched") - 10)).toBeLessThanOrEqual(1);
  expect(groupsBy("relation", "rare")).toBe(1);
  expect([data.test.sentence1, [...data.test.truth]]).toEqual([
    kept.map((row) => row.sentence1),
    kept.map((row) => row.label),
  ]);
});

it("draws by the seed, and not by the order of the rows", async () => {
  const ids = async (benchmark, seed) => (await loadPairData({ benchmark, sample: 96, seed })).test.ids.sort();
  expect(
    await ids(
      folderOf((rows) => rows.toReversed()),
      "1",
    ),
  ).toEqual(await ids(benchmark, "1"));
  expect(await ids(benchmark, "2")).not.toEqual(await ids(benchmark, "1"));
});

it("is other data than the whole, whose score files it reads and whose run reuses its answers", async () => {
  const { baseUrl } = await scriptedServer(() => '{"similar": true}');
  const scores = fileWith("s.jsonl", jsonl([...val, ...test].map(({ id, label }) => ({ id, score: label }))));
  const own = { benchmark, resamples: 20, methods: [{ name: "own", scores }] };
  const both = { ...own, methods: [...own.methods, "judge:m"], models: { baseUrl, cache: folderWith() } };
  expect(await estimateMeasurement(pairsMeasurement, { ...both, sample: "24" })).toMatchObject([{ calls: 24 }]);
  const [sampled, whole] = [await evaluate({ ...both, sample: 24 }), await evaluate(own)];
  expect(sampled.methods[0]).toMatchObject({ f1: 1, total: 20, complete: true });
  expect(sampled.warnings).toContainEqual(expect.stringContaining("sample of 24 of 384 pairs"));
  expect(sampled.data.sha256).not.toBe(whole.data.sha256);
  expect((await evaluate({ ...own, sample: 1000 })).data).toEqual(whole.data);
  expect(await estimateMeasurement(pairsMeasurement, both)).toMatchObject([{ calls: 360, cachedAnswers: 24 }]);
});
