import { getOrCreate, sum } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { Watch } from "../../base/progress.js";
import { inParallel } from "../../llm/in-parallel.js";
import { clientFor } from "../../llm/model-client.js";
import type { ModelOptions } from "../../llm/model-options.js";
import { guessTokens } from "../../llm/usage.js";
import { type Method, type Texts, unscored } from "../method.js";
import { dot, unit } from "../vectors.js";
import { withAnswerer } from "./answerer.js";

/** The most that Gemini takes. The client halves a call for a server that takes fewer. */
const TEXTS_PER_CALL = 100;
const SETTINGS = "source:endpoint|measure:cosine";

export function servedEmbedder(model: string, options: ModelOptions) {
  return {
    settings: SETTINGS,
    async embed(texts: readonly string[], { signal }: Watch): Promise<Float32Array[]> {
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += TEXTS_PER_CALL) {
        const batch = await clientFor(options).embeddings.of(model, texts.slice(start, start + TEXTS_PER_CALL), signal);
        vectors.push(...batch.map(unit));
      }
      return vectors;
    },
  };
}

/** The distinct statements of each call, and the pairs that need each statement. */
function planCalls({ sentence1, sentence2 }: Texts) {
  const pairsOf = new Map<string, number[]>();
  sentence1.forEach((text, pair) => {
    for (const statement of new Set([text, sentence2[pair]]))
      getOrCreate(pairsOf, statement, (): number[] => []).push(pair);
  });
  const statements = [...pairsOf.keys()];
  const size = TEXTS_PER_CALL;
  return {
    pairsOf,
    calls: Array.from({ length: Math.ceil(statements.length / size) }, (_, call) =>
      statements.slice(call * size, (call + 1) * size),
    ),
  };
}

/** The cosine of embeddings from an OpenAI-compatible endpoint. A vector is kept only until its pairs are scored. */
export function servedEmbedding(model: string, options: ModelOptions): Method {
  const client = clientFor(options);
  return {
    name: `embedding:api:${model}`,
    settings: SETTINGS,
    estimate(texts) {
      const { pairsOf, calls } = planCalls(texts);
      const missing = calls.map((statements) => statements.filter((text) => !client.embeddings.has(model, text)));
      return {
        calls: missing.filter(({ length }) => length > 0).length + Number(client.answerers.needsCheck(model)),
        cachedAnswers: pairsOf.size - missing.flat().length,
        promptTokens: sum(missing.flat().map(guessTokens)),
      };
    },
    async score(texts, context) {
      const before = { ...client.usage };
      const { pairsOf, calls } = planCalls(texts);
      const scores = unscored(texts.sentence1.length);
      const waiting = new Map<number, Float32Array>();
      const ending = await inParallel(
        calls.length,
        client.concurrency,
        `Embedding with ${model}`,
        context,
        async (call) => {
          const vectors = await servedEmbedder(model, options).embed(calls[call], context);
          for (const [at, text] of calls[call].entries()) {
            for (const pair of pairsOf.get(text) ?? []) {
              const other = texts.sentence1[pair] === texts.sentence2[pair] ? vectors[at] : waiting.get(pair);
              if (other && other.length !== vectors[at].length)
                throw new InputError("the server sent embeddings of different sizes.");
              if (!other) waiting.set(pair, vectors[at]);
              else {
                scores[pair] = dot(other, vectors[at]);
                waiting.delete(pair);
              }
            }
          }
        },
      );
      return withAnswerer(
        { scores, ...ending, usage: client.usageSince(before), settingsUsed: [SETTINGS] },
        client,
        model,
      );
    },
  };
}
