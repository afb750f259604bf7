import { increment } from "../../base/collections.js";
import { FEATURES, featuresOf } from "../../stats/text-features.js";
import type { TextPair } from "../tasks/group.js";

/** How far a group may lean the way that the earlier ones do, in standard deviations. */
const MOST_LEAN = 0.15;
/** Among n groups, chance hides a lean of this over the root of n. A small graph has no groups to spare. */
const HIDDEN_LEAN = 3;

/** By feature, how much more often a group's right texts have it than its wrong ones. */
export function surplusOf(pairs: readonly TextPair[]): Map<number, number> {
  const surplus = new Map<number, number>();
  for (const { sentence2, label } of pairs)
    for (const feature of featuresOf(sentence2)) increment(surplus, feature, label === 1 ? 1 : -1);
  return surplus;
}

/**
 * Keeps the words of a split's judged texts from telling their labels. If "2.5 MHz" has so far been wrong, a group in which
 * it is wrong again has to wait for one in which it is right.
 */
export class WordBalance {
  readonly #leads = new Int32Array(FEATURES);
  readonly #squares = new Uint32Array(FEATURES);
  #groups = 0;

  /** Whether the groups so far would let a reader tell this one's right texts from its wrong ones. */
  foretells(surplus: ReadonlyMap<number, number>): boolean {
    let [lean, squares] = [0, 0];
    for (const [feature, more] of surplus) {
      lean += (more * this.#leads[feature]) / Math.sqrt(this.#squares[feature] + 1);
      squares += more * more;
    }
    return lean > Math.max(MOST_LEAN, HIDDEN_LEAN / Math.sqrt(this.#groups + 1)) * Math.sqrt(squares);
  }

  record(surplus: ReadonlyMap<number, number>): void {
    this.#groups++;
    for (const [feature, more] of surplus) {
      this.#leads[feature] += more;
      this.#squares[feature] += more * more;
    }
  }
}
