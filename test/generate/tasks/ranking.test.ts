import { beforeAll, describe, expect, it } from "vitest";
import { built, fileWith, tsv } from "../../helpers.js";

const key = (facts) =>
  facts
    .map(({ head, relation, tail, negated }) => [head, relation, tail, negated].join("|"))
    .sort()
    .join();
const wordSets = new Map();
const words = (text) => wordSets.get(text) ?? wordSets.set(text, new Set(text.toLowerCase().match(/\w+/g))).get(text);
const overlap = (a, b) => [...a].filter((word) => b.has(word)).length / new Set([...a, ...b]).size;

describe("a ranking benchmark", () => {
  let made = {};
  let queries = [];
  beforeAll(async () => {
    made = await built({ graph: "finance", task: "ranking", pairs: 3000, audit: true });
    queries = made.groups.map((group) => ({
      ...group,
      rows: made.pairs.filter(({ query_id }) => query_id === group.group),
    }));
  });

  it("has ten distinct candidates per query, relevant exactly where they tell its graph", () => {
    expect(queries).toHaveLength(300);
    for (const { rows, original, candidates } of queries) {
      expect(new Set([rows[0].query, ...rows.map(({ candidate }) => candidate)]).size).toBe(11);
      expect(rows.map(({ relevance }) => relevance)).toEqual(
        candidates.map((facts) => Number(key(facts) === key(original))),
      );
      for (const [at, { candidate }] of rows.entries())
        for (const { head } of candidates[at]) expect(candidate.toLowerCase()).toContain(head.toLowerCase());
    }
    expect(new Set(queries.map(({ rows }) => rows.filter(({ relevance }) => relevance).length))).toEqual(
      new Set([1, 2, 3, 4]),
    );
    // Money and counts have no other unit, so three of the four edits of values apply.
    expect(new Set(made.pairs.map(({ perturbation }) => perturbation)).size).toBe(8 + 3 + 3);
  });

  it("holds its entities out, and passes the audit", () => {
    const [val, test] = ["val", "test"].map(
      (name) =>
        new Set(
          queries
            .filter(({ split }) => split === name)
            .flatMap(({ candidates }) =>
              candidates.flat().flatMap(({ head, tail, kind }) => (kind === "entity" ? [head, tail] : [head])),
            ),
        ),
    );
    expect([...val].filter((name) => test.has(name))).toEqual([]);
    expect(made.audit.findings.filter(({ verdict }) => verdict === "fail")).toEqual([]);
    expect(made.audit.findings.map(({ check }) => check)).toEqual(
      expect.arrayContaining(["position", "typicality", "shared-query", "shared-entity"]),
    );
  });

  it.each([
    ["position", ({ rank }) => rank],
    ["length", ({ candidate }) => candidate.length],
    ["nearness to the query's length", ({ query, candidate }) => -Math.abs(query.length - candidate.length)],
    [
      "typicality",
      ({ candidate }, rows) => rows.reduce((total, row) => total + overlap(words(candidate), words(row.candidate)), 0),
    ],
  ])("is not given away by %s", (_, score) => {
    const wins = queries.map(({ rows }) => {
      const [right, wrong] = [1, 0].map((label) =>
        rows.filter(({ relevance }) => relevance === label).map((row) => score(row, rows)),
      );
      return (
        right.flatMap((a) => wrong.map((b) => (Math.sign(a - b) + 1) / 2)).reduce((a, b) => a + b) /
        (right.length * wrong.length)
      );
    });
    expect(Math.abs(wins.reduce((a, b) => a + b) / wins.length - 0.5)).toBeLessThan(0.04);
  });

  it("depends on the seed alone", async () => {
    const hashes = async (seed) =>
      (await built({ graph: "general", task: "ranking", pairs: 60, seed })).manifest.files["test.jsonl"];
    const [first, again, other] = [await hashes(1), await hashes(1), await hashes(2)];
    expect([again === first, other === first]).toEqual([true, false]);
  });
});

it("matches the overlap of names in a script without blanks, letter by letter too", async () => {
  const name = (n) => String.fromCodePoint(0x4e00 + 3 * n, 0x4e01 + 3 * n, 0x4e02 + 3 * n);
  const rows = [...Array(120).keys()].flatMap((n) =>
    [
      ["supplies", 1],
      ["owns", 7],
      ["located in", 13],
    ].map(([relation, step]) => [name(n), relation, name((n + step) % 120)]),
  );
  const { audit, pairs } = await built({
    graph: fileWith("g.tsv", tsv(rows)),
    surface: "matched",
    pairs: 400,
    audit: true,
  });
  expect(audit.passed).toBe(true);
  const tokens = (text) => new Set(text.toLowerCase().match(/[a-z]+|\p{Script=Han}/gu));
  const gaps = new Map();
  for (const { group, sentence1, sentence2, label } of pairs) {
    const [a, b] = [tokens(sentence1), tokens(sentence2)];
    const overlap = [...a].filter((token) => b.has(token)).length / new Set([...a, ...b]).size;
    gaps.set(group, (gaps.get(group) ?? 0) + (label ? overlap : -overlap) / 2);
  }
  expect(Math.max(...[...gaps.values()].map(Math.abs))).toBeLessThan(0.0081);
});

it("does not fail a handful of queries for what chance can do", async () => {
  const failed = [];
  for (let seed = 1; seed <= 12; seed++) {
    const { audit } = await built({ graph: "general", task: "ranking", pairs: 60, seed, audit: true });
    if (!audit.passed) failed.push(seed);
  }
  // One sound audit in twenty may fail by chance.
  expect(failed.length).toBeLessThanOrEqual(2);
});
