import { increment } from "../base/collections.js";
import { fingerprint } from "../base/hash.js";
import { compareText } from "../base/text.js";
import { gapsIn, mayBeGap, mayReplaceAmount } from "../values/gaps.js";

const SAMPLE_SIZE = 2000;
const LONGEST_KEPT = 400;
const MOST_REPEATS = 20;
/** A column with more distinct words or negative numbers has them as its values. */
const MOST_STAND_INS = 20;

/** pandas writes the key 3 as 3.0 once a column has gaps. */
export const asKey = (cell: string): string =>
  cell.endsWith(".0") && /^\d+\.0$/.test(cell) ? cell.slice(0, -2) : cell;

/**
 * What a column holds, in bounded memory. It counts the distinct cells with the lowest hashes, which are the same
 * in any order of rows, and the same in two columns that share their cells.
 */
export class Profile {
  /** The cells that are neither empty nor a gap. */
  filled = 0;
  /** The cells that mark a gap in this column, sorted. */
  gaps: string[] = [];
  #counts = new Map<string, number>();
  #highestHash = Number.POSITIVE_INFINITY;
  /** What may be a gap is counted in full, since the sample could miss it. */
  readonly #markers = new Map<string, number>();
  readonly #standIns = new Map<string, number>();

  add(cell: string): void {
    if (cell === "") return;
    this.filled++;
    const kept = cell.length > LONGEST_KEPT ? cell.slice(0, LONGEST_KEPT) : cell;
    if (mayBeGap(kept)) increment(this.#markers, kept);
    else if (this.#standIns.size <= MOST_STAND_INS && mayReplaceAmount(kept)) increment(this.#standIns, kept);
    const count = this.#counts.get(kept);
    if (count) this.#counts.set(kept, count + 1);
    else if (fingerprint(asKey(kept)) <= this.#highestHash) {
      // A piece cut from a line keeps the whole chunk of the file alive, and a copy does not.
      this.#counts.set(structuredClone(kept), 1);
      if (this.#counts.size > 2 * SAMPLE_SIZE) this.#prune();
    }
  }

  /** Call it once, after the last row. */
  finish(): void {
    this.#prune();
    const standIns = this.#standIns.size <= MOST_STAND_INS ? this.#standIns : [];
    const known = new Map([...this.#counts, ...this.#markers, ...standIns]);
    this.gaps = gapsIn(known);
    for (const gap of this.gaps) {
      this.filled -= known.get(gap) ?? 0;
      this.#counts.delete(gap);
    }
    this.#counts = new Map([...this.#counts].sort(([first], [second]) => compareText(first, second)));
  }

  isEmpty(cell: string): boolean {
    return cell === "" || this.gaps.includes(cell);
  }

  /** How often one of `values` occurs. It is 0 for a gap, and for a cell outside the sample. */
  countOf(cell: string): number {
    return this.#counts.get(cell) ?? 0;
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
