import { mix } from "../base/hash.js";
import { checkIn } from "../base/progress.js";
import { rememberingRecent } from "../base/recent.js";
import { NEGATIONS, STOP_WORDS } from "../base/stop-words.js";
import { hashWord, tokenHashes } from "../base/word-hashes.js";
import { oncePerSubject, type Subject } from "./subject.js";

const ROWS_PER_CHECK_IN = 10_000;
const STOP_HASHES = new Set([...STOP_WORDS].map(hashWord));
// "t" is what is left of "isn't".
const NEGATION_HASHES = new Set([...NEGATIONS, "t"].map(hashWord));

/** A statement's words, as hashes, and what the probes derive from them, each made when first needed. */
class Words {
  readonly inOrder: Int32Array;
  #all?: Int32Array;
  #bigrams?: Int32Array;

  constructor(readonly text: string) {
    this.inOrder = tokenHashes(text).slice();
  }

  get all(): Int32Array {
    this.#all ??= asSet(this.inOrder);
    return this.#all;
  }

  get bigrams(): Int32Array {
    this.#bigrams ??= asSet(this.inOrder.slice(1).map((word, at) => mix(mix(0, this.inOrder[at]), word)));
    return this.#bigrams;
  }
}

/** Sorted, without repeats. */
function asSet(hashes: Int32Array): Int32Array {
  const sorted = hashes.toSorted();
  let size = 0;
  for (let at = 0; at < sorted.length; at++)
    if (at === 0 || sorted[at] !== sorted[size - 1]) sorted[size++] = sorted[at];
  return sorted.subarray(0, size);
}

/** Jaccard overlap of two sorted sets, over the members that count. */
function overlap(first: Int32Array, second: Int32Array, counts?: (hash: number) => boolean): number {
  let [shared, union] = [0, 0];
  for (let a = 0, b = 0; a < first.length || b < second.length; ) {
    const inFirst = b >= second.length || (a < first.length && first[a] <= second[b]);
    const inSecond = a >= first.length || (b < second.length && second[b] <= first[a]);
    if (!counts || counts(inFirst ? first[a] : second[b])) {
      union++;
      if (inFirst && inSecond) shared++;
    }
    if (inFirst) a++;
    if (inSecond) b++;
  }
  return shared / (union || 1);
}

const ratio = (first: number, second: number) => Math.min(first, second) / (Math.max(first, second) || 1);
const sentences = ({ text }: Words) => text.match(/[.!?](?=\s|$)|[。！？]/g)?.length ?? 1;
const negations = ({ inOrder }: Words) => inOrder.reduce((count, word) => count + Number(NEGATION_HASHES.has(word)), 0);

/** Scores that a pair gets without being understood. */
export const PROBES = {
  length: (a: Words, b: Words) => ratio(a.text.length, b.text.length),
  "total-length": (a: Words, b: Words) => a.text.length + b.text.length,
  "word-overlap": (a: Words, b: Words) => overlap(a.all, b.all),
  "content-words": (a: Words, b: Words) => overlap(a.all, b.all, (word) => !STOP_HASHES.has(word)),
  "function-words": (a: Words, b: Words) => overlap(a.all, b.all, (word) => STOP_HASHES.has(word)),
  bigrams: (a: Words, b: Words) => overlap(a.bigrams, b.bigrams),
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
  const wordsOf = rememberingRecent((text) => new Words(text));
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
