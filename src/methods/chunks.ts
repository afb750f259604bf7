import pLimit from "p-limit";
import { groupBy, range } from "../base/collections.js";
import { counted } from "../base/text.js";
import { twoModels } from "../llm/two-models.js";
import { TEXT_METHODS } from "./index.js";
import { bm25 } from "./lexical/bm25.js";
import { tfidf } from "./lexical/tfidf.js";
import { type Method, type Scored, type Texts, textsOf, unscored } from "./method.js";
import { addReason } from "./reason.js";
import { joinWarnings } from "./warnings.js";

const FITTED_TO_CORPUS = [tfidf, bm25];

/** What threads and a queue's workers answer for one chunk. */
export interface ChunkScores extends Omit<Scored, "scores" | "reasons" | "marks"> {
  scores: ArrayLike<number | null>;
  reasons?: readonly (string | null | undefined)[];
  marks?: Record<string, ArrayLike<number>>;
}

/** Whether a method is lexical and needs nothing but the pairs that it scores. */
export function scoresInChunks(method: Method): boolean {
  return TEXT_METHODS.includes(method) && !FITTED_TO_CORPUS.includes(method);
}

/** The pairs of each chunk. A query's candidates stay together. */
export function chunksOf({ sentence1, queryIds }: Texts, size: number): number[][] {
  const pairs = range(sentence1.length);
  if (!queryIds) return range(Math.ceil(pairs.length / size)).map((at) => pairs.slice(at * size, (at + 1) * size));
  const chunks: number[][] = [];
  for (const candidates of groupBy(pairs, (pair) => queryIds[pair]).values()) {
    const last = chunks.at(-1);
    if (last && last.length + candidates.length <= size) for (const pair of candidates) last.push(pair);
    else chunks.push(candidates);
  }
  return chunks;
}

function merge(chunks: readonly number[][], results: readonly (ChunkScores | undefined)[], count: number): Scored {
  const scored: Scored = { scores: unscored(count) };
  const [marks, usage]: [Record<string, Uint8Array>, Record<string, number>] = [{}, {}];
  for (const [at, result] of results.entries()) {
    for (const [place, pair] of chunks[at].entries()) scored.scores[pair] = result?.scores[place] ?? Number.NaN;
    for (const [place, reason] of result?.reasons?.entries() ?? []) addReason(scored, chunks[at][place], reason);
    for (const [mark, values] of Object.entries(result?.marks ?? {})) {
      if (!Object.hasOwn(marks, mark)) marks[mark] = new Uint8Array(count);
      for (const [place, pair] of chunks[at].entries()) marks[mark][pair] = values[place];
    }
    for (const [name, amount] of Object.entries(result?.usage ?? {})) usage[name] = (usage[name] ?? 0) + amount;
  }
  const parts = results.filter((result) => result !== undefined);
  const answerers = [...new Set(parts.flatMap(({ answeredBy }) => answeredBy ?? []))];
  if (answerers.length > 1) return { scores: unscored(count), error: twoModels(answerers) };
  const errors = parts.flatMap(({ error }) => error ?? []);
  return {
    ...scored,
    marks,
    settingsUsed: [...new Set(parts.flatMap(({ settingsUsed = [] }) => settingsUsed))],
    usage: parts.some((part) => part.usage) ? usage : undefined,
    warnings: joinWarnings(parts.flatMap(({ warnings = [] }) => warnings)),
    ranToEnd: results.every((result) => result && (!result.error || result.ranToEnd)),
    error:
      errors[0] &&
      `it failed in ${errors.length + results.length - parts.length} of ${counted(chunks.length, "chunk")}. In the first, ${errors[0]}`,
  };
}

/** Has the pairs scored elsewhere, some chunks at a time. `send` gives undefined for a chunk that was given up. */
export async function scoreInChunks(
  texts: Texts,
  { size, atOnce, onDone }: { size: number; atOnce: number; onDone(done: number, total: number): void },
  send: (chunk: ReturnType<typeof textsOf>) => Promise<ChunkScores | undefined>,
): Promise<Scored> {
  const chunks = chunksOf(texts, size);
  const total = texts.sentence1.length;
  const limit = pLimit(atOnce);
  let done = 0;
  const results = await Promise.all(
    chunks.map((pairs) =>
      limit(async () => {
        const result = await send(textsOf(texts, pairs));
        done += pairs.length;
        onDone(done, total);
        return result;
      }),
    ),
  );
  return merge(chunks, results, total);
}
