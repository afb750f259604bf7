import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { withOptionNames } from "../../src/api/option-names.js";
import {
  audit,
  buildBenchmark,
  check,
  dryRun,
  evaluate,
  loadBenchmark,
  preview,
  rank,
  score,
  writePairs,
} from "../../src/index.js";
import { folderWith } from "../helpers.js";

const folder = folderWith({});
const benchmark = join(folder, "pairs");
const quick = { methods: ["rouge-l"], resamples: 20 };
const pair = { sentence1: "rain falls in May", sentence2: "rain falls in June" };

beforeAll(() => buildBenchmark({ graph: "general", out: benchmark, pairs: 80, splits: "train,val,test" }));

describe("rows in place of files", () => {
  it("are loaded as the files have them", async () => {
    const { train, test, manifest } = await loadBenchmark(benchmark);
    expect(test.map((row) => `${JSON.stringify(row)}\n`).join("")).toBe(
      readFileSync(join(benchmark, "test.jsonl"), "utf8"),
    );
    expect(train).toHaveLength(manifest.counts.splits.train);
    await expect(loadBenchmark(folder)).rejects.toThrow("holds no whole benchmark");
  });

  it("give the folder's figures", async () => {
    const { manifest, ...splits } = await loadBenchmark(benchmark);
    const [ofRows, ofFolder] = [await evaluate({ ...splits, ...quick }), await evaluate({ benchmark, ...quick })];
    expect(ofRows.data.sha256).toBe(ofFolder.data.sha256);
    expect(ofRows.methods[0].decision).toEqual(ofFolder.methods[0].decision);
  });

  it("are ranked", async () => {
    const test = [
      { query: "red fox", candidate: "red fox", relevance: 0 },
      { query: "red fox", candidate: "blue whale", relevance: 1 },
    ];
    // The one relevant candidate comes second.
    expect((await rank({ test, ...quick })).methods[0].map).toBe(50);
  });

  it("are audited", async () => {
    const { val, test } = await loadBenchmark(benchmark);
    expect((await audit({ val, test, quick: true })).passed).toBe(true);
    expect((await audit({ val: [...val, ...test], test, quick: true })).passed).toBe(false);
    const triples = [{ head: "Ann", relation: "knows", tail: "Bob" }];
    expect((await audit({ train: triples, test: triples, triples: true })).passed).toBe(false);
  });

  it.each([
    [[], "test: the list has no rows."],
    [[{ ...pair, label: 1 }, "text"], "test: row 2 is no object."],
    [[{ ...pair, label: 1 }, pair], "test, row 2: the label is missing."],
    [7, "test: give a file's path or a list of rows."],
  ])("are refused with the faulty row: %j", async (test, message) => {
    const { val } = await loadBenchmark(benchmark);
    await expect(evaluate({ val, test })).rejects.toThrow(message);
  });
});

describe("score", () => {
  it("keeps each pair's place", async () => {
    const header = { sentence1: "sentence1", sentence2: "sentence2" };
    // Three of five distinct words are shared.
    const scores = await score("jaccard", [pair, header, { ...pair, sentence2: pair.sentence1 }]);
    expect([scores[0], scores[2], scores.length]).toEqual([0.6, 1, 3]);
    expect(await score("jaccard", [])).toEqual([]);
  });

  it("throws if the method fails", async () => {
    const broken = { name: "mine", score: () => Promise.reject(new Error("no licence")) };
    await expect(score(broken, [pair])).rejects.toThrow(/^mine: .*no licence/s);
  });

  it("refuses a pair that lacks a text", async () => {
    await expect(score("jaccard", [pair, { sentence1: "alone" }])).rejects.toThrow("pairs, row 2");
  });
});

it("previews, counts calls and writes pairs, without a run", async () => {
  const empty = folderWith({});
  const { val, test } = await loadBenchmark(benchmark);
  expect((await preview({ graph: "general", groups: 2 })).groups).toHaveLength(2);
  const models = { baseUrl: "http://localhost:1/v1" };
  expect(await dryRun("evaluate", { val, test, methods: ["judge:m"], models, out: empty })).toMatchObject([
    { name: "judge:m", calls: val.length + test.length },
  ]);
  expect(readdirSync(empty)).toEqual([]);
  expect(await writePairs("evaluate", join(empty, "pairs.jsonl"), { benchmark })).toBe(val.length + test.length);
});

it("checks with a signal", async () => {
  const run = join(folder, "run");
  await evaluate({ benchmark, ...quick, out: run });
  expect((await check({ run, signal: new AbortController().signal })).methods).toHaveLength(1);
  await expect(check({ run, signal: AbortSignal.abort(new Error("stopped")) })).rejects.toThrow("stopped");
});

describe("messages", () => {
  it.each([
    ["Name it with --out DIR.", "Name it with `out`."],
    ["Raise --max-calls, or add --real-names.", "Raise `models.maxCalls`, or add `realNames`."],
    ["Give it with --columns label=NAME.", "Give it with `columns` label=NAME."],
    [
      'The label is "use --force here". Columns: a, --seed, b. Add --by.',
      'The label is "use --force here". Columns: a, --seed, b. Add `by`.',
    ],
    [
      "Run `semkg split --drop` or npm install --save-prod x.",
      "Run `semkg split --drop` or npm install --save-prod x.",
    ],
  ])("%s", (message, expected) => expect(withOptionNames(message)).toBe(expected));

  it("name options in errors and warnings, and keep the caller's paths", async () => {
    await expect(buildBenchmark({ graph: "general", out: benchmark })).rejects.toThrow(/with `out`, or pass `force`/);
    await expect(evaluate({ benchmark: "my --seed files" })).rejects.toThrow("my --seed files:");
    const { warnings } = await evaluate({ benchmark, ...quick, sample: 1000 });
    expect(warnings).toContainEqual(expect.stringMatching(/^`sample` has no effect/));
  });
});
