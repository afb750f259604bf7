import { InputError } from "../base/errors.js";
import { formatCount } from "../base/text.js";
import type { Split } from "../dataset/rows.js";
import type { Footprint } from "./draw.js";

/** A Set holds little more. */
const MOST_ENTRIES = 16_000_000;

/** What the groups so far have used up, over all domains and splits. */
export class Ledger {
  readonly #subgraphs = new Set<number>();
  readonly #changes = new Set<number>();
  /** A pair of names that no fact joins goes to the split that first invents one. */
  readonly #pairs = new Map<number, Split>();

  constructor(private readonly reuseEdits: boolean) {}

  /** Why a draft cannot be used, if it cannot. */
  objection({ change, subgraphs, pairs }: Footprint, split: Split): string | undefined {
    if (this.#changes.has(change)) return "edit already used";
    if (subgraphs.some((subgraph) => this.#subgraphs.has(subgraph))) return "subgraph already used";
    return pairs.some((pair) => (this.#pairs.get(pair) ?? split) !== split) ? "fact used in another split" : undefined;
  }

  record({ change, subgraphs, pairs }: Footprint, split: Split): void {
    if (Math.max(this.#subgraphs.size + subgraphs.length, this.#pairs.size + pairs.length) > MOST_ENTRIES) {
      throw new InputError(
        `One benchmark holds up to ${formatCount(MOST_ENTRIES)} subgraphs and, under the triple hold-out, as many pairs of names. Ask for fewer pairs.`,
      );
    }
    if (!this.reuseEdits) this.#changes.add(change);
    for (const subgraph of subgraphs) this.#subgraphs.add(subgraph);
    for (const pair of pairs) this.#pairs.set(pair, split);
  }
}
