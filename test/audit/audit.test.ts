import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { randomStream } from "../../src/base/random.js";
import { audit } from "../../src/index.js";
import { aucWithError } from "../../src/stats/auc-error.js";
import { sampleOf } from "../../src/stats/sample.js";
import { cli } from "../cli.js";
import { built, fileWith, folderWith, hasShared, jsonl, readJsonl, SHARED, tsv } from "../helpers.js";

const pairs = (rows) =>
  jsonl(rows.map(([sentence1, sentence2, label, more]) => ({ sentence1, sentence2, label, ...more })));
const auditOf = (val, test, options) =>
  audit({ benchmark: folderWith({ "val.jsonl": pairs(val), "test.jsonl": pairs(test) }), ...options });
const found = ({ findings }, check, splits) =>
  findings.find((finding) => finding.check === check && (!splits || finding.splits.join() === splits));
const failing = ({ findings }) => [
  ...new Set(findings.filter(({ verdict }) => verdict === "fail").map(({ check }) => check)),
];

function sentences(seed) {
  const random = randomStream(seed);
  return (length) => Array.from({ length }, () => Math.floor(random() * 36 ** 4).toString(36)).join(" ");
}

describe("pair files", () => {
  it("share a pair that is swapped and in another case, and both rows are named", async () => {
    const result = await auditOf(
      [
        ["Owls hunt.", "Voles hide.", 0],
        ["Tin melts.", "Tin liquefies.", 1],
      ],
      [["tin  liquefies.", "ｔin melts.", 1]],
    );
    expect(found(result, "shared-pair")).toMatchObject({
      count: 1,
      total: 1,
      verdict: "fail",
      examples: [{ line: 1, other: { line: 2 } }],
    });
  });

  it("do not match statements only for being short", async () => {
    const result = await auditOf(
      [["Tin melts", "Ash", 1]],
      [
        ["Owls hunt", "Elm", 0],
        ["Tin melts", "Oak", 0],
      ],
    );
    expect([
      found(result, "shared-statement").examples.map(({ line }) => line),
      found(result, "near-duplicate").count,
    ]).toEqual([[2], 0]);
  });

  it("have their repeats, conflicts, identical sides and blanks counted", async () => {
    const test = [
      ["a b", "c d", 1],
      ["c d", "a b", "false"],
      ["e f", "E f", 1],
      ["g", "", 0],
      ["a b", "c d", true],
    ];
    const result = await auditOf([["x", "", 1]], test);
    const counts = ["repeated-pair", "conflicting-labels", "identical-sides", "blank-statement"].map(
      (check) => found(result, check, "test").count,
    );
    expect(counts).toEqual([2, 1, 1, 1]);
    expect(failing(result)).toEqual(["conflicting-labels"]);
  });

  it("show imbalance, an empty stratum and drift as warnings, which a limit turns into failures", async () => {
    const words = sentences("drift");
    const rows = (count, length, label, domain) =>
      Array.from({ length: count }, () => [words(length), words(length), label, { domain }]);
    const splits = [[...rows(4, 4, 1, "a"), ...rows(4, 4, 0, "a")], rows(9, 20, 1, "b")];
    const warned = (await auditOf(...splits)).findings
      .filter(({ verdict }) => verdict === "warn")
      .map(({ check }) => check);
    expect(new Set(warned)).toEqual(new Set(["label-balance", "empty-stratum", "drift"]));
    expect(failing(await auditOf(...splits, { limits: { drift: 0.5 } }))).toEqual(["drift"]);
  });

  it("fail the length probe in the one stratum whose negatives are shorter", async () => {
    const words = sentences("length");
    const split = () =>
      Array.from({ length: 120 }, (_, n) => [
        words(12),
        words(n % 4 === 0 ? 5 : 12),
        n % 2,
        { domain: n % 4 < 2 ? "short" : "even" },
      ]);
    const { findings } = await auditOf(split(), split());
    const verdicts = Object.fromEntries(
      findings.filter(({ check }) => check === "length").map(({ stratum, verdict }) => [stratum, verdict]),
    );
    expect(verdicts).toMatchObject({ short: "fail", even: "pass" });
  });

  it("fail when one statement gives the label away", async () => {
    const words = sentences("cue");
    const split = () =>
      Array.from({ length: 200 }, (_, n) => [words(8), `${words(8)} ${n % 2 ? "surely" : "hardly"}`, n % 2]);
    expect(failing(await auditOf(split(), split()))).toEqual(["single-statement"]);
  });

  it.each([
    ["graded labels", (a, b, n) => [a, b, n * 0.7], /graded/],
    ["categories", (a, b, n) => [a, b, n % 2 ? "neutral" : "entailment"], /categories/],
    ["no labels", (a, b) => [a, b], /no labels/],
  ])("are audited with %s and no header", async (_, row, warning) => {
    const words = sentences("bare");
    const texts = Array.from({ length: 16 }, () => `the ${words(5)}`);
    const file = (from) =>
      fileWith("split.tsv", tsv([0, 1, 2, 3, 4, 5].map((n) => row(texts[from + n], `a ${words(6)}`, n))));
    const result = await audit({ train: file(0), test: file(4) });
    expect(found(result, "shared-statement")).toMatchObject({ splits: ["train", "test"], count: 2, total: 6 });
    expect(result.warnings.join()).toMatch(warning);
  });

  it("of rankings share a query by its text or its id, but not by a counter", async () => {
    const words = sentences("rank");
    const file = (queries) =>
      fileWith(
        "r.jsonl",
        jsonl(
          queries.flatMap(([query_id, query]) =>
            [0, 2].map((relevance) => ({ query_id, query, candidate: words(6), relevance })),
          ),
        ),
      );
    const shared = async (val, test) => found(await audit({ val: file(val), test: file(test) }), "shared-query").count;
    expect(
      await shared(
        [
          ["k7", "alpha"],
          ["k9", "beta"],
        ],
        [
          ["k7", "gamma"],
          ["m1", "Beta"],
          ["m2", "delta"],
        ],
      ),
    ).toBe(4);
    expect(
      await shared(
        [
          [1, "a"],
          [2, "b"],
          [3, "c"],
        ],
        [
          [1, "d"],
          [2, "e"],
          [3, "f"],
        ],
      ),
    ).toBe(0);
  });

  it("have the cost of their leakage measured", async () => {
    const val = [
      ["one", "two", 1],
      ["three", "four", 0],
    ];
    const test = [
      ["one", "five", 1],
      ["three", "six", 0],
      ["seven", "eight", 1],
      ["nine", "ten", 0],
      ["eleven", "twelve", 1],
    ];
    const memoriser = { name: "memory", score: ({ sentence1 }) => ["one", "seven", "nine"].includes(sentence1) };
    const { cost } = await auditOf(val, test, { methods: [memoriser] });
    expect(cost).toMatchObject([
      { method: "memory", leaked: { pairs: 2, f1: 1 }, clean: { pairs: 3, f1: 0.5, alwaysSimilar: 0.8 } },
    ]);
  });
});

