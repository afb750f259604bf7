import { getOrCreate } from "../../base/collections.js";
import type { Rejection } from "../../dataset/rejection.js";
import type { Split } from "../../dataset/rows.js";
import { GrowingIndex } from "../../stats/near-duplicates/growing-index.js";
import { DEFAULT_SIMILARITY } from "../../stats/near-duplicates/index.js";
import type { Settings } from "../settings.js";
import type { Stratum } from "../stratum.js";
import type { BenchmarkKind, TextPair } from "../tasks/group.js";
import { taskOf } from "../tasks/index.js";
import { Drift } from "./drift.js";
import { surplusOf, WordBalance } from "./word-balance.js";

/** Every statement is kept and compared on one thread. A larger build does that only for tables, whose rows read alike. */
const MOST_PAIRS_COMPARED = 20_000;

/** Refuses a group whose text is sound by itself, but beside that of earlier groups would leak or make a shortcut. */
export class TextChecks {
  readonly #task: BenchmarkKind;
  readonly #statements = new Map<Split, GrowingIndex>();
  readonly #words = new Map<Split, WordBalance>();
  readonly #drifts = new Map<string, Drift[]>();

  constructor(private readonly settings: Settings) {
    this.#task = taskOf(settings);
  }

  /** Remembers the group unless it objects. */
  admit(pairs: readonly TextPair[], stratum: Stratum): Rejection | undefined {
    if (pairs.length === 0) return undefined;
    return this.#task.isDirected ? this.#admitJudged(pairs, stratum) : this.#admitCompared(pairs, stratum);
  }

  #admitJudged(pairs: readonly TextPair[], stratum: Stratum): Rejection | undefined {
    // A kind of error may show by its nature, as a list without an item is shorter. Only a mix of kinds can offset that.
    if (Object.keys(this.settings.perturbations).length === 1) return undefined;
    const words = getOrCreate(this.#words, stratum.split.name, () => new WordBalance());
    const surplus = surplusOf(pairs);
    if (words.foretells(surplus) || !this.#admitScores(pairs, stratum)) return { rejected: "wordsTellLabel" };
    words.record(surplus);
    return undefined;
  }

  #admitCompared(pairs: readonly TextPair[], stratum: Stratum): Rejection | undefined {
    const { name: split, domain } = stratum.split;
    const { holdout, pairs: asked } = this.settings;
    const isCompared = holdout !== "subgraph" && (asked <= MOST_PAIRS_COMPARED || domain.columns.isFromTable);
    const statements = isCompared
      ? [...new Set(pairs.flatMap(({ sentence1, sentence2 }) => [sentence1, sentence2]))]
      : [];
    // The hold-out parts entities but not values, and "Record 17" may have the same ones as "Record 71".
    for (const [other, index] of this.#statements)
      if (other !== split && statements.some((text) => index.hasNear(text))) return { rejected: "nearDuplicate" };
    if (!this.#admitScores(pairs, stratum)) return { rejected: "noMatchingWordings" };
    // No group has twice as many statements as pairs.
    for (const text of statements)
      getOrCreate(this.#statements, split, () => new GrowingIndex(2 * asked, DEFAULT_SIMILARITY)).add(text);
    return undefined;
  }

  /** Groups that each lean a little add up if all lean one way, as when a short fact is dropped. */
  #admitScores(pairs: readonly TextPair[], stratum: Stratum): boolean {
    const { among, measures } = this.#task.shortcutsIn(stratum);
    const drifts = getOrCreate(this.#drifts, among, () => measures.map(() => new Drift()));
    const [labels, scores] = [pairs.map(({ label }) => label), measures.map((measure) => measure(pairs))];
    for (const [at, drift] of drifts.entries()) drift.add(scores[at], labels);
    if (!drifts.some(({ isTooFar }) => isTooFar)) return true;
    for (const [at, drift] of drifts.entries()) drift.add(scores[at], labels, -1);
    return false;
  }
}
