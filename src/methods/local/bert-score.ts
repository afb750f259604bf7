import { sum } from "../../base/collections.js";
import type { Method } from "../method.js";
import { dot, unit } from "../vectors.js";
import { tokenVectors } from "./batches.js";
import { comparePairs, type Encoder } from "./compare.js";
import type { Model } from "./model.js";

/** Matches each token with its nearest in the other text. As in bert-score, a special token can be a match but seeks none. */
function greedyF1(first: Float32Array[], second: Float32Array[], { before, after }: Model["frame"]): number {
  if (Math.min(first.length, second.length) <= before + after) return 0;
  const best = [first, second].map(({ length }) => new Float64Array(length).fill(-1));
  for (let row = 0; row < first.length; row++)
    for (let column = 0; column < second.length; column++) {
      const cosine = dot(first[row], second[column]);
      if (cosine > best[0][row]) best[0][row] = cosine;
      if (cosine > best[1][column]) best[1][column] = cosine;
    }
  const [recall, precision] = best.map(
    (cosines) => sum(cosines.subarray(before, cosines.length - after)) / (cosines.length - before - after),
  );
  return precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall);
}

/** BERTScore's F1 (Zhang et al. 2020) on the last layer, the only one that an ONNX export gives. */
export function bertScoreMethod(model: Model): Method {
  const encoder: Encoder<Float32Array[]> = {
    model,
    limit: model.limit,
    tokenize: (text) => model.tokenize(model.limit, text.trim()),
    read: (output, tokens) => tokenVectors(model, output, tokens).map(unit),
  };
  return {
    name: `bertscore:${model.name}`,
    settings: `f1|layer:last|idf:no|rescaled:no|max-tokens:${model.limit}|fp32`,
    score: (texts, context) =>
      comparePairs(encoder, (first, second) => greedyF1(first, second, model.frame), texts, context),
  };
}