describe("a leak planted in a clean benchmark", () => {
  let clean = "";
  beforeAll(async () => {
    clean = (await built({ graph: "biology", pairs: 400, holdout: "entity" })).out;
  });

  /** Changes a copy, and returns the test lines that each check names. */
  async function plant(change, options) {
    const folder = folderWith();
    cpSync(clean, folder, { recursive: true });
    const [val, test, groups] = ["val", "test", "groups"].map((name) => readJsonl(join(folder, `${name}.jsonl`)));
    const groupOf = (row) => groups.find(({ group }) => group === row.group);
    change({ val, test, from: groupOf(val[0]), to: groupOf(test[8]) });
    for (const [name, rows] of Object.entries({ test, groups }))
      writeFileSync(join(folder, `${name}.jsonl`), jsonl(rows));
    const result = await audit({ benchmark: folder, out: folder, ...options });
    const affected = readJsonl(join(folder, "affected.jsonl"));
    return { result, linesOf: (name) => affected.filter(({ check }) => check === name).map(({ line }) => line) };
  }

  const fact = (head, relation, tail) => ({ head, relation, tail, negated: false });
  const GROUP = [9, 10, 11, 12];

  it.each([
    [
      "shared-pair",
      [9],
      ({ val, test }) => Object.assign(test[8], { sentence1: val[3].sentence2, sentence2: val[3].sentence1 }),
    ],
    ["shared-statement", [9], ({ val, test }) => Object.assign(test[8], { sentence2: val[3].sentence1.toUpperCase() })],
    ["near-duplicate", [9], ({ val, test }) => Object.assign(test[8], { sentence1: `Indeed, ${val[3].sentence1}` })],
    ["shared-group", [9], ({ val, test }) => Object.assign(test[8], { group: val[0].group })],
    ["shared-subgraph", GROUP, ({ from, to }) => Object.assign(to, { perturbed: from.original.toReversed() })],
    ["shared-fact", GROUP, ({ from, to }) => to.perturbed.push({ ...from.original[0], negated: true })],
    [
      "shared-entity",
      GROUP,
      ({ from, to }) => to.original.push(fact("Newcomer", "eats", from.original[0].head.toUpperCase())),
    ],
    ["provenance", [9], ({ test }) => Object.assign(test[8], { label: 1 - test[8].label })],
  ])("%s is found at its rows", async (check, lines, change) => {
    const { result, linesOf } = await plant(change);
    expect(linesOf(check)).toEqual(lines);
    expect(failing(result)).toEqual(expect.arrayContaining(["file-hash", check]));
  });

  it.each([
    ["a symmetric twin", "competes with", "competes with", GROUP],
    ["an inverse", "preys on", "preyed upon by", GROUP],
    ["not a directed fact turned round", "preys on", "preys on", []],
  ])("shared-fact takes in %s", async (_, relation, twin, lines) => {
    const { linesOf } = await plant(({ from, to }) => {
      from.original.push(fact("Aa", relation, "Bb"));
      to.original.push(fact("Bb", twin, "Aa"));
    });
    expect([linesOf("shared-fact"), linesOf("shared-entity-pair")]).toEqual([lines, GROUP]);
  });

  it("is judged by the declared hold-out", async () => {
    const { result } = await plant(({ from, to }) => to.original.push(fact("New", "eats", from.original[0].head)), {
      holdout: "triple",
    });
    expect(found(result, "shared-entity")).toMatchObject({ count: 4, verdict: "info" });
    const weak = await built({ graph: "biology", pairs: 400, holdout: "triple" });
    expect(failing(await audit({ benchmark: weak.out, holdout: "entity" }))).toEqual(["shared-entity"]);
  });
});

