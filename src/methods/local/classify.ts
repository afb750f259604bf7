import { range } from "../../base/collections.js";
import type { Watch } from "../../base/progress.js";
import type { Scored, Texts } from "../method.js";
import { type Output, runner, truncationReport, WINDOW } from "./batches.js";
import type { Model } from "./model.js";
import { unseenShare } from "./tokenize.js";

/** A model that reads both statements of a pair at once. */
export interface Classifier {
  model: Model;
  stage: string;
  /** Whether it also reads the pair in reverse. The lesser score then counts. */
  bothWays: boolean;
  read(output: Output): number;
}

export const sigmoid = (logit: number) => 1 / (1 + Math.exp(-logit));

export async function classifyPairs(
  { model, stage, bothWays, read }: Classifier,
  { sentence1, sentence2 }: Texts,
  watch: Watch,
): Promise<Scored> {
  const count = sentence1.length;
  const ways = bothWays ? 2 : 1;
  const run = runner(model, watch, stage, ways * count);
  const [scores, truncated] = [new Float64Array(count), new Uint8Array(count)];
  const unseen = new Float64Array(count);
  for (let start = 0; start < count; start += WINDOW) {
    const pairs = range(Math.min(WINDOW, count - start)).map((at) => start + at);
    const inputs = pairs.flatMap((pair) => [
      model.tokenize(model.limit, sentence1[pair], sentence2[pair]),
      ...(bothWays ? [model.tokenize(model.limit, sentence2[pair], sentence1[pair])] : []),
    ]);
    const results = await run(inputs, read);
    for (const [at, pair] of pairs.entries()) {
      const [from, to] = [ways * at, ways * (at + 1)];
      scores[pair] = Math.min(...results.slice(from, to));
      truncated[pair] = Number(inputs.slice(from, to).some(({ isTruncated }) => isTruncated));
      unseen[pair] = unseenShare(inputs.slice(from, to));
    }
  }
  return { scores, ...truncationReport(truncated, model.limit, unseen) };
}
