import { f1 } from "./confusion.js";
import type { Sample } from "./sample.js";
import { Tally } from "./tally.js";

/** Computed as `i * 0.01`, as the recipe has it: `57 * 0.01` is not `0.57`. */
export const GRID: readonly number[] = Array.from({ length: 100 }, (_, step) => step * 0.01);

const FALLBACK_THRESHOLD = 0.5;

/** Verdicts count as they were given, so their threshold is not fitted. */
export const VERDICT_THRESHOLD = 0.5;

export function areVerdicts(scores: Float64Array): boolean {
  return scores.every((score) => score === 0 || score === 1 || Number.isNaN(score));
}

export function f1Curve(tally: Tally, thresholds: readonly number[]): number[] {
  return thresholds.map((threshold) => f1(tally.confusionAt(threshold)));
}

function firstBest(tally: Tally, thresholds: readonly number[]): number {
  const curve = f1Curve(tally, thresholds);
  let best = 0;
  for (let step = 1; step < curve.length; step++) if (curve[step] > curve[best]) best = step;
  return curve[best] > 0 ? thresholds[best] : FALLBACK_THRESHOLD;
}

/** The recipe: the first threshold of the grid with the strictly best F1 on validation. */
export function gridThreshold(validation: Tally): number {
  return firstBest(validation, GRID);
}

/** The same over every score that occurs in validation, for methods whose scores the grid cannot separate. */
export function exactThreshold(validation: Sample): number {
  return firstBest(new Tally(validation), [...validation.scores].reverse());
}

/** Scores that differ by rounding alone leave no gap to put a threshold in. */
export const isBelow = (first: number, second: number) => second - first > 1e-12 * Math.abs(second);

/**
 * The highest score with at most a share of validation's similar pairs below it, lowered to the middle of the gap above the
 * highest dissimilar score beneath it. That catches the same pairs with fewer alarms.
 */
export function workingThreshold({ scores, labels }: Sample, falseAlarms: number): number {
  const similar = scores.filter((_, at) => labels[at] === 1).reverse();
  if (scores.length === 0) return FALLBACK_THRESHOLD;
  const allowed = Math.min(Math.floor(falseAlarms * similar.length + 1e-9), similar.length - 1);
  const highest = similar.length > 0 ? similar[allowed] : scores[0];
  const beneath = scores.findIndex((score, at) => labels[at] === 0 && isBelow(score, highest));
  if (beneath < 0) return scores[scores.length - 1];
  const above = scores.findLast((score) => isBelow(scores[beneath], score)) ?? highest;
  return scores[beneath] / 2 + above / 2;
}
