import { tally } from "../../base/collections.js";
import { tokens } from "../../base/words/tokens.js";
import { documentFrequencies } from "./document-frequency.js";
import { lexicalMethod } from "./lexical.js";

const K1 = 1.2;
const B = 0.75;

interface Bag {
  counts: Map<string, number>;
  length: number;
}

/** BM25 with Lucene's IDF and sentence1 as the query, divided by the query's score for itself to lie within 0 and 1. */
export const bm25 = lexicalMethod(
  "bm25",
  `tok:unicode|k1:${K1}|b:${B}|idf:lucene|norm:self|fit:outside-test`,
  ({ corpus }) => {
    const { documents, meanLength, counts } = documentFrequencies(corpus(), tokens);
    const score = (query: Bag, document: Bag) => {
      const damping = K1 * (1 - B + (B * document.length) / (meanLength || query.length));
      let total = 0;
      for (const [term, repeats] of query.counts) {
        const count = document.counts.get(term);
        if (count)
          total += (repeats * Math.log((documents + 1) / ((counts.get(term) ?? 0) + 0.5)) * count) / (count + damping);
      }
      return total;
    };
    return {
      prepare(text): Bag {
        const terms = tokens(text);
        return { counts: tally(terms), length: terms.length };
      },
      compare: (query, document) => Math.min(1, score(query, document) / (score(query, query) || 1)),
    };
  },
);
