import { range } from "../../base/collections.js";
import { hashText, joinHashes, mix } from "../../base/hash.js";
import { asKey } from "../profile.js";

const SAMPLE_SIZE = 10_000;
const EMPTY = 0;

const hashOf = (cell: string) => (cell === "" ? EMPTY : hashText(asKey(cell).toLowerCase(), 1) || 1);

/** A table as four bytes for each cell, which is enough to see which columns tell its rows apart. */
export class RowHashes {
  rowCount = 0;
  /** One row for each set of equal rows. */
  distinct: number[] = [];
  #hashes = new Int32Array(1024);
  #sample: number[] = [];

  constructor(private readonly width: number) {}

  add(cells: readonly string[]): void {
    const start = this.rowCount++ * this.width;
    if (start + this.width > this.#hashes.length) {
      const grown = new Int32Array(2 * (start + this.width));
      grown.set(this.#hashes);
      this.#hashes = grown;
    }
    for (let at = 0; at < this.width; at++) this.#hashes[start + at] = hashOf(cells[at]);
  }

  /** Call it once, after the last row, with the cells that mark a gap in each column. */
  finish(gaps: readonly (readonly string[])[]): void {
    for (const [at, markers] of gaps.entries()) {
      const hashes = markers.map(hashOf);
      for (let cell = at; hashes.length > 0 && cell < this.rowCount * this.width; cell += this.width)
        if (hashes.includes(this.#hashes[cell])) this.#hashes[cell] = EMPTY;
    }
    const rows = range(this.rowCount);
    const keys = this.#keys(range(this.width), rows);
    const repeated = repeatedIn(keys);
    const seen = new Set<number>();
    this.distinct = rows.filter((row) => !repeated.has(keys[row]) || (!seen.has(keys[row]) && seen.add(keys[row])));
    // Drawn by content, so that it is the same in any order of rows.
    const step = Math.ceil(this.distinct.length / SAMPLE_SIZE);
    this.#sample = this.distinct.filter((row) => keys[row] % step === 0);
  }

  isFilled(row: number, column: number): boolean {
    return this.#hashes[row * this.width + column] !== EMPTY;
  }

  /** How many different things these columns hold, taken together. */
  count(columns: readonly number[], rows: readonly number[] = this.distinct): number {
    return this.#keys(columns, rows)
      .sort()
      .filter((key, at, keys) => key !== keys[at - 1]).length;
  }

  /** About how many pairs of rows agree in these columns. The count stops once it is over `most`. */
  clashes(columns: readonly number[], most = Number.POSITIVE_INFINITY): number {
    const weight = (this.distinct.length / Math.max(1, this.#sample.length)) ** 2;
    const counts = new Map<number, number>();
    let pairs = 0;
    for (const row of this.#sample) {
      const key = this.#combined(columns, row, 1);
      const earlier = counts.get(key) ?? 0;
      counts.set(key, earlier + 1);
      pairs += earlier * weight;
      if (pairs > most) break;
    }
    return pairs;
  }

  /** Whether rows that agree in `columns` never disagree in `other`. */
  determine(columns: readonly number[], other: number): boolean {
    const known = new Map<number, number>();
    return this.distinct.every((row) => {
      if (!this.isFilled(row, other)) return true;
      const [key, hash] = [this.#combined(columns, row, 1), this.#hashes[row * this.width + other]];
      return (known.get(key) ?? known.set(key, hash).get(key)) === hash;
    });
  }

  /** Gives the test of whether a row agrees in these columns with one that differs elsewhere. */
  sharing(columns: readonly number[]): (row: number) => boolean {
    const repeated = repeatedIn(this.#keys(columns, this.distinct));
    return (row) => repeated.size > 0 && repeated.has(this.#key(columns, row));
  }

  #combined(columns: readonly number[], row: number, seed: number): number {
    let hash = seed;
    for (const at of columns) hash = mix(hash, this.#hashes[row * this.width + at]);
    return hash;
  }

  #key(columns: readonly number[], row: number): number {
    return joinHashes(this.#combined(columns, row, 1), this.#combined(columns, row, 2));
  }

  #keys(columns: readonly number[], rows: readonly number[]): Float64Array {
    return new Float64Array(rows.length).map((_, at) => this.#key(columns, rows[at]));
  }
}

function repeatedIn(keys: Float64Array): Set<number> {
  return new Set(keys.toSorted().filter((key, at, sorted) => key === sorted[at - 1]));
}
