import { getOrCreate, sum } from "../../base/collections.js";
import { jaccard } from "../../base/tokens.js";
import { tokenHashes } from "../../base/word-hashes.js";
import type { Rejection } from "../../dataset/rejection.js";
import type { Split } from "../../dataset/rows.js";
import { GrowingIndex } from "../../stats/near-duplicates/growing-index.js";
import { DEFAULT_SIMILARITY } from "../../stats/near-duplicates/index.js";
import type { Settings } from "../settings.js";
import type { Stratum } from "../stratum.js";
import type { TextPair } from "../tasks/group.js";

/** Every group is compared with those before it, on one thread, which a larger build cannot afford. */
const MOST_PAIRS_COMPARED = 20_000;
/** How far from 0.5 the AUC of a surface measure may drift, where chance does not explain more. */
const MOST_DRIFT = 0.04;

const SURFACE_MEASURES = [
  (first: string, second: string) => Math.min(first.length, second.length) / Math.max(first.length, second.length),
  (first: string, second: string) => jaccard(new Set(tokenHashes(first)), new Set(tokenHashes(second))),
];

/** A measure's scores so far, by label, and by how many comparisons the positives lead the negatives. */
interface Scores {
  positives: number[];
  negatives: number[];
  lead: number;
}

const NO_SCORES: Scores = { positives: [], negatives: [], lead: 0 };

const leadOf = (positives: readonly number[], negatives: readonly number[]) =>
  sum(positives, (positive) => sum(negatives, (negative) => Math.sign(positive - negative)));

function extended(before: Scores, pairs: readonly TextPair[], measure: (typeof SURFACE_MEASURES)[number]): Scores {
  const scoresOf = (wanted: number) =>
    pairs.filter(({ label }) => label === wanted).map(({ sentence1, sentence2 }) => measure(sentence1, sentence2));
  const [newPositives, newNegatives] = [scoresOf(1), scoresOf(0)];
  const negatives = before.negatives.concat(newNegatives);
  return {
    positives: before.positives.concat(newPositives),
    negatives,
    lead: before.lead + leadOf(newPositives, negatives) - leadOf(newNegatives, before.positives),
  };
}

function hasDrifted({ positives, negatives, lead }: Scores): boolean {
  const comparisons = positives.length * negatives.length;
  const underChance = Math.sqrt((positives.length + negatives.length + 1) / (12 * comparisons));
  return Math.abs(lead) / (2 * comparisons) > Math.max(MOST_DRIFT, underChance);
}

/** Refuses a group whose text is sound by itself, but beside that of earlier groups would leak or make a shortcut. */
export class TextChecks {
  readonly #statements = new Map<Split, GrowingIndex>();
  readonly #scores = new Map<string, Scores[]>();

  constructor(private readonly settings: Settings) {}

  /** Remembers the group unless it objects. */
  admit(pairs: readonly TextPair[], { split, perturbation, surface }: Stratum): Rejection | undefined {
    if (pairs.length === 0 || this.settings.pairs > MOST_PAIRS_COMPARED) return undefined;
    // A group is matched only to within a tolerance. Where all err to one side, as when a short fact is dropped, that adds up.
    const scores = (surface === "matched" ? SURFACE_MEASURES : []).map((measure, at) =>
      extended(this.#scores.get(perturbation.name)?.[at] ?? NO_SCORES, pairs, measure),
    );
    if (scores.some(hasDrifted)) return { rejected: "noMatchingWordings" };
    if (!this.#admitStatements(pairs, split.name)) return { rejected: "nearDuplicate" };
    if (scores.length > 0) this.#scores.set(perturbation.name, scores);
    return undefined;
  }

  /** The hold-out parts entities but not values, and "Record 17" may have the same ones as "Record 71". */
  #admitStatements(pairs: readonly TextPair[], split: Split): boolean {
    if (this.settings.holdout === "subgraph") return true;
    const statements = [...new Set(pairs.flatMap(({ sentence1, sentence2 }) => [sentence1, sentence2]))];
    for (const [other, index] of this.#statements)
      if (other !== split && statements.some((text) => index.hasNear(text))) return false;
    // No group has twice as many statements as pairs.
    const own = getOrCreate(
      this.#statements,
      split,
      () => new GrowingIndex(2 * this.settings.pairs, DEFAULT_SIMILARITY),
    );
    for (const text of statements) own.add(text);
    return true;
  }
}
