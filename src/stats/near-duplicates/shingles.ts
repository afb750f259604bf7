import { BLANK, COMPLEX, foldLatin } from "../../base/words/latin.js";

const SHINGLE_LENGTH = 5;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

const BASE = 0x2c9277b5;
const LEAVING_WEIGHT = Number(BigInt.asIntN(32, BigInt(BASE) ** BigInt(SHINGLE_LENGTH)));

/**
 * The character 5-grams of one text at a time, in buffers that the next text reuses. The text is folded to its
 * lower-case NFKC words, one blank apart. One shorter than a shingle is padded, so that it is like only its equals.
 */
export class Shingles {
  /** Repeats included; 0 for a text without letters or digits. */
  count = 0;
  /** By position. Unequal shingles may share a hash. */
  hashes = new Int32Array(0);
  #codes = new Int32Array(0);
  #text = "";

  read(text: string): this {
    if (text === this.#text) return this;
    this.#text = text;
    const length = this.#foldLatin(text) ?? this.#foldUnicode(text);
    const codes = this.#codes;
    const hashes = this.hashes;
    for (let at = length; at < SHINGLE_LENGTH; at++) codes[at] = 0;
    const count = length && Math.max(1, length - SHINGLE_LENGTH + 1);
    let hash = 0;
    for (let at = 0; at < SHINGLE_LENGTH; at++) hash = (Math.imul(hash, BASE) + codes[at]) | 0;
    for (let at = 0; at < count; at++) {
      const spread = Math.imul(hash, BASE);
      hashes[at] = spread ^ (spread >>> 15);
      hash = (Math.imul(hash, BASE) + codes[at + SHINGLE_LENGTH] - Math.imul(codes[at], LEAVING_WEIGHT)) | 0;
    }
    this.count = count;
    return this;
  }

  isSameShingle(at: number, other: Shingles, otherAt: number): boolean {
    const codes = this.#codes;
    const otherCodes = other.#codes;
    for (let step = 0; step < SHINGLE_LENGTH; step++) if (codes[at + step] !== otherCodes[otherAt + step]) return false;
    return true;
  }

  isSameText(other: Shingles): boolean {
    if (this.count !== other.count) return false;
    for (let at = 0; at < this.count; at++) if (!this.isSameShingle(at, other, at)) return false;
    return true;
  }

  /** Makes no strings, and gives up at the first character that needs more. */
  #foldLatin(text: string): number | undefined {
    const codes = this.#reserve(text.length);
    let length = 0;
    let previous = BLANK;
    for (let at = 0, end = text.length; at < end; at++) {
      const folded = foldLatin(text.charCodeAt(at));
      if (folded === COMPLEX) return undefined;
      codes[length] = folded;
      // A blank after a blank is overwritten. One test, rarely false, runs faster than two.
      if (((folded ^ BLANK) | (previous ^ BLANK)) !== 0) length++;
      previous = folded;
    }
    return length > 0 && previous === BLANK ? length - 1 : length;
  }

  #foldUnicode(text: string): number {
    const folded = text.normalize("NFKC").toLowerCase().match(WORD)?.join(" ") ?? "";
    const codes = this.#reserve(folded.length);
    let length = 0;
    for (let at = 0; at < folded.length; at++) {
      const code = folded.codePointAt(at) ?? 0;
      codes[length++] = code;
      if (code > 0xffff) at++;
    }
    return length;
  }

  #reserve(length: number): Int32Array {
    if (this.#codes.length <= length + SHINGLE_LENGTH) {
      this.#codes = new Int32Array(2 * (length + SHINGLE_LENGTH));
      this.hashes = new Int32Array(this.#codes.length);
    }
    return this.#codes;
  }
}
