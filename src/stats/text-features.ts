import { mix } from "../base/hash.js";
import { tokenHashes } from "../base/words/word-hashes.js";

export const FEATURES = 2 ** 20;

/** The numbers of a statement's features: a constant, its rough length, its words and its word pairs. */
export function featuresOf(text: string): number[] {
  const words = tokenHashes(text);
  const hashes = [0, mix(1, Math.round(3 * Math.log2(text.length + 1)))];
  for (const [at, word] of words.entries()) {
    hashes.push(word);
    if (at > 0) hashes.push(mix(mix(0, words[at - 1]), word));
  }
  return hashes.map((hash) => hash & (FEATURES - 1));
}
