import { expect, it } from "vitest";
import { evaluate } from "../../../src/index.js";
import { joinWarnings, note } from "../../../src/methods/warnings.js";
import { built } from "../../helpers.js";
import { endsAlike, mixedRows, pairFolder } from "./fixtures.js";

it("scores the same on threads", async () => {
  const { out } = await built({ graph: "finance", pairs: 2400 });
  const run = (workers) => evaluate({ benchmark: out, resamples: 20, workers });
  expect(await run(2)).toEqual(await run(1));
});

it("gives one thread's warnings and figures with blank statements and the user's own methods", async () => {
  // Enough for several chunks.
  const benchmark = pairFolder(mixedRows("val", 9000), mixedRows("test", 9000));
  const failing = () => {
    throw new Error("no model");
  };
  const methods = ["bleu", { name: "own", score: endsAlike }, { name: "failing", score: failing }, "tfidf"];
  const run = (workers) => evaluate({ benchmark, methods, by: ["topic"], resamples: 20, workers });
  const onThreads = await run(3);
  expect(onThreads.methods.find(({ name }) => name === "bleu").warnings.slice(0, 2)).toEqual([
    expect.stringContaining("A script without blanks occurs in 4,500 pairs."),
    "4,500 pairs with a blank statement scored 0.",
  ]);
  expect(onThreads).toEqual(await run(1));
});

it.each(["Scoring with chrf", "Resampling"])("stops with the caller's reason during %s", async (wanted) => {
  const benchmark = pairFolder(mixedRows("val", 3000), mixedRows("test", 3000));
  const controller = new AbortController();
  const reason = new Error("enough");
  const onProgress = ({ stage }) => stage === wanted && controller.abort(reason);
  const options = { benchmark, methods: ["chrf"], workers: 2, onProgress, signal: controller.signal };
  await expect(evaluate(options)).rejects.toBe(reason);
});

it("adds up the pairs that chunks' warnings count, and tells other warnings once", () => {
  const cut = (count) => ({ kind: "truncated", count, limit: 512 });
  const flipped = (count, scored) => ({ kind: "flipped", count, scored });
  const [pooling, other] = [note("No pooling."), note("No limit.")];
  expect(joinWarnings([cut(1), pooling, flipped(1, 9), pooling, cut(1200), other, flipped(0, 11), cut(1)])).toEqual([
    cut(1202),
    pooling,
    flipped(1, 20),
    other,
  ]);
});
