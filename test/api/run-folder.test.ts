import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { audit, evaluate, rank } from "../../src/index.js";
import { cli } from "../cli.js";
import { fileWith, folderWith, jsonl, ROOT, readJsonl, semkg } from "../helpers.js";
import { endsAlike, pairFolder, pairRows } from "../measure/runner/fixtures.js";

const benchmark = pairFolder();
const read = (...path) => readFileSync(join(...path), "utf8");
const resultsIn = (out) => JSON.parse(read(out, "results.json"));
const namesOf = ({ methods }) => methods.map(({ name }) => name);
const run = (out, methods, options = {}) => evaluate({ benchmark, out, methods, resamples: 50, ...options });
const oracle = { name: "mine", score: endsAlike };

describe("a folder gathers methods", () => {
  it("and compares them as one run would, while each call returns its own", async () => {
    const out = folderWith();
    await run(out, [oracle]);
    expect(namesOf(await run(out, ["bleu"], { by: ["topic"] }))).toEqual(["bleu"]);
    const together = await run(undefined, [oracle, "bleu"]);
    expect(namesOf(resultsIn(out))).toEqual(["mine", "bleu"]);
    expect(resultsIn(out)).toMatchObject({ comparisons: together.comparisons, findings: together.findings });
    for (const report of ["report.md", "report.html"]) expect(read(out, report)).toMatch(/mine.*bleu/s);
  });

  it("measuring earlier ones again from their scores if the draws differ", async () => {
    const out = folderWith();
    const score = vi.fn(({ sentence2 }) => (sentence2.length % 7) / 7);
    await run(out, [{ name: "paid", score }]);
    await run(out, ["bleu"], { seed: 2, resamples: 30 });
    expect(score).toHaveBeenCalledTimes(48);
    const together = await run(undefined, [{ name: "paid", score }, "bleu"], { seed: 2, resamples: 30 });
    expect(resultsIn(out).methods).toEqual(JSON.parse(JSON.stringify(together.methods)));
  });

  it("but not if the pairs were renumbered since", async () => {
    const out = folderWith();
    await run(out, [oracle]);
    const renumbered = (split) =>
      pairRows(split).map((row, at, all) => ({ ...row, id: all[(at + 1) % all.length].id }));
    await run(out, ["bleu"], { seed: 2, benchmark: pairFolder(renumbered("val"), renumbered("test")) });
    expect(namesOf(resultsIn(out))).toEqual(["bleu"]);
    expect(existsSync(join(out, "scores/mine.jsonl.bak"))).toBe(true);
  });

  it("and by the new values of a column that was edited", async () => {
    const [out, apart] = [folderWith(), folderWith()];
    const edited = pairFolder(
      undefined,
      pairRows("test").map((row, at) => ({ ...row, topic: at < 8 ? "birds" : "fish" })),
    );
    for (const folder of [out, apart]) await run(folder, ["chrf"], { by: ["topic"] });
    await run(out, ["bleu"], { by: ["topic"], benchmark: edited });
    const fresh = await run(undefined, ["chrf"], { by: ["topic"], benchmark: edited });
    expect(resultsIn(out).methods[0].breakdowns).toEqual(JSON.parse(JSON.stringify(fresh.methods[0].breakdowns)));
    expect((await cli(["report", out, apart, "--out", apart])).status).toBe(0);
    expect(read(apart, "report.md")).toContain("The figures by topic are left out");
    expect((await run(out, ["length"], { seed: 2 })).warnings[0]).toContain("without its figures by topic");
  });

  it("for rankings too, and into the results of the first release", async () => {
    const out = folderWith();
    cpSync(join(ROOT, "test/fixtures/release/runs"), out, { recursive: true });
    const before = JSON.parse(read(out, "ranking.json"));
    const { seed, resamples } = before;
    await rank({ benchmark: join(ROOT, "test/fixtures/release/ranking"), methods: ["chrf"], seed, resamples, out });
    expect(namesOf(JSON.parse(read(out, "ranking.json")))).toEqual([...namesOf(before), "chrf"]);
  });

  it("from two runs at once", async () => {
    const out = folderWith();
    await Promise.all([run(out, ["bleu", "chrf"]), run(out, ["jaccard", "length"])]);
    expect(namesOf(resultsIn(out)).sort()).toEqual(["bleu", "chrf", "jaccard", "length"]);
  });

  it("and sets aside those of other data", async () => {
    const out = folderWith();
    await run(out, [oracle]);
    const [results, scores] = [read(out, "results.json"), read(out, "scores/mine.jsonl")];
    const { warnings } = await run(out, ["bleu"], { benchmark: pairFolder(pairRows("other")) });
    expect(namesOf(resultsIn(out))).toEqual(["bleu"]);
    expect([read(out, "results.json.bak"), read(out, "scores/mine.jsonl.bak")]).toEqual([results, scores]);
    expect(warnings[0]).toContain("results of mine that cannot be compared");
  });
});

