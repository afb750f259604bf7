import { getOrCreate } from "../../base/collections.js";
import type { Rejection } from "../../dataset/rejection.js";
import type { Split } from "../../dataset/rows.js";
import { GrowingIndex } from "../../stats/near-duplicates/growing-index.js";
import { DEFAULT_SIMILARITY } from "../../stats/near-duplicates/index.js";
import type { Settings } from "../settings.js";

/** Every statement is kept in memory and compared on one thread, which a larger build cannot afford. */
export const MOST_PAIRS_COMPARED = 20_000;

/**
 * Keeps statements that read almost alike out of different splits. The hold-out alone does not, since it parts entities
 * but not values: "Record 17" and "Record 71" may have the same ones.
 */
export class LookAlikeCheck {
  readonly #bySplit = new Map<Split, GrowingIndex>();

  /** Under the subgraph hold-out, the splits may share all facts but one. */
  static isDue({ holdout, pairs }: Settings): boolean {
    return holdout !== "subgraph" && pairs <= MOST_PAIRS_COMPARED;
  }

  constructor(private readonly pairs: number) {}

  objection(statements: readonly string[], split: Split): Rejection | undefined {
    for (const [other, index] of this.#bySplit)
      if (other !== split && statements.some((text) => index.hasNear(text))) return { rejected: "nearDuplicate" };
    return undefined;
  }

  record(statements: readonly string[], split: Split): void {
    const index = getOrCreate(this.#bySplit, split, () => new GrowingIndex(2 * this.pairs, DEFAULT_SIMILARITY));
    for (const text of statements) index.add(text);
  }
}
