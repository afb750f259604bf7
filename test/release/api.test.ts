import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import * as api from "../../src/index.js";
import { blocksIn, folderWith, ROOT } from "../helpers.js";

const VALUES =
  `InputError audit buildBenchmark check evaluate exportBenchmark fetchGraph inspectGraph rank readGraph splitDataset
  trainRanker verbalize writeReport dryRun initProject loadBenchmark preview readConfig score writePairs`
    .split(/\s+/)
    .sort();
const TYPES =
  `Answer Audit AuditOptions BuildOptions BuildResult CheckOptions CheckResult ColumnReport Decision JudgeFile
  EvaluateOptions Evaluation ExportOptions ExportResult
  FetchOptions FetchResult Finding GraphInput GraphSummary GroupRow InspectOptions KnowledgeGraph LoadedGraph Manifest
  CallEstimate InitOptions InitResult LoadedBenchmark Preview PreviewOptions ScoreOptions
  MethodChoice MethodResult ModelOptions PairRow PairToScore Progress QueueOptions RankOptions RankerResult Ranking
  ReadOptions ReportOptions ReportResult SplitOptions SplitResult TrainOptions TrainResult VerbalizeOptions VerbalizeResult`.split(
    /\s+/,
  );
const read = (path) => readFileSync(join(ROOT, path), "utf8");

it("exports what it promises, and nothing else", () => {
  const lists = [...read("src/index.ts").matchAll(/\{(.*?)\}/gs)];
  const names = lists.flatMap(([, list]) => list.match(/\w+/g)).filter((name) => name !== "type");
  expect(Object.keys(api).sort()).toEqual(VALUES);
  expect(names.sort()).toEqual([...VALUES, ...TYPES].sort());
});

it("documents every export", () => {
  const page = read("docs/api.md");
  expect([...VALUES, ...TYPES].filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});

it("runs the manual's examples", async () => {
  const { transformWithOxc, transformWithEsbuild } = await import("vite");
  const outputs = [];
  for (const block of blocksIn("docs/api.md", "ts")) {
    const { code } = await (transformWithOxc ?? transformWithEsbuild)(block, "example.ts");
    const cwd = folderWith({ "example.mjs": code, "node_modules/.keep": "" });
    symlinkSync(ROOT, join(cwd, "node_modules/semkg"), "junction");
    const run = spawnSync(process.execPath, ["example.mjs"], { cwd, encoding: "utf8" });
    expect(run.status, run.stderr).toBe(0);
    outputs.push(run.stdout);
  }
  expect(outputs).toEqual([
    expect.stringMatching(/^80 pairs; audit passed: true\n.*mine 0\./s),
    expect.stringContaining("missing.tsv: no such file"),
    "[ 1, 0.75 ]\n40 true\n",
    expect.stringMatching(/^judge:my-model [1-9]\d*\n$/),
  ]);
});
