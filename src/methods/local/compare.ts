import { getOrCreate } from "../../base/collections.js";
import type { Watch } from "../../base/progress.js";
import type { Scored, Texts } from "../method.js";
import { type Output, runner, truncationReport, WINDOW } from "./batches.js";
import type { Model } from "./model.js";
import { type Tokens, unseenShare } from "./tokenize.js";

/** A way to turn one statement into something that can be compared. */
export interface Encoder<Encoded> {
  model: Model;
  limit: number;
  tokenize(text: string): Tokens;
  read(output: Output, tokens: Tokens): Encoded;
}

/** The pairs, ordered so that those which share a statement are close together. */
function* neighbourly({ sentence1, sentence2 }: Texts, pairsOf: Map<string, number[]>): Generator<number> {
  const unvisited = new Map(pairsOf);
  const isTaken = new Uint8Array(sentence1.length);
  for (const start of unvisited.keys()) {
    const queue = [start];
    for (const text of queue) {
      for (const pair of unvisited.get(text) ?? []) {
        if (isTaken[pair]) continue;
        isTaken[pair] = 1;
        queue.push(sentence1[pair], sentence2[pair]);
        yield pair;
      }
      unvisited.delete(text);
    }
  }
}

/** Encodes each distinct statement once, and keeps the result only until its last pair is scored. */
export async function comparePairs<Encoded>(
  encoder: Encoder<Encoded>,
  compare: (first: Encoded, second: Encoded) => number,
  texts: Texts,
  watch: Watch,
): Promise<Scored> {
  const count = texts.sentence1.length;
  const sidesOf = (pair: number) => [texts.sentence1[pair], texts.sentence2[pair]];
  const pairsOf = new Map<string, number[]>();
  for (let pair = 0; pair < count; pair++)
    for (const text of sidesOf(pair)) getOrCreate(pairsOf, text, (): number[] => []).push(pair);

  const run = runner(encoder.model, watch, `Embedding with ${encoder.model.name}`, pairsOf.size);
  const [scores, truncated] = [new Float64Array(count), new Uint8Array(count)];
  const unseen = new Float64Array(count);
  const held = new Map<string, { encoded: Encoded; input: Tokens; uses: number }>();
  const take = (text: string) => {
    const entry = held.get(text);
    if (!entry) throw new Error("a statement was released before its last pair");
    if (--entry.uses === 0) held.delete(text);
    return entry;
  };
  const [waiting, fresh] = [new Set<number>(), new Set<string>()];
  const scoreWaiting = async () => {
    const statements = [...fresh];
    const inputs = statements.map(encoder.tokenize);
    for (const [at, encoded] of (await run(inputs, encoder.read)).entries()) {
      const uses = pairsOf.get(statements[at])?.length ?? 0;
      held.set(statements[at], { encoded, input: inputs[at], uses });
    }
    for (const pair of waiting) {
      const [first, second] = sidesOf(pair).map(take);
      // Rounding can lift a text's likeness to itself above 1.
      scores[pair] = Math.min(1, compare(first.encoded, second.encoded));
      truncated[pair] = Number(first.input.isTruncated || second.input.isTruncated);
      unseen[pair] = unseenShare([first.input, second.input]);
    }
    waiting.clear();
    fresh.clear();
  };
  for (const pair of neighbourly(texts, pairsOf)) {
    waiting.add(pair);
    for (const text of sidesOf(pair)) if (!held.has(text)) fresh.add(text);
    if (fresh.size >= WINDOW) await scoreWaiting();
  }
  await scoreWaiting();
  return { scores, ...truncationReport(truncated, encoder.limit, unseen) };
}