describe("the command", () => {
  it("ends a build, unless told not to", async () => {
    const build = async (...flags) =>
      (await cli(["build", "general", "--pairs", "80", "--out", join(folderWith(), "b"), ...flags])).stdout;
    expect(await build()).toMatch(/\nAudit passed[^\n]*\n$/);
    expect(await build("--no-audit")).not.toContain("Audit");
  });

  it("exits 1 on a failure and 0 within a wider limit, and writes text as text", async () => {
    const hostile = "</p><img src=x onerror=alert(1)> melts";
    const folder = folderWith({
      "val.jsonl": pairs([[hostile, "b", 1]]),
      "test.jsonl": pairs([
        [hostile, "c", 1],
        ["d", "e", 0],
      ]),
    });
    const run = await cli(["audit", folder, "--out", folder]);
    expect([run.status, run.stdout]).toEqual([
      1,
      expect.stringMatching(/test.jsonl, line 1.*\n.*val.jsonl, line 1.*semkg split/s),
    ]);
    expect(readFileSync(join(folder, "report.html"), "utf8")).toContain("&#60;img src=x");
    expect(JSON.parse((await cli(["audit", folder, "--limit", "shared-statement=50%", "--json"])).stdout).passed).toBe(
      true,
    );
    expect(await cli(["audit", folder, "--limit", "shared-statment=1"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Did you mean"),
    });
  });
});

it("gives AUC the standard error of DeLong's placements, and the same for rows copied within their groups", () => {
  // Placements: positives 1, 5/6 and 2/3; negatives 1/2, 1 and 1. The AUC is 5/6 and the variance 1/162 + 1/54.
  const [scores, labels] = [
    [0.9, 0.6, 0.5, 0.6, 0.2, 0.1],
    [1, 1, 1, 0, 0, 0],
  ];
  const expected = { auc: expect.closeTo(5 / 6, 12), error: expect.closeTo(Math.sqrt(1 / 162 + 1 / 54), 12) };
  expect(aucWithError(sampleOf(scores, labels))).toMatchObject(expected);
  expect(
    aucWithError(sampleOf([...scores, ...scores], [...labels, ...labels], [...scores.keys(), ...scores.keys()])),
  ).toMatchObject(expected);
});

describe.skipIf(!hasShared)("published data", () => {
  const data = (path) => join(SHARED, "data", path);

  it.each([
    ["pairs/mrpc", 267, 1725],
    ["pairs/paws-wiki", 0, 8000],
  ])("%s shares statements in %i of %i test pairs", async (path, count, total) => {
    const result = await audit({ benchmark: data(path) });
    expect([found(result, "shared-statement"), found(result, "shared-pair")]).toMatchObject([
      { count, total },
      { count: 0 },
    ]);
  });

  it.each(["codex", "findkg", "globi", "oregano"])("Semantic-KG's %s pairs have a length shortcut", async (domain) => {
    const [val, test] = ["val", "test"].map((split) => data(`pairs/semantic-kg/${domain}.${split}.jsonl`));
    expect(failing(await audit({ val, test }))).toContain("length");
  });

  it("SemEval's XML is audited as it is", async () => {
    const [val, test] = ["dev", "test"].map((split) =>
      data(`ranking/semeval/xml/SemEval2016-Task3-CQA-QL-${split}.xml.gz`),
    );
    expect(found(await audit({ val, test }), "shared-query")).toMatchObject({ count: 0, total: 700 });
  });
});
