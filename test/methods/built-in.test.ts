import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEXICAL_METHODS, methodNamed } from "../../src/methods/index.js";
import { longestCommonSubsequence } from "../../src/methods/lexical/subsequence.js";
import { runMethod } from "../../src/methods/run.js";
import { reference } from "../measure/runner/fixtures.js";

const textsOf = (pairs) => ({ sentence1: pairs.map(([first]) => first), sentence2: pairs.map(([, second]) => second) });
const run = (method, pairs, corpus = ["Tin melts.", "Zinc binds tin."]) =>
  runMethod(method, textsOf(pairs), { seed: "1", corpus: () => corpus });
const scoreOf = async (name, first, second, corpus?) =>
  (await run(await methodNamed(name), [[first, second]], corpus)).scores[0];
const AWKWARD = reference.texts.map(({ sentence1, sentence2 }) => [sentence1, sentence2]);

describe.each(LEXICAL_METHODS)("$name", (method) => {
  test.each([
    "zinc binds",
    "It is not.",
    "Железо связывает гем",
    "铁结合血红素",
    "लोहा हीम से जुड़ता है",
    "เหล็กจับกับฮีม",
    "constructor __proto__",
  ])("gives 1 for %s against itself", async (text) => {
    expect((await run(method, [[text, text]])).scores[0]).toBe(1);
  });

  test.each([
    ["Tin melts early.", "Owls hunt voles at night."],
    ["Железо связывает гем", "Совы ловят мышей по ночам"],
    ["铁结合血红素", "猫头鹰在夜间捕食田鼠"],
  ])("tells %s from %s", async (first, second) => {
    expect((await run(method, [[first, second]])).scores[0]).toBeLessThan(0.9);
  });

  test("gives blank statements 0, and counts them", async () => {
    const { scores, warnings } = await run(method, [
      ["", "tin"],
      ["tin melts", "tin melts"],
      [" ", " "],
    ]);
    expect([...scores]).toEqual([0, 1, 0]);
    expect(warnings).toEqual([{ kind: "blank", count: 2 }]);
  });

  test("stays within 0 and 1, whatever the order and the batch", async () => {
    const scores = [...(await run(method, AWKWARD)).scores];
    expect(scores.filter((score) => !(score >= 0 && score <= 1))).toEqual([]);
    expect([...(await run(method, AWKWARD.toReversed())).scores].reverse()).toEqual(scores);
    for (const [at, pair] of AWKWARD.entries()) expect((await run(method, [pair])).scores[0]).toBe(scores[at]);
  });
});

test.each(["rouge-1", "rouge-2", "rouge-l", "bleu", "chrf"])("%s equals rouge-score or sacreBLEU", async (name) => {
  const rows = reference.texts.filter(({ scores }) => name in scores);
  const texts = textsOf(rows.map(({ sentence1, sentence2 }) => [sentence1, sentence2]));
  const { scores } = await (await methodNamed(name)).score(texts, {});
  expect(rows.length).toBeGreaterThan(20);
  for (const [at, row] of rows.entries()) expect(scores[at], row.sentence1).toBeCloseTo(row.scores[name], 12);
});

test("tfidf equals scikit-learn's", async () => {
  const { corpus, pairs } = reference.tfidf;
  for (const [first, second, cosine] of pairs)
    expect(await scoreOf("tfidf", first, second, corpus)).toBeCloseTo(cosine, 12);
});

test("bm25 follows Lucene's formula, over the query's score for itself", async () => {
  const idf = (documents) => Math.log(1 + (2 - documents + 0.5) / (documents + 0.5));
  const weight = (count, length) => count / (count + 1.2 * (0.25 + (0.75 * length) / 2.5));
  const expected = (idf(2) * weight(2, 3)) / ((idf(2) + idf(1)) * weight(1, 2));
  expect(await scoreOf("bm25", "tin melts", "tin, tin boils")).toBeCloseTo(expected, 12);
});

test.each([
  ["bleu", "iron", "zinc", 0],
  ["rouge-1", "IFN-α", "IFN-β", 0.5],
  ["rouge-2", "IFN-α", "IFN-β", 0],
  ["rouge-l", "IFN-α", "IFN-β", 0.5],
  ["rouge-1", "CAFÉ", "cafe\u0301", 1],
  ["rouge-1", "铁结合", "锌结合", 2 / 3],
  ["jaccard", "The owl hunts the vole", "An owl hunts", 2 / 5],
  ["content-words", "The owl hunts the vole", "An owl hunts", 2 / 3],
  ["length", "abc", "abcd", 0.75],
])("%s of %s and %s is %d", async (name, first, second, expected) => {
  expect(await scoreOf(name, first, second)).toBe(expected);
});

test("bleu counts the pairs that it cannot split into words", async () => {
  const { warnings } = await run(await methodNamed("bleu"), [
    ["iron", "铁结合"],
    ["tin", "tin"],
  ]);
  expect(warnings).toEqual([{ kind: "unspaced", count: 1 }]);
});

test("an unknown method is refused with the nearest name", async () => {
  await expect(methodNamed("rougel")).rejects.toThrow('Did you mean "rouge-l"?');
});

test("the bit-parallel subsequence equals the textbook table", () => {
  const sequence = fc.array(fc.nat(5), { maxLength: 130, size: "max" });
  const property = fc.property(sequence, sequence, (first, second) => {
    let above = new Array(second.length + 1).fill(0);
    for (const item of first) {
      const row = [0];
      for (const [at, other] of second.entries())
        row.push(item === other ? above[at] + 1 : Math.max(row[at], above[at + 1]));
      above = row;
    }
    expect(longestCommonSubsequence(Int32Array.from(first), Int32Array.from(second))).toBe(above.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
