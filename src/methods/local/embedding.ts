import { InputError } from "../../base/errors.js";
import type { Watch } from "../../base/progress.js";
import { listed } from "../../base/text.js";
import type { Method } from "../method.js";
import { dot, unit } from "../vectors.js";
import { note } from "../warnings.js";
import { runner, tokenVectors, WINDOW } from "./batches.js";
import { comparePairs, type Encoder } from "./compare.js";
import type { Model } from "./model.js";
import { pool, type Recipe } from "./pooling.js";

export interface Embedder {
  settings: string;
  /** A unit vector for each text. Equal texts share one. */
  embed(texts: readonly string[], watch: Watch): Promise<Float32Array[]>;
}

interface SentenceEncoder extends Encoder<Float32Array> {
  settings: string;
  warnings: Set<string>;
}

function sentenceEncoder(model: Model, { modes, limit, lowerCase, isAssumed, laterLayers }: Recipe): SentenceEncoder {
  const warnings = new Set<string>();
  return {
    model,
    limit,
    warnings,
    settings: `pooling:${modes.join("+")}|max-tokens:${limit}|fp32`,
    tokenize: (text) => model.tokenize(limit, (lowerCase ? text.toLowerCase() : text).trim()),
    read(output, tokens) {
      const finished = output("sentence_embedding");
      if (finished) return unit(finished.values);
      if (laterLayers.length > 0)
        throw new InputError(
          `${model.name}: the ONNX file lacks the model's last layers (${listed(laterLayers)}). Choose an export with a sentence_embedding output, or run it in Python with --program.`,
        );
      if (isAssumed)
        warnings.add(
          "The model has no 1_Pooling/config.json that semkg may read, so the mean of its token vectors was used.",
        );
      return unit(pool(modes, tokenVectors(model, output, tokens)));
    },
  };
}

/** The cosine of the two statements' vectors. */
export function embeddingMethod(model: Model, recipe: Recipe): Method {
  const encoder = sentenceEncoder(model, recipe);
  return {
    name: `embedding:${model.name}`,
    settings: encoder.settings,
    async score(texts, context) {
      const scored = await comparePairs(encoder, dot, texts, context);
      return { ...scored, warnings: [...Array.from(encoder.warnings, note), ...(scored.warnings ?? [])] };
    },
  };
}

export function embedder(model: Model, recipe: Recipe): Embedder {
  const { settings, tokenize, read } = sentenceEncoder(model, recipe);
  return {
    settings,
    async embed(texts, watch) {
      const distinct = [...new Set(texts)];
      const run = runner(model, watch, `Embedding with ${model.name}`, distinct.length);
      const vectors: Float32Array[] = [];
      for (let start = 0; start < distinct.length; start += WINDOW)
        vectors.push(...(await run(distinct.slice(start, start + WINDOW).map(tokenize), read)));
      const places = new Map(distinct.map((text, at) => [text, at]));
      return texts.map((text) => vectors[places.get(text) ?? 0]);
    },
  };
}
