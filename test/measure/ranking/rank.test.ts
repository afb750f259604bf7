import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildBenchmark, evaluate, exportBenchmark, rank, writeReport } from "../../../src/index.js";
import { cli } from "../../cli.js";
import { built, fileWith, folderWith, jsonl, readJsonl } from "../../helpers.js";

const CANDIDATES = [
  ["edge_reversal", 0, "mice hunt owls"],
  ["none", 1, "owls hunt mice"],
  ["neighbour", 0, ""],
];
const rowsOf = (split, count) =>
  Array.from({ length: count }, (_, query) =>
    CANDIDATES.map(([perturbation, relevance, candidate], at) => ({
      query_id: `${split}${query}`,
      query: `owls hunt mice ${split}`,
      candidate_id: `${split}${query}-${at}`,
      candidate,
      relevance,
      rank: at + 1,
      perturbation,
      domain: query % 2 ? "<odd>" : "even",
      size: query < 3 ? 10 : 9,
    })),
  ).flat();
const [valRows, testRows] = [rowsOf("v", 4), rowsOf("t", 12)];
const benchmark = folderWith({ "val.jsonl": jsonl(valRows), "test.jsonl": jsonl(testRows) });
const scoresOf = (rows) => rows.map(({ candidate_id, relevance }) => ({ id: candidate_id, score: 3 + relevance }));
const withScores = (rows, name = "mine") => ({ name, scores: fileWith("scores.jsonl", jsonl(rows)) });
const ranked = (methods, options = {}) => rank({ benchmark, methods, resamples: 50, ...options });

test("reports MAP, ties, domains and what outranks the right answer", async () => {
  const { methods, perfect, chance } = await ranked(["jaccard", "given"]);
  expect(methods).toMatchObject([
    {
      map: 75,
      tied: 100,
      domains: [
        { domain: "<odd>", queries: 6, map: 75 },
        { domain: "even", queries: 6, map: 75 },
      ],
      outranking: [
        { perturbation: "edge_reversal", comparisons: 12, wins: 50 },
        { perturbation: "neighbour", comparisons: 12, wins: 0 },
      ],
    },
    { map: 50, tied: 0 },
  ]);
  expect([perfect, chance]).toEqual([100, expect.closeTo(1100 / 18, 9)]);
});

test("accuracy comes from verdicts, else from validation alone, else is not available", async () => {
  const { methods } = await ranked([
    withScores(
      testRows.map(({ candidate_id }) => ({ id: candidate_id, score: 0.3, verdict: false })),
      "verdicts",
    ),
    withScores([...scoresOf(valRows), ...scoresOf(testRows)], "fitted"),
    withScores(
      [...scoresOf(valRows), ...scoresOf(testRows).map(({ id, score }) => ({ id, score: score + 1 }))],
      "shifted",
    ),
    withScores(scoresOf(testRows), "neither"),
  ]);
  expect(methods.map(({ accuracy }) => accuracy && Math.round(accuracy))).toEqual([67, 100, 33, null]);
  expect(methods.every(({ complete }) => complete)).toBe(true);
});

test("a method against its own copy has p = 1, and users' methods see only the texts", async () => {
  const keys = new Set();
  const score = (pair) => {
    for (const key of Object.keys(pair)) keys.add(key);
    return 0.5;
  };
  const { comparisons } = await ranked([
    { name: "a", scoreBatch: (pairs) => pairs.map(score) },
    { name: "b", scoreBatch: (pairs) => pairs.map(score) },
  ]);
  expect(comparisons.find(({ first, second }) => first === "a" && second === "b").p).toBe(1);
  expect([...keys].sort()).toEqual(["id", "sentence1", "sentence2"]);
});

test.each([
  [scoresOf(testRows).slice(0, -1), /1 missing id: "t11-2"/],
  [[...scoresOf(testRows), { id: "x", score: 1 }], /1 unknown id: "x"/],
  [[...scoresOf(testRows), { id: "t0-0", score: 1 }], /1 repeated id: "t0-0"/],
  [[...scoresOf(testRows), ...scoresOf(valRows).slice(1)], /1 missing id: "v0-0"/],
])("refuses a score file that does not fit (%#)", async (rows, message) => {
  await expect(ranked([withScores(rows)])).rejects.toThrow(message);
});

test("candidates that queries share need the query's id", async () => {
  const rows = testRows.map((row) => ({ ...row, candidate_id: `c${row.rank}` }));
  const options = { benchmark: undefined, test: fileWith("test.jsonl", jsonl(rows)) };
  await expect(ranked([withScores(scoresOf(rows))], options)).rejects.toThrow(/Add the column query_id/);
  const scores = scoresOf(rows).map((row, at) => ({ ...row, query_id: rows[at].query_id }));
  expect((await ranked([withScores(scores)], options)).methods[0].map).toBe(100);
});

test.each([
  ["q1 0 d1 1\nq1 0 d2 0\n", "bm25", /no text, so bm25 cannot rank it/],
  ["q1 0 d1 1\nq1 0 d2 0\n", "given", /no text, so given cannot rank it/],
  ["q1 0 d1 1\nq1 0 d1 0\n", "bm25", /line 2: query "q1" already has the candidate "d1"/],
  ["q1\td1\t1\t1\ttrue\nq1\td2\n", "given", /line 2: expected 5 cells/],
  ["q1 Q0 d1 1 0.5 tag\n", "given", /is a TREC run/],
  ["query,candidate,relevance\na b,c d,maybe\n", "bm25", /line 2: the relevance is "maybe"/],
  ["query,candidate,relevance\na b,c d,0\n", "bm25", /no candidate is relevant/],
  ["sentence1,sentence2,label\na b,c d,1\n", "bm25", /semkg evaluate/],
])("refuses %j for %s", async (content, method, message) => {
  await expect(rank({ test: fileWith("test.txt", content), methods: [method] })).rejects.toThrow(message);
});

