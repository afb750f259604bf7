import { increment } from "../base/collections.js";
import { fingerprint } from "../base/hash.js";
import { compareText } from "../base/text.js";
import { isEmptyMarker } from "../values/read-column.js";

const SAMPLE_SIZE = 2000;
const LONGEST_KEPT = 400;
const MOST_REPEATS = 20;

/** pandas writes the key 3 as 3.0 once a column has gaps. */
export const asKey = (cell: string): string =>
  cell.endsWith(".0") && /^\d+\.0$/.test(cell) ? cell.slice(0, -2) : cell;

const shapeOf = (cell: string) => cell.replace(/\p{Lu}/gu, "A").replace(/\p{Ll}/gu, "a");

/**
 * What a column holds, in bounded memory. It counts the distinct cells with the lowest hashes, which are the same
 * in any order of rows, and the same in two columns that share their cells.
 */
export class Profile {
  /** The cells that are neither empty nor an empty marker. */
  filled = 0;
  #counts = new Map<string, number>();
  #highestHash = Number.POSITIVE_INFINITY;
  readonly #markers = new Map<string, number>();
  readonly #seeming = new Set<string>();

  add(cell: string): void {
    if (cell === "") return;
    if (isEmptyMarker(cell)) {
      increment(this.#markers, cell);
      return;
    }
    this.filled++;
    const kept = cell.length > LONGEST_KEPT ? cell.slice(0, LONGEST_KEPT) : cell;
    const count = this.#counts.get(kept);
    if (count) this.#counts.set(kept, count + 1);
    else if (fingerprint(asKey(kept)) <= this.#highestHash) {
      // A piece cut from a line keeps the whole chunk of the file alive, and a copy does not.
      this.#counts.set(structuredClone(kept), 1);
      if (this.#counts.size > 2 * SAMPLE_SIZE) this.#prune();
    }
  }

  /** Call it after the last row. Among codes or symbols of its own shape, "NA" or "Na" is one of them. */
  finish(): void {
    this.#prune();
    const codes = [...this.#markers].filter(
      ([marker]) => /^\p{L}{2}$/u.test(marker) && this.share((cell) => shapeOf(cell) === shapeOf(marker)) >= 0.25,
    );
    for (const [marker, count] of codes) {
      this.#seeming.add(marker);
      this.#counts.set(marker, count);
      this.filled += count;
    }
    this.#counts = new Map([...this.#counts].sort(([first], [second]) => compareText(first, second)));
  }

  isEmpty(cell: string): boolean {
    return cell === "" || (this.#markers.has(cell) && !this.#seeming.has(cell));
  }

  /** Whether `values` has every distinct cell. */
  get isComplete(): boolean {
    return this.#highestHash === Number.POSITIVE_INFINITY;
  }

  get values(): string[] {
    return [...this.#counts.keys()];
  }

  /** Distinct cells as a share of the filled ones. */
  get variety(): number {
    let total = 0;
    for (const count of this.#counts.values()) total += count;
    return total === 0 ? 0 : this.#counts.size / total;
  }

  /** The share of the distinct cells that pass a test. */
  share(test: (cell: string) => boolean): number {
    return this.values.filter(test).length / Math.max(1, this.#counts.size);
  }

  /** The sample with some of its repeats, so that one stray word does not outweigh a few common numbers. */
  cells(): string[] {
    return [...this.#counts].flatMap(([cell, count]) => Array<string>(Math.min(count, MOST_REPEATS)).fill(cell));
  }

  /** The share of this column's keys that another column has too, among those that its sample can tell. */
  shareFoundIn(other: Profile): number {
    const theirs = new Set(other.values.map(asKey));
    const telling = this.values.map(asKey).filter((key) => fingerprint(key) <= other.#highestHash);
    // A few keys of a very large table may all lie outside its sample.
    if (telling.length === 0) return this.filled > 0 && !other.isComplete ? 0.5 : 0;
    return telling.filter((key) => theirs.has(key)).length / telling.length;
  }

  #prune(): void {
    if (this.#counts.size <= SAMPLE_SIZE) return;
    const hashes = Float64Array.from(this.#counts.keys(), (cell) => fingerprint(asKey(cell))).sort();
    this.#highestHash = hashes[SAMPLE_SIZE - 1];
    for (const cell of this.#counts.keys()) if (fingerprint(asKey(cell)) > this.#highestHash) this.#counts.delete(cell);
  }
}
