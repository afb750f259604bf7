import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { methodNamed } from "../../src/methods/index.js";
import { crossEncoderMethod } from "../../src/methods/local/cross-encoder.js";
import { crossFeature } from "../../src/methods/mlp/cross-feature.js";
import { portableKind } from "../../src/methods/queued.js";
import { trainRanker } from "../../src/methods/train/train.js";
import { fileWith, folderWith, jsonl, ROOT, semkg } from "../helpers.js";
import { hasRuntime } from "./runtime.js";

const fixture = (name) => join(ROOT, "test/fixtures/models", name);
const TINY = fixture("tiny-cross");
const reference = JSON.parse(readFileSync(fixture("cross-values.json"), "utf8"));
const textsOf = (pairs) => ({ sentence1: pairs.map(([first]) => first), sentence2: pairs.map(([, second]) => second) });
const texts = textsOf(reference.pairs);
const near = (values) => values.map((value) => expect.closeTo(value, 5));

/** Its tokens are the numbers in the two texts, and `logitsOf` gives its output for them. */
const fakeModel = (logitsOf, config = {}) => ({
  name: "fake",
  config,
  limit: 512,
  tokenize: (_, ...sides) => ({ ids: sides.map(Number), isTruncated: false }),
  async run(batch) {
    const rows = batch.map(({ ids }) => logitsOf(ids));
    return { logits: { dims: [rows.length, rows[0].length], data: Float32Array.from(rows.flat()) } };
  },
});

test("each pair gets the chance of its own odds, with the query first", async () => {
  const pairs = Array.from({ length: 1200 }, (_, row) => [row + 1, 7]);
  const method = crossEncoderMethod(fakeModel(([first, second]) => [Math.log(first / second)]));
  const { scores } = await method.score(textsOf(pairs), {});
  expect([...scores]).toEqual(near(pairs.map(([first, second]) => first / (first + second))));
});

test("a model with several outputs is refused, before any work if it names them", async () => {
  const three = () => [0, 1, 2];
  expect(() => crossEncoderMethod(fakeModel(three, { id2label: { 0: "a", 1: "b", 2: "c" } }))).toThrow(/nli:fake/);
  await expect(crossEncoderMethod(fakeModel(three)).score(textsOf([[1, 2]]), {})).rejects.toThrow(/gives 3 scores/);
});

test("workers run a model from the hub, but not a folder", () => {
  expect([portableKind("cross-encoder:me/tiny"), portableKind(`cross-encoder:${TINY}`)]).toEqual(["hub", undefined]);
});

describe.skipIf(!hasRuntime)("a real cross-encoder (needs @huggingface/transformers)", () => {
  test("scores equal sentence-transformers', on pairs cut to length too, and from the cache", async () => {
    const method = await methodNamed(`cross-encoder:${TINY}`, { cache: folderWith() });
    const scored = await method.score(texts, {});
    expect([...scored.scores]).toEqual(near(reference.scores));
    expect(scored.marks.truncated.join("")).toBe("000111");
    expect(await method.score(texts, {})).toEqual(scored);
  });

  test("the ranker's feature is the log-odds", async () => {
    const { scores } = await (await crossFeature(TINY, {}, {})).score(texts);
    expect([...scores].map((value) => 1 / (1 + Math.exp(-value)))).toEqual(near(reference.scores));
  });

  // The two pairs are each other's reverse. Every other feature is symmetric, so only the cross-encoder tells them apart.
  const mirrored = () =>
    fileWith(
      "pairs.jsonl",
      jsonl(reference.pairs.slice(0, 2).map(([sentence1, sentence2], label) => ({ sentence1, sentence2, label }))),
    );

  test("a ranker learns from it, and passes on its count of truncated pairs", async () => {
    const [pairs, out] = [mirrored(), join(folderWith(), "model.json")];
    const flags = ["--train", pairs, "--val", pairs, "--aux", `more=${pairs}`, "--cross-encoder", TINY, "--out", out];
    const { stdout } = semkg(["train", ...flags, "--json"], { env: { ...process.env, SEMKG_CACHE: folderWith() } });
    expect(JSON.parse(stdout).features.slice(10)).toEqual(["cross-encoder"]);
    const { scores, warnings } = await (await methodNamed(`mlp:${out}`)).score(texts, {});
    expect(scores[1]).toBeGreaterThan(scores[0] + 1e-4);
    const [{ unseen }] = (await (await methodNamed(`cross-encoder:${TINY}`)).score(texts, {})).warnings;
    expect(warnings).toEqual([{ kind: "truncated", count: 3, limit: 64, unseen }]);
  });

  test("a ranker finds a folder that moved with it, and notices another model there", async () => {
    const [folder, pairs] = [folderWith(), mirrored()];
    const [crossEncoder, out] = [join(folder, "old/cross"), join(folder, "old/model.json")];
    cpSync(TINY, crossEncoder, { recursive: true });
    await trainRanker({ train: pairs, val: pairs, epochs: 1, crossEncoder, out });
    renameSync(join(folder, "old"), join(folder, "new"));
    const score = async () => (await methodNamed(`mlp:${join(folder, "new/model.json")}`)).score(texts, {});
    expect((await score()).scores[0]).toBeGreaterThan(0);
    const tokenizer = join(folder, "new/cross/tokenizer.json");
    const changed = JSON.parse(readFileSync(tokenizer, "utf8"));
    const { vocab } = changed.model;
    [vocab["##e"], vocab["##t"]] = [vocab["##t"], vocab["##e"]];
    writeFileSync(tokenizer, JSON.stringify(changed));
    await expect(score()).rejects.toThrow(/has changed since/);
  });
});