test("saved scores read back, and saved runs share one report", async () => {
  const [first, second, out] = [folderWith(), folderWith(), folderWith()];
  const [saved] = (await ranked(["chrf"], { out: first })).methods;
  const again = await ranked([{ name: "again", scores: join(first, "ranking-scores/chrf.jsonl") }], { out: second });
  expect(again.methods[0]).toMatchObject({ map: saved.map, accuracy: saved.accuracy });
  await writeReport({ runs: [first, second], out });
  expect(readFileSync(join(out, "report.md"), "utf8")).toMatch(/\| chrf \| again \| 0\.00 /);
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain("&#60;odd&#62;");
});

test("semkg rank prints JSON, and exits with 1 if a candidate has no score", async () => {
  const { scores } = withScores(scoresOf(testRows).with(0, { id: "t0-0", score: null }));
  const { status, stdout } = await cli(["rank", benchmark, "--scores", `mine=${scores}`, "--json"]);
  expect(JSON.parse(stdout).methods).toMatchObject([{ name: "mine", map: 100, accuracy: null, scored: 35, total: 36 }]);
  expect(status).toBe(1);
});

describe("--by", () => {
  // The first three queries get their right answer first, and the other nine get it last of three.
  const scores = testRows.map(({ candidate_id: id, relevance, size }) => ({
    id,
    score: size === 10 ? relevance : -relevance,
  }));

  test("gives MAP for each value of a column, in the terminal and in the report", async () => {
    const out = folderWith();
    const { stdout } = await cli([
      "rank",
      benchmark,
      "--scores",
      `mine=${withScores(scores).scores}`,
      "--by",
      "size",
      "--out",
      out,
    ]);
    expect(stdout).toMatch(/MAP by size\n\n.*\n +9 +9 .*33\.33.*\n +10 +3 .*100\.00/);
    expect(readFileSync(join(out, "report.html"), "utf8")).toContain("MAP by size");
    expect(JSON.parse(readFileSync(join(out, "ranking.json"), "utf8")).methods[0].breakdowns).toMatchObject([
      {
        by: "size",
        strata: [
          { value: "9", queries: 9, map: expect.closeTo(100 / 3, 9) },
          { value: "10", queries: 3, map: 100 },
        ],
      },
    ]);
  });

  test.each([
    ["sizes", /Did you mean "size"/],
    ["perturbation", /the candidates of query "t0" differ in this column/],
  ])("refuses %s", async (column, message) => {
    await expect(ranked(["bleu"], { by: [column] })).rejects.toThrow(message);
  });
});

test("threads give the same figures", async () => {
  const run = (workers) => ranked(["given", "chrf", "bm25", withScores(scoresOf(testRows))], { by: ["size"], workers });
  expect(await run(2)).toEqual(await run(1));
});

test("--write-pairs gives rows without labels, which --scores takes back", async () => {
  const path = join(folderWith(), "pairs.jsonl");
  expect((await cli(["rank", benchmark, "--write-pairs", path])).stdout).toContain("Wrote 48 pairs");
  const pairs = readJsonl(path);
  expect(Object.keys(pairs[0])).toEqual(["split", "query_id", "id", "sentence1", "sentence2"]);
  const scores = pairs.map((pair) => ({ ...pair, score: Number(pair.sentence1.startsWith(`${pair.sentence2} `)) }));
  expect((await ranked([withScores(scores)])).methods).toMatchObject([{ map: 100, accuracy: 100, complete: true }]);
  const textless = await cli(["rank", "--test", fileWith("qrels", "q1 0 d1 1\n"), "--write-pairs", `${path}2`]);
  expect(textless).toMatchObject({ status: 2, stderr: expect.stringContaining("no text to score") });
});

describe("a built benchmark", () => {
  test("is refused by the other task's command", async () => {
    const { out } = await built({ graph: "biology", pairs: 16 });
    await expect(rank({ benchmark: out })).rejects.toThrow(/semkg evaluate/);
  });

  test("scores alike after every export", async () => {
    const source = join(folderWith(), "ranking");
    await buildBenchmark({ graph: "biology", task: "ranking", pairs: 200, out: source, audit: false });
    await expect(evaluate({ benchmark: source })).rejects.toThrow(/semkg rank/);
    const exported = async (format) =>
      (await exportBenchmark({ benchmark: source, format, out: join(folderWith(), "x") })).out;
    const maps = async (options) =>
      (await rank({ convention: "standard", resamples: 20, ...options })).methods.map(({ map }) => map);
    const [given, chrf] = await maps({ benchmark: source, methods: ["given", "chrf"] });
    const [semeval, trec, mteb] = await Promise.all(["semeval", "trec", "mteb-reranking"].map(exported));
    expect(await maps({ benchmark: semeval, methods: ["given", "chrf"] })).toEqual([given, chrf]);
    expect(await maps({ test: join(semeval, "test.xml.subtaskB.relevancy") })).toEqual([given]);
    const methods = [{ name: "run", scores: join(trec, "test.run") }];
    for (const test of [join(trec, "test.qrels"), join(mteb, "qrels-test.jsonl")])
      expect(await maps({ test, methods })).toEqual([given]);
    expect(readJsonl(join(mteb, "corpus-test.jsonl")).map(({ text }) => text)).toEqual(
      readJsonl(join(source, "test.jsonl")).map(({ candidate }) => candidate),
    );
  });
});
