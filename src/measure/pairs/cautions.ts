import { counted, formatCount } from "../../base/text.js";
import { isInverted } from "../../stats/auc.js";
import { FEWEST_UNITS } from "../../stats/significance.js";
import { GRID } from "../../stats/threshold.js";
import { type Evaluation, type MethodResult, unscoredCount } from "./results.js";

/** Legal data from which the figures would mislead. */
export function dataCautions({ val, test, sharedStatements }: Evaluation["data"]): string[] {
  const cautions: string[] = [];
  if (sharedStatements > 0) {
    cautions.push(
      `${formatCount(sharedStatements)} of ${counted(test.pairs, "test pair")} share a statement with validation, so the splits are not independent. \`semkg audit\` shows them.`,
    );
  }
  for (const [split, { pairs, positives }] of Object.entries({ Validation: val, Test: test })) {
    if (pairs > 0 && (positives === 0 || positives === pairs))
      cautions.push(`${split} has label ${positives === 0 ? 0 : 1} only, so the figures say little.`);
  }
  if (val.pairs === 0)
    cautions.push("Without validation pairs, F1 is measured at a threshold of 0.5. The verdict does not depend on it.");
  if (test.groups < FEWEST_UNITS) {
    cautions.push(
      `Test has ${counted(test.groups, "independent group")}: too few for the intervals to hold or for a difference to be called significant.`,
    );
  }
  return cautions;
}

/** Scores that the recipe does not suit. `scores` are validation's, highest first. */
export function scoreCautions(
  scores: Float64Array,
  { exactF1, aucInterval }: Pick<MethodResult, "exactF1" | "aucInterval">,
): string[] {
  if (scores.length === 0) return [];
  const [highest, lowest] = [scores[0], scores[scores.length - 1]];
  const cuts = GRID.filter((threshold) => threshold > lowest && threshold <= highest).length;
  const isOffScale = highest > 1.001 || scores[Math.floor(0.75 * (scores.length - 1))] < 0;
  const cautions: string[] = [];
  if (highest > lowest && (cuts < 5 || isOffScale)) {
    const shown = (score: number) => Number(score.toPrecision(4));
    cautions.push(
      `Its scores run from ${shown(lowest)} to ${shown(highest)}, which the 0.01 grid of thresholds cannot separate. With an exact threshold its F1 is ${exactF1.toFixed(3)}.`,
    );
  }
  if (isInverted(aucInterval))
    cautions.push("It scores dissimilar pairs higher. If it gives a distance, turn that into a similarity.");
  return cautions;
}

export function verdictCautions({ aucInterval }: Pick<MethodResult, "aucInterval">): string[] {
  const caution =
    "It calls dissimilar pairs similar more often than similar ones. Check that true or 1 means similar, and not wrong.";
  return isInverted(aucInterval) ? [caution] : [];
}

/** What became of the pairs that a method left without a score, if it has a result all the same. */
export function unscoredNotes(method: MethodResult): string[] {
  const count = unscoredCount(method);
  if (count === 0 || !method.complete) return [];
  const inTest = formatCount(count - method.validation.total + method.validation.scored);
  const where = method.realRows ? "test and in your labelled rows" : "test";
  return [
    `${method.name} left ${counted(count, "pair")} unscored. Those in ${where} (${inTest}) count as its mistakes.`,
  ];
}
