import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { featureNames, featureRows, fitFrequencies } from "../../../src/methods/mlp/features.js";
import { wordSpace } from "../../../src/methods/mlp/vector-spaces.js";
import { readWordVectors } from "../../../src/methods/mlp/word-vectors.js";
import { fileWith } from "../../helpers.js";

const PAPER = { weighting: "tfidf", dropStopWords: false, searchRank: false };
const VECTORS = "cat 1 0\ndog 0 -1\nox 3 4\n";

async function featuresOf(texts, changes = {}) {
  const settings = { ...PAPER, ...changes };
  const { space } = await wordSpace(fileWith("v.txt", VECTORS), [...texts.sentence1, ...texts.sentence2], settings, {});
  const rows = await featureRows(texts, { settings, frequencies: fitFrequencies(texts, settings), spaces: [space] });
  return rows.map((row) => Object.fromEntries(featureNames(settings, ["vector"]).map((name, at) => [name, row[at]])));
}

describe("features", () => {
  const pair = { sentence1: ["cat dog"], sentence2: ["Cat, ox"] };

  it("match their definitions", async () => {
    // "cat" is in both texts and has IDF 1. The mean vectors are (0.5, -0.5) and (2, 2).
    const rare = Math.log(3 / 2) + 1;
    const length = Math.hypot(1, rare);
    const expected = {
      "word-cosine": 1 / length ** 2,
      "word-euclidean": (Math.SQRT2 * rare) / length,
      "word-manhattan": (2 * rare) / length,
      "word-bhattacharyya": 1 / (1 + rare),
      "word-overlap": 1 / 2,
      "trigram-cosine": 3 / Math.sqrt((3 + 3 * rare ** 2) * (3 + 2 * rare ** 2)),
      "trigram-overlap": 3 / 5,
      "vector-cosine": 0,
      "vector-euclidean": Math.hypot(1.5, 2.5),
      "vector-manhattan": 4,
      "vector-bhattacharyya": 1,
    };
    const [features] = await featuresOf(pair);
    expect(Object.keys(features)).toHaveLength(14);
    for (const [name, value] of Object.entries(expected)) expect(features[name], name).toBeCloseTo(value, 12);
  });

  it("can be binary, with Jaccard", async () => {
    const [features] = await featuresOf(pair, { weighting: "binary" });
    expect(features).toMatchObject({ "word-manhattan": 2, "word-jaccard": 1 / 3, "trigram-jaccard": 3 / 8 });
  });

  it.each([{}, { weighting: "binary" }, { dropStopWords: true }])("are finite for any text: %o", async (changes) => {
    const odd = ["", "?!", "the of", "unknown", "constructor __proto__", "東京 😀", "cat"];
    const texts = { sentence1: odd.flatMap((text) => odd.map(() => text)), sentence2: odd.flatMap(() => odd) };
    const values = (await featuresOf(texts, changes)).flatMap(Object.values);
    expect(values.filter(Number.isFinite)).toHaveLength(49 * 14);
  });

  it("turn ranks into places within each query", async () => {
    const texts = { sentence1: [..."abcd"], sentence2: [..."abcd"], queryIds: [..."1121"], ranks: [40, 7, 90, 40] };
    const rows = await featuresOf(texts, { searchRank: true });
    expect(rows.map((row) => row["reciprocal-rank"])).toEqual([0.5, 1, 1, 0.5]);
  });
});

describe("word vectors", () => {
  const read = (content) => readWordVectors(fileWith("vectors", content), new Set(["cat", "ox"]), {});

  it("are read from packed word2vec text, the needed words only", async () => {
    const { vectors } = await read(gzipSync("5 2\nCat 9 9 \ncat 1 0 \ndog 0 1 \ncat food 5 5\nOx 3 4 \n"));
    expect(Object.fromEntries(vectors)).toEqual({ cat: Float32Array.of(1, 0), ox: Float32Array.of(3, 4) });
  });

  it.each([
    ["cat 1 0\nox 1\n", /line 2: 1 numbers instead of 2/],
    ["cat 1 0\nox 1 nan\n", /line 2: this is not a word followed by numbers/],
    ["\n", /holds no vectors/],
  ])("are refused if faulty: %j", (content, message) => expect(read(content)).rejects.toThrow(message));
});
