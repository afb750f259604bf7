import { mix } from "../../base/hash.js";
import type { Shingles } from "./shingles.js";

const BIN_BITS = 7;
const BINS = 1 << BIN_BITS;
const WORDS = BINS / 4;

/** A rank is a round's number above a shingle's hash, so that an earlier round wins. */
const HASH_BITS = 18;
const MOST_ROUNDS = 1 << (30 - HASH_BITS);
const EMPTY = 1 << 30;

/**
 * A MinHash sketch of each text, a byte per bin. Two sketches agree in a bin as often as their texts are similar.
 * Shingles are dealt into the bins in rounds until none is empty, which costs little for long and short texts alike:
 * Dahlgaard, Knudsen and Thorup, "Fast Similarity Sketching" (2017).
 */
export class Sketches {
  static readonly BINS = BINS;
  readonly #bytes: Uint8Array;
  readonly #words: Int32Array;
  readonly #ranks = new Int32Array(BINS);

  constructor(count: number) {
    this.#bytes = new Uint8Array(count * BINS);
    this.#words = new Int32Array(this.#bytes.buffer);
  }

  set(text: number, { hashes, count }: Shingles): void {
    const ranks = this.#ranks.fill(EMPTY);
    for (let round = 0, filled = 0; filled < BINS && round < MOST_ROUNDS; round++) {
      const multiplier = mix(round, 0x5bd1e995) | 1;
      const base = round << HASH_BITS;
      for (let at = 0; at < count; at++) {
        const hash = Math.imul(hashes[at] ^ round, multiplier);
        const bin = hash >>> (32 - BIN_BITS);
        ranks[bin] = Math.min(ranks[bin], base | ((hash << BIN_BITS) >>> (32 - HASH_BITS)));
      }
      while (filled < BINS && ranks[filled] !== EMPTY) filled++;
    }
    const bytes = this.#bytes;
    for (let bin = 0; bin < BINS; bin++) bytes[text * BINS + bin] = ranks[bin];
  }

  /** A hash of the bins from `start` up to `end`. */
  key(text: number, start: number, end: number): number {
    const bytes = this.#bytes;
    let key = 0;
    for (let bin = start; bin < end; bin++) key = (Math.imul(key, 0x2c9277b5) + bytes[text * BINS + bin]) | 0;
    return mix(key, 1);
  }

  differInAtMost(first: number, second: number, most: number): boolean {
    const words = this.#words;
    let differing = 0;
    for (let word = 0; word < WORDS; word++) {
      const difference = words[first * WORDS + word] ^ words[second * WORDS + word];
      // Sets the top bit of each byte that is not zero, then adds those bits up.
      const flags = (((difference & 0x7f7f7f7f) + 0x7f7f7f7f) | difference) & 0x80808080;
      differing += Math.imul(flags >>> 7, 0x01010101) >>> 24;
      if (differing > most) return false;
    }
    return true;
  }

  /** Orders two sketches by their bins, from `start` and round the end, so that alike texts come close. */
  compare(first: number, second: number, start: number): number {
    const bytes = this.#bytes;
    for (let step = 0; step < BINS; step++) {
      const bin = (start + step) & (BINS - 1);
      const difference = bytes[first * BINS + bin] - bytes[second * BINS + bin];
      if (difference !== 0) return difference;
    }
    return 0;
  }
}
