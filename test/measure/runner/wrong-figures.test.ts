import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { audit, evaluate, rank, readGraph, splitDataset } from "../../../src/index.js";
import { cli } from "../../cli.js";
import { fileWith, folderWith, jsonl } from "../../helpers.js";
import { endsAlike, pairFolder, pairRows } from "./fixtures.js";

describe("ids of 19 digits", () => {
  const ids = ["1234567890123456789", "1234567890123456790"];
  const lines = ids.flatMap((id) =>
    [0, 1].map(
      (grade) =>
        `{"query_id": ${id}, "query": "q ${id}", "candidate_id": ${id}${grade}, "candidate": "c 1.5e3", "relevance": ${grade}}`,
    ),
  );

  it.each([
    ["test.jsonl", lines.join("\n")],
    ["test.json", `[${lines.join(",\n")}]`],
  ])("keep queries apart in %s", async (name, content) => {
    expect((await rank({ test: fileWith(name, content), methods: ["bleu"] })).data.test.queries).toBe(2);
  });

  it("keep a graph's nodes apart", async () => {
    const nodes = ids.map((id, at) => `{"id": ${id}, "name": "Node ${"AB"[at]}"}`);
    const file = fileWith(
      "g.json",
      `{"nodes": [${nodes}], "links": [{"source": ${ids[0]}, "target": ${ids[1]}, "type": "likes"}]}`,
    );
    expect((await readGraph(file)).graph.mapNodes((_, { id }) => id).sort()).toEqual(ids);
  });
});

describe("the label -1", () => {
  const relabelled = (label) =>
    pairFolder(
      ...["val", "test"].map((split) =>
        pairRows(split).map((row, at) => ({ ...row, id: undefined, label: label(row, at) })),
      ),
    );
  // Every third similar pair has no gold label, and an oracle would be marked wrong on it.
  const partly = (scale) => relabelled(({ label }, at) => (at % 6 === 1 ? -1 : scale * label));
  const oracle = [{ name: "oracle", score: endsAlike }];

  it.each([
    [1, undefined],
    [4, 3],
  ])("is left out and counted, where similar is %i", async (scale, labelCutoff) => {
    const { methods, warnings } = await evaluate({ benchmark: partly(scale), labelCutoff, methods: oracle });
    expect(methods[0]).toMatchObject({ f1: 1, accuracy: 1, total: 20 });
    expect(warnings[1]).toMatch(/test\.jsonl: 4 pairs with the label -1/);
  });

  it("leaves the other rows their numbers in a score file", async () => {
    const rows = ["val", "test"].flatMap((split) =>
      pairRows(split).map(({ label }, at) => ({ id: `${split}-${at + 1}`, score: label })),
    );
    const methods = [{ name: "file", scores: fileWith("s.jsonl", jsonl(rows)) }];
    expect((await evaluate({ benchmark: partly(1), methods })).methods[0].accuracy).toBe(1);
  });

  it.each([
    ["-1 and 1", ({ label }) => 2 * label - 1],
    ["-2 to 2", ({ label }, at) => (label ? 2 : [-2, -1, 0][at % 3])],
  ])("is a grade among labels of %s", async (_, label) => {
    const { methods } = await evaluate({ benchmark: relabelled(label), labelCutoff: 1, methods: oracle });
    expect(methods[0]).toMatchObject({ f1: 1, total: 24 });
  });

  it("is refused if no pair has another", async () => {
    await expect(evaluate({ benchmark: relabelled(() => -1), labelCutoff: 1 })).rejects.toThrow("labels are withheld");
  });

  it("counts for neither class in the audit and in split", async () => {
    const { findings, cost } = await audit({ benchmark: partly(4), labelCutoff: 3, methods: oracle });
    expect(findings.find(({ check }) => check === "label-balance")).toMatchObject({ count: 12, total: 20 });
    expect(cost[0].leaked.pairs + cost[0].clean.pairs).toBe(20);
    const { labels } = await splitDataset({
      inputs: [partly(4)],
      labelCutoff: 3,
      accept: true,
      out: join(folderWith(), "s"),
    });
    expect(labels).toEqual({ 0: 0.6, 1: 0.4 });
  });
});

it("inverted verdicts get a warning, and right ones none", async () => {
  const methods = [
    { name: "right", score: endsAlike },
    { name: "inverted", score: (pair) => !endsAlike(pair) },
  ];
  expect((await evaluate({ benchmark: pairFolder(), methods })).methods.map(({ warnings }) => warnings)).toEqual([
    [],
    [expect.stringContaining("Check that true or 1 means similar")],
  ]);
});

describe("rank", () => {
  const queries = Array.from({ length: 12 }, (_, at) => `q${at}`);
  const qrels = (grades) =>
    fileWith("qrels", queries.flatMap((query) => grades.map((grade, at) => `${query} 0 d${at} ${grade}\n`)).join(""));
  const run = (name, scores) => ({
    name,
    scores: fileWith(
      "run",
      queries.flatMap((query) => scores.map((score, at) => `${query} Q0 d${at} ${at + 1} ${score} tag\n`)).join(""),
    ),
  });

  it("gives no figure for a random order if the qrels list only relevant documents", async () => {
    const { chance, findings, warnings, methods } = await rank({
      test: qrels([1]),
      methods: [run("mine", [0.5, 0.9, 0.1])],
    });
    expect([chance, methods[0].map]).toEqual([null, 50]);
    expect(findings.join()).not.toContain("random");
    expect(warnings).toEqual([expect.stringContaining("lists only relevant candidates")]);
  });

  it("warns of distances", async () => {
    const { methods } = await rank({
      test: qrels([1, 0, 0]),
      methods: [run("scores", [9, 5, 2]), run("distances", [2, 5, 9])],
    });
    expect(methods.map(({ warnings }) => warnings)).toEqual([[], [expect.stringContaining("If it gives a distance")]]);
  });
});

it.each([
  [["--judge-prompt", "a.hbs", "--judge-prompt", "b.hbs"], 2, "--judge-prompt was given twice"],
  [["--seed", "1", "--seed=2"], 2, "--seed was given twice"],
  [["--columns", "label=topic,label=label"], 2, '"label" is given a value twice'],
  [["--both-orders"], 0, "--both-orders has no effect without a judge"],
  [["--method", "tfidf", "--seed", "1", "--seed", "1"], 0, undefined],
])("the flags %j drop no value silently", async (flags, code, message) => {
  const { status, stderr } = await cli(["evaluate", pairFolder(), "--method", "jaccard", ...flags]);
  expect([status, stderr]).toEqual([
    code,
    message ? expect.stringContaining(message) : expect.not.stringContaining("--"),
  ]);
});
