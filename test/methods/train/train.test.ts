import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { methodNamed } from "../../../src/methods/index.js";
import { readAuxiliary, sampleExamples } from "../../../src/methods/train/auxiliary.js";
import { trainRanker } from "../../../src/methods/train/train.js";
import { cli } from "../../cli.js";
import { fileWith, folderWith, hasShared, jsonl, ROOT, SHARED } from "../../helpers.js";

const fixture = (name) => join(ROOT, "test/fixtures/release", name);
const [train, val] = [fixture("ranker-train.jsonl"), fixture("ranker-val.jsonl")];
const PAIRS = jsonl([
  { sentence1: "Owls hunt mice.", sentence2: "Mice are hunted by owls.", label: 1 },
  { sentence1: "Bees make honey.", sentence2: "Tin melts.", label: 0 },
]);
const newPath = () => join(folderWith(), "model.json");
const trained = (options = {}) => trainRanker({ train, val, epochs: 3, out: newPath(), ...options });
const modelOf = async (options) => readFileSync((await trained(options)).out, "utf8");
const scoreWith = async (path) => (await methodNamed(`mlp:${path}`)).score({ sentence1: ["a"], sentence2: ["b"] }, {});

describe("training", () => {
  it("gives the same bytes for a seed, and others for another", async () => {
    expect(await modelOf({ seed: 7 })).toBe(await modelOf({ seed: 7 }));
    expect(JSON.parse(await modelOf({ seed: 7 })).layers).not.toEqual(JSON.parse(await modelOf({ seed: 8 })).layers);
  });

  it("fits IDF and scaling on train alone", async () => {
    const pairs = fileWith("pairs.jsonl", PAIRS);
    const { frequencies, scaling } = JSON.parse(await modelOf({ val: pairs, aux: { pairs } }));
    expect(JSON.parse(await modelOf())).toMatchObject({ frequencies, scaling });
  });

  it("replaces a model only by force, and never an input", async () => {
    const out = fileWith("model.json", "mine");
    await expect(trained({ out })).rejects.toThrow(/--force/);
    await expect(trained({ out, vectors: out, force: true })).rejects.toThrow(/one of the inputs/);
    expect(readFileSync(out, "utf8")).toBe("mine");
    await trained({ out, force: true });
    expect((await scoreWith(out)).scores[0]).toBeGreaterThan(0);
  });

  it("finds vectors that moved with the model, and notices changed or missing ones", async () => {
    const folder = folderWith({ "old/vectors.txt": "bank 1 0\n" });
    await trained({ vectors: join(folder, "old/vectors.txt"), out: join(folder, "old/model.json") });
    renameSync(join(folder, "old"), join(folder, "new"));
    const [model, vectors] = [join(folder, "new/model.json"), join(folder, "new/vectors.txt")];
    expect((await scoreWith(model)).scores[0]).toBeGreaterThan(0);
    writeFileSync(vectors, "bank 0 1\n");
    await expect(scoreWith(model)).rejects.toThrow(/has changed/);
    rmSync(vectors);
    await expect(scoreWith(model)).rejects.toThrow(/does not exist/);
  });

  it.each([
    [{ format: "other" }, /not a ranker's model/],
    [{ formatVersion: 2 }, /Upgrade semkg/],
    [{ layers: [] }, /do not fit together/],
  ])("refuses a model with %o", async (change, message) => {
    const model = JSON.stringify({ ...JSON.parse(await modelOf()), ...change });
    await expect(scoreWith(fileWith("model.json", model))).rejects.toThrow(message);
  });

  it("makes a model for rank and evaluate, and says when it has ten features", async () => {
    const [out, pairs] = [newPath(), fileWith("pairs.jsonl", PAIRS)];
    const made = await cli([
      "train",
      "--train",
      train,
      "--val",
      val,
      "--aux",
      `pairs=${pairs}`,
      "--out",
      out,
      "--json",
    ]);
    expect([made.status, made.stderr]).toEqual([0, expect.stringContaining("other ten")]);
    const figures = async (...args) => {
      const { status, stdout, stderr } = await cli([...args, "--method", `mlp:${out}`, "--json"]);
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout).methods;
    };
    expect(await figures("rank", "--test", val)).toContainEqual(
      expect.objectContaining({ name: `mlp:${out}`, map: expect.closeTo(JSON.parse(made.stdout).validationMap) }),
    );
    expect(await figures("evaluate", "--val", pairs, "--test", pairs)).toContainEqual(
      expect.objectContaining({ name: `mlp:${out}`, scored: 2 }),
    );
  }, 120_000);
});

describe("auxiliary tasks", () => {
  const stances = "Headline,Body ID,Stance\nOwls return,7,discuss\nTin melts,7,unrelated\n";

  it("joins FNC-1's stances to the bodies of their split", async () => {
    const folder = folderWith({
      "train_stances.csv": stances,
      "test_bodies.csv": "Body ID,articleBody\n7,Another\n",
      "train_bodies.csv": 'Body ID,articleBody\n7,"Owls,\nat last"\n',
    });
    expect(await readAuxiliary(join(folder, "train_stances.csv"))).toEqual({
      sentence1: ["Owls return", "Tin melts"],
      sentence2: ["Owls,\nat last", "Owls,\nat last"],
      labels: [1, 0],
    });
    await expect(readAuxiliary(fileWith("train_stances.csv", stances))).rejects.toThrow(/Put train_bodies.csv/);
  });

  it("reads MultiNLI without its undecided pairs", async () => {
    const names = ["neutral", "-", "entailment", "contradiction"];
    const path = fileWith(
      "nli.jsonl",
      jsonl(names.map((gold_label) => ({ gold_label, sentence1: "a", sentence2: "b" }))),
    );
    expect((await readAuxiliary(path)).labels).toEqual([0, 1, 0]);
  });

  it("never reads a benchmark's test split", async () => {
    expect((await readAuxiliary(folderWith({ "val.jsonl": PAIRS, "test.jsonl": "{" }))).labels).toEqual([1, 0]);
  });

  it("samples whole rows, by the seed", () => {
    const letters = [..."abcdefghijklmnop"];
    const sample = (seed) => sampleExamples({ sentence1: letters, sentence2: letters, labels: letters }, 5, seed);
    expect(new Set(sample("1").labels).size).toBe(5);
    expect(sample("1").sentence2).toEqual(sample("1").labels);
    expect(sample("1")).not.toEqual(sample("2"));
  });

  it.skipIf(!hasShared)("reads SemEval's comments", { timeout: 60_000 }, async () => {
    const dev = join(SHARED, "data/ranking/semeval/xml/SemEval2016-Task3-CQA-QL-dev.xml.gz");
    expect((await readAuxiliary(dev)).labels).toHaveLength(2440);
  });
});
