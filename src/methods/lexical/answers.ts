import { sum, tally } from "../../base/collections.js";
import { answerWords } from "../../base/words/answer-words.js";
import { lexicalMethod } from "./lexical.js";

const SETTINGS = "norm:squad";
const normalised = (text: string) => answerWords(text).join(" ");

export const exactMatch = lexicalMethod("exact-match", SETTINGS, {
  prepare: normalised,
  compare: (reference, candidate) => Number(reference === candidate),
});

/** As in SQuAD 2.0, two answers of which no word is left are equal. */
export const tokenF1 = lexicalMethod("token-f1", SETTINGS, {
  prepare: (text) => tally(answerWords(text)),
  compare(reference, candidate) {
    const total = sum([...reference.values(), ...candidate.values()]);
    const shared = sum([...reference], ([word, count]) => Math.min(count, candidate.get(word) ?? 0));
    return total === 0 ? 1 : (2 * shared) / total;
  },
});

/** Whether the candidate holds the reference as whole words, so that "no" is not found in "Norway". */
export const contains = lexicalMethod("contains", `${SETTINGS}|match:words`, {
  prepare: (text) => ` ${normalised(text)} `,
  compare: (reference, candidate) => Number(candidate.includes(reference)),
});
