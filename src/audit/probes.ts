import { mix } from "../base/hash.js";
import { checkIn } from "../base/progress.js";
import { rememberingRecent } from "../base/structures/recent.js";
import { NEGATIONS, STOP_WORDS } from "../base/words/stop-words.js";
import { jaccard } from "../base/words/tokens.js";
import { hashWord, tokenHashes } from "../base/words/word-hashes.js";
import { oncePerSubject, type Subject } from "./subject.js";

const ROWS_PER_CHECK_IN = 10_000;
const STOP_HASHES = new Set([...STOP_WORDS].map(hashWord));
// "t" is what is left of "isn't".
const NEGATION_HASHES = new Set([...NEGATIONS, "t"].map(hashWord));

/** A statement, with its words as hashes: in order, and each once. */
export interface Words {
  text: string;
  inOrder: number[];
  all: Set<number>;
}

export function wordsIn(text: string): Words {
  const inOrder = tokenHashes(text);
  return { text, inOrder, all: new Set(inOrder) };
}

const contentWords = ({ inOrder }: Words) => new Set(inOrder.filter((word) => !STOP_HASHES.has(word)));
const functionWords = ({ inOrder }: Words) => new Set(inOrder.filter((word) => STOP_HASHES.has(word)));
const bigrams = ({ inOrder }: Words) => new Set(inOrder.slice(1).map((word, at) => mix(mix(0, inOrder[at]), word)));
const ratio = (first: number, second: number) => Math.min(first, second) / (Math.max(first, second) || 1);
const sentences = ({ text }: Words) => text.match(/[.!?](?=\s|$)|[。！？]/g)?.length ?? 1;
const negations = ({ inOrder }: Words) => inOrder.reduce((count, word) => count + Number(NEGATION_HASHES.has(word)), 0);

/** Scores that a pair gets without being understood. */
export const PROBES = {
  length: (a: Words, b: Words) => ratio(a.text.length, b.text.length),
  "total-length": (a: Words, b: Words) => a.text.length + b.text.length,
  "word-overlap": (a: Words, b: Words) => jaccard(a.all, b.all),
  "content-words": (a: Words, b: Words) => jaccard(contentWords(a), contentWords(b)),
  "function-words": (a: Words, b: Words) => jaccard(functionWords(a), functionWords(b)),
  bigrams: (a: Words, b: Words) => jaccard(bigrams(a), bigrams(b)),
  "sentence-count": (a: Words, b: Words) => ratio(sentences(a), sentences(b)),
  "negation-words": (a: Words, b: Words) => -Math.abs(negations(a) - negations(b)),
};

export type ProbeName = keyof typeof PROBES;

/** The probes that can fail an audit. They need no more than these, so a quick audit computes no more. */
export const GATING_PROBES: readonly ProbeName[] = ["length", "total-length", "word-overlap"];

/** Each probe's score for each row of all splits, one after another. All are made in one pass over the text. */
export const probeScores = oncePerSubject(async ({ splits, options }: Subject) => {
  const names = options.quick ? GATING_PROBES : (Object.keys(PROBES) as ProbeName[]);
  const total = splits.reduce((sum, { size }) => sum + size, 0);
  const scores = names.map(() => new Float64Array(total));
  const wordsOf = rememberingRecent(wordsIn);
  let done = 0;
  for (const { file, size } of splits) {
    for (let row = 0; row < size; row++) {
      const [first, second] = [wordsOf(file.sentence1[row]), wordsOf(file.sentence2[row])];
      for (let probe = 0; probe < names.length; probe++) scores[probe][done] = PROBES[names[probe]](first, second);
      if (++done % ROWS_PER_CHECK_IN === 0) await checkIn(options, { stage: "Probing for shortcuts", done, total });
    }
  }
  return new Map(names.map((name, probe) => [name, scores[probe]]));
});
