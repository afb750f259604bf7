import { getOrCreate, increment } from "../../base/collections.js";
import { gapsIn, mayBeGap } from "../../values/gaps.js";

/** This many distinct cells show what kind of thing a column, or a relation's tails, holds. */
const CELLS_TO_JUDGE_BY = 100;

const newCounts = () => new Map<string, number>();

interface Held<Item> {
  item: Item;
  /** Each end that is spelt as a gap, with the cells that it stands among. */
  ends: { marker: string; among: Map<string, number> }[];
}

/** Holds back the facts in which an end may be a gap, until all of a table's rows have shown whether it is one. */
export class EndGaps<Item> {
  readonly #heads = new Map<string, number>();
  readonly #tails = new Map<string, Map<string, number>>();
  readonly #markers = new Map<string, number>();
  readonly #held: Held<Item>[] = [];

  constructor(private readonly isName: (cell: string) => boolean = () => false) {}

  /** Takes note of a fact's ends, and says whether one of them is spelt as a gap. */
  doubts(head: string, relation: string, tail: string): boolean {
    const tails = getOrCreate(this.#tails, relation, newCounts);
    const isHeadMarker = this.#note(head, this.#heads);
    return this.#note(tail, tails) || isHeadMarker;
  }

  /** Keeps a doubted fact's item for `finish`. */
  hold(head: string, relation: string, tail: string, item: Item): void {
    const ends = [
      { marker: head, among: this.#heads },
      { marker: tail, among: getOrCreate(this.#tails, relation, newCounts) },
    ];
    this.#held.push({ item, ends: ends.filter(({ marker }) => this.#markers.has(marker)) });
  }

  /** What was held back, each with its gap if it has one. */
  finish(): { item: Item; gap?: string }[] {
    const found = new Map<Map<string, number>, string[]>();
    const gapsAmong = (cells: Map<string, number>) =>
      getOrCreate(found, cells, () => gapsIn(new Map([...cells, ...this.#markers]), { areNames: true }));
    return this.#held.map(({ item, ends }) => ({
      item,
      gap: ends.find(({ marker, among }) => gapsAmong(among).includes(marker))?.marker,
    }));
  }

  #note(cell: string, among: Map<string, number>): boolean {
    const isMarker = cell !== "" && mayBeGap(cell) && !this.isName(cell);
    if (isMarker) increment(this.#markers, cell);
    else if (among.size < CELLS_TO_JUDGE_BY) among.set(cell, 1);
    return isMarker;
  }
}
