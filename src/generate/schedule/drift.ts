/** How far from 0.5 an AUC may drift, where chance does not explain more. */
const MOST_DRIFT = 0.04;
/** Scores are counted in this many steps, so that a group costs the same however many came before it. */
const STEPS = 1000;

const stepOf = (score: number) => Math.round(score * STEPS);

/** The AUC of a measure over a growing set of pairs. Scores run from 0 to 1. */
export class Drift {
  /** By label, the pairs at each step, and in all. */
  readonly #counts = [new Uint32Array(STEPS + 1), new Uint32Array(STEPS + 1)];
  readonly #totals = [0, 0];
  /** By how many comparisons the positives lead the negatives. */
  #lead = 0;

  /** Counts some pairs in or, with `times` -1, out again. */
  add(scores: readonly number[], labels: readonly number[], times: 1 | -1 = 1): void {
    for (const [at, label] of labels.entries()) {
      const [step, others] = [stepOf(scores[at]), this.#counts[1 - label]];
      let below = 0;
      for (let lower = 0; lower < step; lower++) below += others[lower];
      const above = this.#totals[1 - label] - below - others[step];
      this.#lead += times * (label === 1 ? below - above : above - below);
      this.#counts[label][step] += times;
      this.#totals[label] += times;
    }
  }

  get isTooFar(): boolean {
    const [negatives, positives] = this.#totals;
    const comparisons = positives * negatives;
    const underChance = Math.sqrt((positives + negatives + 1) / (12 * comparisons));
    return Math.abs(this.#lead) / (2 * comparisons) > Math.max(MOST_DRIFT, underChance);
  }
}