describe("a rerun", () => {
  it.each([
    ["a misspelt program", { program: "semkg-no-such-command" }],
    ["a few missing scores", { score: (pair) => (pair.sentence1.includes("test1 ") ? null : 0.5) }],
  ])("with %s leaves the complete result", async (_, failing) => {
    const out = folderWith();
    await run(out, [oracle]);
    const before = [read(out, "results.json"), read(out, "scores/mine.jsonl")];
    const rerun = await run(out, [{ name: "mine", ...failing }]);
    expect(rerun).toMatchObject({ complete: false, warnings: [expect.stringContaining("keeps its earlier result")] });
    expect([read(out, "results.json"), read(out, "scores/mine.jsonl")]).toEqual(before);
  });

  it("that scores nothing leaves the results on other data too", async () => {
    const out = folderWith();
    await run(out, [oracle]);
    await run(out, [{ name: "broken", score: () => null }], { benchmark: pairFolder(pairRows("other")) });
    expect(namesOf(resultsIn(out))).toEqual(["mine"]);
  });

  it("of an audit with a failing method leaves the complete one", async () => {
    const out = folderWith();
    const leaky = pairFolder(undefined, [...pairRows("val").slice(0, 12), ...pairRows("test").slice(12)]);
    await audit({ benchmark: leaky, out, methods: [oracle] });
    const before = read(out, "audit.json");
    const { warnings } = await audit({ benchmark: leaky, out, methods: [{ name: "mine", score: () => null }] });
    expect([warnings.at(-1), read(out, "audit.json")]).toEqual([expect.stringContaining("earlier audit"), before]);
  });

  it("with the same signature keeps the earlier scores only if they differ", async () => {
    const out = folderWith();
    let answer = 1;
    const method = { name: "mine", score: () => answer };
    for (answer of [1, 1, 0]) await run(out, [method]);
    expect(readdirSync(join(out, "scores"))).toEqual(["mine.jsonl", "mine.jsonl.bak"]);
    expect(readJsonl(join(out, "scores/mine.jsonl.bak"))[0].score).toBe(1);
  });

  it("replaces its own earlier result, and keeps the scores of a namesake with other settings", async () => {
    const out = folderWith();
    await run(out, [{ name: "mine", score: () => null }]);
    await run(out, [oracle]);
    expect([readdirSync(join(out, "scores")), resultsIn(out).complete]).toEqual([["mine.jsonl"], true]);
    await run(out, [{ name: "mine", version: "2", score: () => 0.5 }]);
    expect(readJsonl(join(out, "scores/mine.jsonl.bak"))[1].score).toBe(1);
    expect(resultsIn(out).methods).toMatchObject([{ auc: 0.5 }]);
  });
});

