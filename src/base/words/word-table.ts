import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bisectLeft } from "d3-array";
import { getOrCreate } from "../collections.js";
import { packagePath } from "../package.js";

/** The words in order, the distinct entries, and the position of each word's among those. */
interface Saved<Entry> {
  words: string[];
  entries: Entry[];
  positions: number[];
}

/** What a library says of each word, saved by `npm run build`. It loads when first asked, and far sooner than the library. */
export class WordTable<Entry> {
  readonly #path: string;
  #saved?: Saved<Entry>;

  constructor(name: string) {
    this.#path = packagePath(`dist/words/${name}.json`);
  }

  get(word: string): Entry | undefined {
    this.#saved ??= JSON.parse(readFileSync(this.#path, "utf8")) as Saved<Entry>;
    const { words, entries, positions } = this.#saved;
    const at = bisectLeft(words, word);
    return words[at] === word ? entries[positions[at]] : undefined;
  }

  save(words: readonly string[], entryOf: (word: string) => Entry): void {
    const saved: Saved<Entry> = { words: words.toSorted(), entries: [], positions: [] };
    const known = new Map<string, number>();
    for (const entry of saved.words.map((word) => entryOf(word)))
      saved.positions.push(getOrCreate(known, JSON.stringify(entry), () => saved.entries.push(entry) - 1));
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileSync(this.#path, JSON.stringify(saved));
  }
}
