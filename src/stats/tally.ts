import { bisector, descending } from "d3-array";
import type { Confusion } from "./confusion.js";
import type { Sample, Weights } from "./sample.js";

const highestFirst = bisector<number, number>(descending);

/** The rows of one label, highest score first. */
class Rows {
  readonly scores: Float64Array;
  /** `weightOfFirst[n]` is the weight of the first n rows. */
  readonly weightOfFirst: Int32Array;
  readonly #units: Int32Array;

  constructor({ scores, labels, units }: Sample, label: number) {
    const count = labels.reduce((total, own) => total + Number(own === label), 0);
    this.scores = new Float64Array(count);
    this.#units = new Int32Array(count);
    this.weightOfFirst = new Int32Array(count + 1);
    for (let at = 0, kept = 0; kept < count; at++) {
      if (labels[at] !== label) continue;
      this.scores[kept] = scores[at];
      this.#units[kept++] = units[at];
    }
  }

  weigh(weights: Weights): void {
    const units = this.#units;
    const { weightOfFirst } = this;
    for (let at = 0, total = 0; at < units.length; at++) {
      total += weights ? weights[units[at]] : 1;
      weightOfFirst[at + 1] = total;
    }
  }

  get weight(): number {
    return this.weightOfFirst[this.scores.length];
  }

  weightFrom(threshold: number): number {
    return this.weightOfFirst[highestFirst.right(this.scores, threshold)];
  }
}

/** Stretches of negatives that no positive tells apart, so that the AUC can take each as one row. */
interface Runs {
  /** Where each starts, and then where the last one ends. */
  starts: Int32Array;
  /** How many positives score higher than it, and how many at least as high. */
  higher: Int32Array;
  asHigh: Int32Array;
}

function runsOf(negatives: Float64Array, positives: Float64Array): Runs {
  const runs: Record<keyof Runs, number[]> = { starts: [], higher: [], asHigh: [] };
  for (let at = 0, higher = 0, asHigh = 0; at < negatives.length; at++) {
    while (higher < positives.length && positives[higher] > negatives[at]) higher++;
    while (asHigh < positives.length && positives[asHigh] >= negatives[at]) asHigh++;
    if (higher === runs.higher.at(-1) && asHigh === runs.asHigh.at(-1)) continue;
    runs.starts.push(at);
    runs.higher.push(higher);
    runs.asHigh.push(asHigh);
  }
  runs.starts.push(negatives.length);
  return {
    starts: new Int32Array(runs.starts),
    higher: new Int32Array(runs.higher),
    asHigh: new Int32Array(runs.asHigh),
  };
}

/**
 * A sample's weights, summed from the highest score down for each label. A bootstrap draw changes the weights but not the
 * order, so it costs one pass, after which the counts at any threshold are looked up.
 */
export class Tally {
  readonly #positives: Rows;
  readonly #negatives: Rows;
  readonly #runs: Runs;

  constructor(sample: Sample) {
    this.#positives = new Rows(sample, 1);
    this.#negatives = new Rows(sample, 0);
    this.#runs = runsOf(this.#negatives.scores, this.#positives.scores);
    this.weigh();
  }

  /** From now on, counts each unit as often as `weights` says, or else once. */
  weigh(weights?: Weights): this {
    this.#positives.weigh(weights);
    this.#negatives.weigh(weights);
    return this;
  }

  /** Predicts 1 where score >= threshold. */
  confusionAt(threshold: number): Confusion {
    const truePositives = this.#positives.weightFrom(threshold);
    const falsePositives = this.#negatives.weightFrom(threshold);
    return {
      truePositives,
      falsePositives,
      falseNegatives: this.#positives.weight - truePositives,
      trueNegatives: this.#negatives.weight - falsePositives,
    };
  }

  /** The chance that a positive outscores a negative, a tie counting half. NaN unless both labels occur. */
  auc(): number {
    const positives = this.#positives.weightOfFirst;
    const negatives = this.#negatives.weightOfFirst;
    const { starts, higher, asHigh } = this.#runs;
    let halfWins = 0;
    for (let run = 0; run < higher.length; run++) {
      const weight = negatives[starts[run + 1]] - negatives[starts[run]];
      halfWins += weight * (positives[higher[run]] + positives[asHigh[run]]);
    }
    return halfWins / 2 / (this.#positives.weight * this.#negatives.weight);
  }
}
