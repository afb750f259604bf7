import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { rank } from "../../../src/index.js";
import { cli } from "../../cli.js";
import { fileWith, folderWith, jsonl, tsv } from "../../helpers.js";

const runFile = (rankings) =>
  fileWith(
    "run.txt",
    Object.entries(rankings)
      .flatMap(([query, ids]) => ids.map((id, at) => `${query} Q0 ${id} ${at + 1} ${ids.length - at} tag\n`))
      .join(""),
  );
const runOf = (rankings) => [{ name: "mine", scores: runFile(rankings) }];
const qrels = fileWith("test.qrels", "owl 0 barn 1\nfox 0 den 1\nfox 0 earth 1\n");

describe("a TREC run", () => {
  test("scores 0 for a query that it does not answer, and is warned of", async () => {
    const [result] = (await rank({ test: qrels, methods: runOf({ fox: ["den", "sea", "earth"] }) })).methods;
    expect(result.map).toBeCloseTo((100 * (0 + (1 + 2 / 3) / 2)) / 2);
    expect(result.warnings.join()).toMatch(/nothing for 1 query.*owl/);
  });

  test.each([0, 2])("may be JSON of scores by query, indented by %i", async (indent) => {
    const run = { owl: { sea: 0.9, barn: 0.4 }, fox: { earth: 2, den: 3 } };
    const methods = [{ name: "mine", scores: fileWith("run.json", JSON.stringify(run, null, indent)) }];
    expect((await rank({ test: qrels, methods })).methods[0].map).toBe(75);
  });

  test("is refused if it answers no query", async () => {
    await expect(rank({ test: qrels, methods: runOf({ eel: ["sea"] }) })).rejects.toThrow(/2 missing ids/);
  });

  test("keeps a document with its query's id, unless told to drop it", async () => {
    const methods = runOf({ owl: ["owl", "barn"], fox: ["den", "earth"] });
    const [kept] = (await rank({ test: qrels, methods })).methods;
    expect(kept.map).toBe(75);
    expect(kept.warnings.join()).toMatch(/1 query .* own id.*--ignore-identical-ids/);
    const flags = ["--test", qrels, "--scores", `mine=${methods[0].scores}`, "--ignore-identical-ids", "--json"];
    expect(JSON.parse((await cli(["rank", ...flags])).stdout).methods).toMatchObject([{ map: 100, warnings: [] }]);
  });

  test("has no accuracy merely because its judged documents score 1", async () => {
    const test = fileWith("test.qrels", "owl 0 barn 1\n");
    const { methods, chance } = await rank({ test, methods: runOf({ owl: ["sea", "barn"] }) });
    expect([methods[0].accuracy, chance]).toEqual([null, null]);
  });
});

describe("a BEIR folder", () => {
  const corpus = [
    { _id: "barn", title: "Owls roost", text: "In barns.", metadata: {} },
    { _id: "sea", title: "", text: "Eels cross oceans.", metadata: {} },
  ];
  function beirFolder(judgements) {
    const queries = [{ _id: "owl", text: "where owls roost", metadata: {} }];
    const folder = folderWith({ "corpus.jsonl": jsonl(corpus), "queries.jsonl": jsonl(queries) });
    mkdirSync(join(folder, "qrels"));
    const rows = Object.entries(judgements).map((judgement) => ["owl", ...judgement]);
    writeFileSync(join(folder, "qrels/test.tsv"), tsv([["query-id", "corpus-id", "score"], ...rows]));
    return folder;
  }

  test("scores a run by the trec convention, as do its qrels alone", async () => {
    const benchmark = beirFolder({ barn: 1 });
    for (const data of [{ benchmark }, { test: join(benchmark, "qrels/test.tsv") }])
      expect(await rank({ ...data, methods: runOf({ owl: ["sea", "barn"] }) })).toMatchObject({
        convention: "trec",
        methods: [{ map: 50 }],
        baselines: [],
      });
  });

  test("gives a method the titles and texts of the judged documents", async () => {
    const { methods, warnings } = await rank({ benchmark: beirFolder({ sea: 0, barn: 1 }), methods: ["jaccard"] });
    expect(methods[0].map).toBe(100);
    expect(warnings.join()).toContain("only each query's judged documents");
  });

  test.each([
    [{ barn: 1 }, /lists only relevant documents/],
    [{ barn: 1, moon: 0 }, /corpus.jsonl lacks 1 judged id: "moon"/],
  ])("refuses to rerank %j", async (judgements, message) => {
    await expect(rank({ benchmark: beirFolder(judgements), methods: ["jaccard"] })).rejects.toThrow(message);
  });
});
