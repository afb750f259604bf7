import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rank } from "../../../src/index.js";
import { meanAveragePrecision, measureQuery } from "../../../src/stats/ranking.js";
import { fileWith, tsv } from "../../helpers.js";

const reference = JSON.parse(readFileSync(new URL("trec-eval.json", import.meta.url), "utf8"));
const linesOf = (table, cells) =>
  tsv(
    Object.entries(table).flatMap(([query, row]) => Object.entries(row).map(([id, value]) => cells(query, id, value))),
  );
const candidates = (relevance, scores) =>
  relevance.map((grade, at) => ({ relevance: grade, score: scores[at], id: `c${at}` }));
const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

test.each(reference.runs)("trec agrees with trec_eval on a run that is $name", async ({ scores, expected }) => {
  const qrels = fileWith(
    "test.qrels",
    linesOf(reference.qrels, (query, id, grade) => [query, 0, id, grade]),
  );
  const run = fileWith(
    "run",
    linesOf(scores, (query, id, score) => [query, "Q0", id, 1, score, "tag"]),
  );
  const { convention, complete, methods } = await rank({
    test: qrels,
    methods: [{ name: "run", scores: run }],
    resamples: 20,
  });
  expect({ convention, complete }).toEqual({ convention: "trec", complete: true });
  const [{ map, mrr, ndcg, precision }] = methods;
  for (const [measure, value] of Object.entries({ map, recip_rank: mrr, ndcg_cut_10: ndcg, P_5: precision[5] }))
    expect(value, measure).toBeCloseTo(100 * expected[measure], 9);
});

test.each([[[1, 0, 0]], [[0, 1, 0]], [[0, 0, 1]]])(
  "three tied candidates with relevance %j give 11/18",
  (relevance) => {
    expect(measureQuery(candidates(relevance, [1, 1, 1]), "standard")).toMatchObject({
      averagePrecision: expect.closeTo(11 / 18, 12),
      hasTies: true,
    });
  },
);

test("standard gives the mean over all orders of tied candidates, in every measure", () => {
  const tied = candidates([0, 2, 0, 1, 1, 0], [3, 2, 2, 2, 1, 1]);
  const valuesOf = (list) => {
    const { averagePrecision, reciprocalRank, ndcg, precisions } = measureQuery(list, "standard");
    return [averagePrecision, reciprocalRank, ndcg, ...precisions];
  };
  const all = orders(tied).map((order) => valuesOf(order.map((one, at) => ({ ...one, score: one.score + at / 100 }))));
  for (const [at, value] of valuesOf(tied).entries())
    expect(value).toBeCloseTo(all.reduce((total, values) => total + values[at], 0) / all.length, 10);
});

test.each([
  ["standard", 50],
  ["semeval", 25],
  ["trec", 25],
])("a query with nothing relevant, by %s", (convention, map) => {
  expect(meanAveragePrecision([2, 1, 2, 1], { queryIds: [..."aabb"], relevance: [0, 1, 0, 0] }, convention)).toBe(map);
});

test("semeval counts the top 10 alone, and breaks ties by file order", () => {
  const list = candidates([0, 1, ...Array(8).fill(0), 1], Array(11).fill(0));
  expect(measureQuery(list, "semeval").averagePrecision).toBe(0.5);
});