describe("a file that semkg did not write is set aside", () => {
  it.each(["scores/bleu.jsonl", "results.json", "report.md"])("by evaluate: %s", async (name) => {
    const out = folderWith({ [name]: "mine" });
    expect((await run(out, ["bleu"])).warnings).toEqual([expect.stringContaining(`${name}.bak`)]);
    expect(read(out, `${name}.bak`)).toBe("mine");
  });

  it("also where it took the place of semkg's", async () => {
    const out = folderWith();
    await run(out, ["bleu"]);
    writeFileSync(join(out, "scores/bleu.jsonl"), "mine");
    await run(out, ["bleu"]);
    expect(read(out, "scores/bleu.jsonl.bak")).toBe("mine");
  });

  it("by the audit, which replaces its own", async () => {
    const out = folderWith({ "affected.jsonl": "mine" });
    const leaky = pairFolder(pairRows("same"), pairRows("same"));
    for (const each of [leaky, leaky, benchmark]) await audit({ benchmark: each, out });
    expect(readdirSync(out).filter((name) => name.includes(".bak"))).toEqual(["affected.jsonl.bak"]);
  });

  it("by init", async () => {
    const cwd = folderWith({ "config.schema.json": "mine" });
    expect((await cli(["init", "biology"], { cwd })).status).toBe(0);
    expect(read(cwd, "config.schema.json.bak")).toBe("mine");
  });
});

describe("a folder that cannot take the results is refused before any pair is scored", () => {
  const refusal = async (out) => {
    const score = vi.fn(() => 0.5);
    const error = await run(out, [{ name: "paid", score }]).catch((thrown) => thrown);
    expect(score).not.toHaveBeenCalled();
    return error.message;
  };

  it.each([
    [{ scores: "" }, ".", /scores is a file/],
    [{ "audit.json": '{"formatVersion": 1, "tool": "semkg", "ki' }, ".", /audit\.json.*Move it away/s],
    [{ "report.html/inside": "" }, ".", /this is a folder/],
    [{ file: "" }, "file/out", /is a file/],
  ])("%j", async (files, below, message) => {
    expect(await refusal(join(folderWith(files), below))).toMatch(message);
  });

  // Root may write anywhere.
  it.skipIf(process.getuid?.() === 0)("a read-only one", async () => {
    const out = folderWith();
    chmodSync(out, 0o555);
    expect(await refusal(join(out, "new"))).toContain("permission denied");
  });
});

it.each([1, 2])("an interruption costs only the method in hand, with %i threads", async (workers) => {
  const [out, interruption] = [folderWith(), new AbortController()];
  const interrupting = { name: "slow", score: () => new Promise(() => interruption.abort(new Error("enough"))) };
  await expect(run(out, [oracle, "bleu", interrupting], { workers, signal: interruption.signal })).rejects.toThrow(
    "enough",
  );
  expect(namesOf(resultsIn(out))).toEqual(["mine", "bleu"]);
  expect([readJsonl(join(out, "scores/mine.jsonl")).length, existsSync(join(out, "scores/slow.jsonl"))]).toEqual([
    48,
    false,
  ]);
  expect((await cli(["report", out])).status).toBe(0);
});

it("a full disk costs only the method in hand", () => {
  const out = folderWith();
  const stub = `const fs = require("node:fs"); const open = fs.openSync;
    fs.openSync = (path, ...rest) => {
      if (String(path).endsWith("chrf.jsonl")) throw Object.assign(new Error("full"), { code: "ENOSPC" });
      return open(path, ...rest);
    };
    require("node:module").syncBuiltinESMExports();`;
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(fileWith("stub.cjs", stub))}` };
  const { status, stderr } = semkg(["evaluate", benchmark, "--method", "bleu,chrf", "--out", out], { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("the disk is full")]);
  expect(namesOf(resultsIn(out))).toEqual(["bleu"]);
});

it("keeps escape bytes in a user's columns out of the reports", async () => {
  const rows = (split) =>
    jsonl(
      pairRows(split).map((row) => ({
        ...row,
        topic: `\u001b[31m${row.topic}\u009b`,
        sentence1: `\u0007${row.sentence1}`,
      })),
    );
  const out = folderWith({ "val.jsonl": rows("val"), "test.jsonl": rows("test") });
  await run(out, ["length"], { benchmark: out, by: ["topic"] });
  for (const report of ["report.md", "report.html"]) {
    expect(read(out, report)).toContain("31mbirds");
    expect(read(out, report)).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
});
