import type { Sample, Weights } from "./sample.js";

export interface Confusion {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
}

/** Predicts 1 where score >= threshold. */
export function confusion({ scores, labels, units }: Sample, threshold: number, weights?: Weights): Confusion {
  const counts = new Float64Array(4);
  for (let at = 0; at < scores.length; at++)
    counts[(scores[at] >= threshold ? 2 : 0) + labels[at]] += weights ? weights[units[at]] : 1;
  return { trueNegatives: counts[0], falseNegatives: counts[1], falsePositives: counts[2], truePositives: counts[3] };
}

/** A 0/0 is 0. */
function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function f1({ truePositives, falsePositives, falseNegatives }: Omit<Confusion, "trueNegatives">): number {
  return ratio(2 * truePositives, 2 * truePositives + falsePositives + falseNegatives);
}

export function confusionFigures(counts: Confusion) {
  const { truePositives: tp, falsePositives: fp, falseNegatives: fn, trueNegatives: tn } = counts;
  return {
    f1: f1(counts),
    precision: ratio(tp, tp + fp),
    recall: ratio(tp, tp + fn),
    accuracy: ratio(tp + tn, tp + fp + fn + tn),
    mcc: ratio(tp * tn - fp * fn, Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))),
  };
}
