import { tokens } from "../../base/words/tokens.js";
import { lexicalMethod } from "./lexical.js";
import { ngramCount, numbering, sharedNgrams } from "./ngrams.js";
import { longestCommonSubsequence } from "./subsequence.js";

/** Computed step by step as rouge-score does, since the last bit can decide which side of a threshold a score falls. */
function fMeasure(shared: number, inReference: number, inCandidate: number): number {
  const [precision, recall] = [shared / inCandidate, shared / inReference];
  return shared === 0 ? 0 : (2 * precision * recall) / (precision + recall);
}

function rouge(name: string, compare: (reference: Int32Array, candidate: Int32Array) => number) {
  return lexicalMethod(name, "measure:f|stem:no|tok:unicode|case:lower", () => {
    const numbered = numbering();
    return { prepare: (text) => numbered(tokens(text)), compare };
  });
}

/** Lin 2004, "ROUGE: a package for automatic evaluation of summaries". */
export const rougeN = (order: number) =>
  rouge(`rouge-${order}`, (a, b) =>
    fMeasure(sharedNgrams(a, b, order)[order - 1], ngramCount(a.length, order), ngramCount(b.length, order)),
  );

export const rougeL = rouge("rouge-l", (a, b) => fMeasure(longestCommonSubsequence(a, b), a.length, b.length));
