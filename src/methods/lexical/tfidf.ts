import { tally } from "../../base/collections.js";
import { tokens } from "../../base/words/tokens.js";
import { documentFrequencies, smoothIdf } from "./document-frequency.js";
import { lexicalMethod } from "./lexical.js";

function dot(first: ReadonlyMap<string, number>, second: ReadonlyMap<string, number>): number {
  let total = 0;
  for (const [term, weight] of first) total += weight * (second.get(term) ?? 0);
  return total;
}

export const tfidf = lexicalMethod("tfidf", "tok:unicode|tf:raw|idf:smooth|fit:outside-test", ({ corpus }) => {
  const frequencies = documentFrequencies(corpus(), tokens);
  return {
    prepare(text) {
      const weights = tally(tokens(text));
      for (const [term, count] of weights) weights.set(term, count * smoothIdf(frequencies, term));
      return { weights, square: dot(weights, weights) };
    },
    compare: (a, b) => Math.min(1, dot(a.weights, b.weights) / (Math.sqrt(a.square * b.square) || 1)),
  };
});
