import { sum } from "../../base/collections.js";
import { jaccard } from "../../base/words/tokens.js";
import { tokenHashes } from "../../base/words/word-hashes.js";
import type { Shortcut } from "./group.js";

/** Texts of about this length are told apart best. */
const USUAL_LENGTH = 200;

const wordsOf = (text: string) => new Set(tokenHashes(text));
const scaled = (length: number) => length / (length + USUAL_LENGTH);

export const lengthRatio: Shortcut = (pairs) =>
  pairs.map(({ sentence1: a, sentence2: b }) => Math.min(a.length, b.length) / Math.max(a.length, b.length));

export const totalLength: Shortcut = (pairs) =>
  pairs.map(({ sentence1, sentence2 }) => scaled((sentence1.length + sentence2.length) / 2));

export const candidateLength: Shortcut = (pairs) => pairs.map(({ sentence2 }) => scaled(sentence2.length));

export const wordOverlap: Shortcut = (pairs) =>
  pairs.map(({ sentence1, sentence2 }) => jaccard(wordsOf(sentence1), wordsOf(sentence2)));

export const position: Shortcut = (pairs) => pairs.map((_, at) => at / pairs.length);

/** Each candidate's rank in its group, by its overlap with the other candidates. */
export const typicality: Shortcut = (pairs) => {
  const words = pairs.map(({ sentence2 }) => wordsOf(sentence2));
  const overlaps = words.map((own) => sum(words, (other) => (other === own ? 0 : jaccard(own, other))));
  return overlaps.map((own) => sum(overlaps, (other) => 1 + Math.sign(own - other)) / (2 * pairs.length));
};
