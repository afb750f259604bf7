import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { audit, check, evaluate, exportBenchmark, rank, writeReport } from "../../src/index.js";
import { cli } from "../cli.js";
import { folderWith, ROOT, readBuilt } from "../helpers.js";

// semkg 0.1.0 wrote these files and gave these figures. Later versions must open them: never make them again.
const fixture = (name) => join(ROOT, "test/fixtures/release", name);
const near = (figure) => expect.closeTo(figure, 4);

it.each(["pairs", "ranking", "6ffbd89/pairs", "6ffbd89/answers", "6ffbd89/claims"])(
  "audits the %s benchmark",
  async (name) => {
    expect((await audit({ benchmark: fixture(name) })).passed).toBe(true);
  },
);

it("evaluates the pairs as it always did", async () => {
  expect((await evaluate({ benchmark: fixture("pairs"), methods: ["rouge-l", "bleu"] })).methods).toMatchObject([
    { name: "rouge-l", f1: near(2 / 3), auc: near(0.6875), averagePrecision: near(0.71436) },
    { name: "bleu", f1: near(2 / 3), auc: near(0.453125), averagePrecision: near(0.52487) },
  ]);
});

it("ranks as it always did", async () => {
  expect((await rank({ benchmark: fixture("ranking"), methods: ["rouge-l", "bm25"] })).methods).toMatchObject([
    { name: "rouge-l", map: near(57.53968), mrr: near(54.7619), ndcg: near(67.55866) },
    { name: "bm25", map: near(72.22222), mrr: near(77.77778), ndcg: near(80.65736) },
  ]);
});

it("exports the pairs", async () => {
  const { files } = await exportBenchmark({ benchmark: fixture("pairs"), format: "csv", out: folderWith() });
  expect(files).toContainEqual(expect.objectContaining({ name: "test.csv", rows: 16 }));
});

it("builds from the config and its pack", async () => {
  const out = folderWith();
  const run = await cli(["build", fixture("config.yaml"), "--out", out]);
  expect(run.status, run.stderr).toBe(0);
  const { pairs } = readBuilt(out);
  expect(pairs).toHaveLength(16);
  expect(JSON.stringify(pairs)).toMatch(/prescribe/);
});

it("reports the saved runs", async () => {
  const out = folderWith();
  await writeReport({ runs: [fixture("runs")], out });
  const report = readFileSync(join(out, "report.md"), "utf8");
  for (const part of [/bleu/, /bm25/, /audit/i]) expect(report).toMatch(part);
});

it("shows the mistakes that a run without verdicts saved", async () => {
  const out = folderWith();
  await writeReport({ runs: [fixture("runs")], out });
  const { methods, baselines } = JSON.parse(readFileSync(fixture("runs/results.json"), "utf8"));
  const saved = [...methods, ...baselines].flatMap(({ mistakes }) => mistakes);
  expect(saved).not.toEqual([]);
  expect(readFileSync(join(out, "report.html"), "utf8").match(/<div data-method=/g)).toHaveLength(saved.length);
});

it.each([
  ["answers", { f1: near(0.4), auc: 1 }, { f1: near(0.4), auc: 1 }],
  ["claims", { f1: near(2 / 3), auc: near(0.75) }, { f1: near(2 / 3), auc: near(0.59375) }],
])("evaluates the %s as it always did", async (name, ...figures) => {
  const { methods } = await evaluate({ benchmark: fixture(`6ffbd89/${name}`), methods: ["rouge-l", "bleu"] });
  expect(methods).toMatchObject(figures);
});

it("checks a new run against the saved baseline", async () => {
  const run = folderWith();
  await evaluate({ benchmark: fixture("6ffbd89/pairs"), methods: ["rouge-l"], resamples: 100, out: run });
  expect(await check({ run, baseline: fixture("6ffbd89/baseline") })).toMatchObject({
    passed: true,
    methods: [{ name: "rouge-l", before: { verdict: "fails", caught: 0 } }],
  });
});

it("adds a method to the baseline's folder, and reports both", async () => {
  const out = folderWith();
  cpSync(fixture("6ffbd89/baseline"), out, { recursive: true });
  await evaluate({ benchmark: fixture("6ffbd89/pairs"), methods: ["bleu"], resamples: 100, out });
  const report = readFileSync(join(out, "report.md"), "utf8");
  for (const part of [/bleu/, /rouge-l/, /wrong height/]) expect(report).toMatch(part);
});

it("builds from the table's config and pack that init wrote", async () => {
  const out = folderWith();
  const run = await cli(["build", fixture("6ffbd89/semkg.yaml"), "--pairs", "80", "--size", "2-3", "--out", out]);
  expect(run.status, run.stderr).toBe(0);
  const { pairs } = readBuilt(out);
  expect(pairs).toHaveLength(80);
  for (const part of [/first lit is \d+ [A-Z]/, /\d m\b/, /mark region/, /Pilots Guild/])
    expect(JSON.stringify(pairs)).toMatch(part);
});
