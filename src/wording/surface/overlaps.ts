function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A text's distinct words, as bits over the words seen so far, 32 to a number. */
type WordSet = number[];

function sharedWords(earlier: WordSet, later: WordSet): number {
  let count = 0;
  for (let at = 0; at < earlier.length; at++) count += bitCount(earlier[at] & later[at]);
  return count;
}

/** The Jaccard overlap of any two of a growing list of texts, by one way of cutting them into words. */
export class Overlaps {
  readonly #between: number[][] = [];
  readonly #wordNumbers = new Map<number, number>();
  readonly #sets: { words: WordSet; size: number }[] = [];

  constructor(private readonly wordsOf: (text: string) => readonly number[]) {}

  /** Takes in the texts that it has not seen, which are the last. Returns a square table. */
  extend(texts: readonly string[]): number[][] {
    for (const text of texts.slice(this.#sets.length)) {
      const words = this.#wordSetOf(text);
      const size = sharedWords(words, words);
      const overlaps = this.#sets.map((other) => {
        const shared = sharedWords(other.words, words);
        return shared / (other.size + size - shared || 1);
      });
      for (const [other, row] of this.#between.entries()) row.push(overlaps[other]);
      this.#between.push([...overlaps, 1]);
      this.#sets.push({ words, size });
    }
    return this.#between;
  }

  #wordSetOf(text: string): WordSet {
    const numbers = this.#wordNumbers;
    const words: WordSet = [];
    for (const word of this.wordsOf(text)) {
      let number = numbers.get(word);
      if (number === undefined) {
        number = numbers.size;
        numbers.set(word, number);
      }
      while (32 * words.length < numbers.size) words.push(0);
      words[number >> 5] |= 1 << (number % 32);
    }
    return words;
  }
}
