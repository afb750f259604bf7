import { Shingles } from "./shingles.js";

const SPREAD = 0x9e3779b1;

/** Measures the Jaccard similarity of two texts' sets of shingles. It compares characters, never hashes alone. */
export class ExactSimilarity {
  readonly #first = new Shingles();
  readonly #second = new Shingles();
  /** A hash table of shingles: 1 + a position in the first text, or its negative for the second. */
  #slots = new Int32Array(0);

  between(firstText: string, secondText: string): number {
    const first = this.#first.read(firstText);
    const second = this.#second.read(secondText);
    const shift = Math.clz32(2 * (first.count + second.count) + 1);
    const size = 1 << (32 - shift);
    if (this.#slots.length < size) this.#slots = new Int32Array(size);
    const slots = this.#slots.fill(0, 0, size);
    let union = 0;
    let shared = 0;
    for (let at = 0; at < first.count; at++) {
      const slot = this.#find(first, at, shift);
      if (slots[slot] === 0) union++;
      slots[slot] = at + 1;
    }
    for (let at = 0; at < second.count; at++) {
      const slot = this.#find(second, at, shift);
      if (slots[slot] === 0) union++;
      else if (slots[slot] > 0) shared++;
      slots[slot] = -at - 1;
    }
    return shared / (union || 1);
  }

  /** The slot that holds the shingle, or the free one where it belongs. */
  #find(shingles: Shingles, at: number, shift: number): number {
    const slots = this.#slots;
    for (let slot = Math.imul(shingles.hashes[at], SPREAD) >>> shift; ; slot = (slot + 1) & (-1 >>> shift)) {
      const held = slots[slot];
      if (held === 0 || shingles.isSameShingle(at, held > 0 ? this.#first : this.#second, Math.abs(held) - 1)) {
        return slot;
      }
    }
  }
}
