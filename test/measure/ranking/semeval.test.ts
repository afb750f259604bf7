import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readRankingFile } from "../../../src/dataset/ranking-file.js";
import { rank } from "../../../src/index.js";
import { hasShared, SHARED } from "../../helpers.js";

const folder = join(SHARED, "data/ranking/semeval");
const xml = (split) => join(folder, `xml/SemEval2016-Task3-CQA-QL-${split}.xml.gz`);
const gold = (split, subtask = "B") =>
  join(folder, `gold/SemEval2016-Task3-CQA-QL-${split}.xml.subtask${subtask}.relevancy`);

describe.skipIf(!hasShared)("SemEval-2016 Task 3", () => {
  const given = async (options) =>
    (await rank({ ...options, methods: ["given"], resamples: 20 })).methods[0].map.toFixed(2);

  test.each([
    ["dev", "71.35"],
    ["test", "74.75"],
  ])("the search engine's order on %s scores %s, from any format", async (split, map) => {
    expect(await given({ test: xml(split) })).toBe(map);
    expect(await given({ test: gold(split) })).toBe(map);
    expect(await given({ test: join(folder, `jsonl/${split}.jsonl`), convention: "semeval" })).toBe(map);
  });

  test("the standard convention leaves out 8 test queries, and subtask C has its published baseline", async () => {
    expect(await given({ test: gold("test"), convention: "standard" })).toBe("84.40");
    expect(await given({ test: gold("test", "C") })).toBe("40.36");
  });

  test("every submitted run gets its official MAP, accuracy and MRR", async () => {
    const runs = readdirSync(join(folder, "submissions"), { recursive: true }).filter((name) =>
      /subtask_B.*\.txt$/.test(name),
    );
    const methods = runs.map((name) => ({ name, scores: join(folder, "submissions", name) }));
    const ranking = await rank({ test: gold("test"), methods, resamples: 20 });
    expect(runs.length).toBeGreaterThan(25);
    for (const [at, { name, map, accuracy, mrr }] of ranking.methods.entries()) {
      const official = readFileSync(`${methods[at].scores}.score`, "utf8");
      const figure = (pattern) => Number(pattern.exec(official)[1]);
      expect(map / 100, name).toBeCloseTo(figure(/MAP for SYS\): (\S+)/), 4);
      expect(accuracy / 100, name).toBeCloseTo(figure(/Acc = (\S+)/), 4);
      expect(mrr, name).toBeCloseTo(figure(/MRR +: +\S+ +(\S+)/), 2);
    }
  });

  test.each(["dev", "test"])("subtask C's rows of %s equal the gold file's", async (split) => {
    const { queryIds, candidateIds, ranks, relevance } = await readRankingFile(xml(split), { subtask: "C" });
    const lines = readFileSync(gold(split, "C"), "utf8").trim().split(/\r?\n/);
    expect(queryIds.map((id, row) => [id, candidateIds[row], ranks[row], relevance[row] > 0].join())).toEqual(
      lines.map((line) => line.split("\t").toSpliced(3, 1).join()),
    );
  });
});
