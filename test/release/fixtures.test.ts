import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { audit, evaluate, exportBenchmark, rank, writeReport } from "../../src/index.js";
import { cli } from "../cli.js";
import { folderWith, ROOT, readBuilt } from "../helpers.js";

// semkg 0.1.0 wrote these files and gave these figures. Later versions must open them: never make them again.
const fixture = (name) => join(ROOT, "test/fixtures/release", name);
const near = (figure) => expect.closeTo(figure, 4);

it.each(["pairs", "ranking"])("audits the %s benchmark", async (name) => {
  expect((await audit({ benchmark: fixture(name) })).passed).toBe(true);
});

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
