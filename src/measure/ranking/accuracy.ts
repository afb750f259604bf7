import { accuracyThreshold } from "../../stats/accuracy-threshold.js";
import { confusionFigures } from "../../stats/confusion.js";
import { type Sample, sampleOf, type Weights } from "../../stats/sample.js";
import { Tally } from "../../stats/tally.js";
import { areVerdicts, VERDICT_THRESHOLD } from "../../stats/threshold.js";
import type { JudgedSplit } from "./data.js";
import type { RankerResult } from "./results.js";
import type { RankingScores } from "./score-file.js";

export interface Classifier extends Pick<RankerResult, "accuracyFrom" | "threshold"> {
  /** From 0 to 100. In a bootstrap draw the threshold is fitted anew. */
  accuracy(valWeights?: Weights, testWeights?: Weights): number;
}

function querySample(values: Float64Array | Uint8Array, { offset, relevance, rowsOf }: JudgedSplit): Sample {
  const units = new Uint32Array(relevance.length);
  for (const [query, rows] of [...rowsOf.values()].entries()) for (const row of rows) units[row] = query;
  const labels = relevance.map((grade) => Number(grade > 0));
  return sampleOf(values.subarray(offset, offset + labels.length), labels, units);
}

/** Calls candidates relevant by a run's own verdicts, else by a threshold from validation. Undefined with neither. */
export function classifierOf(
  { scores, verdicts, unjudged }: RankingScores,
  test: JudgedSplit,
  val?: JudgedSplit,
): Classifier | undefined {
  const sample = querySample(verdicts ?? scores, test);
  if (sample.scores.length < test.relevance.length) return undefined;
  const tally = new Tally(sample);
  const accuracyAt = (threshold: number, weights: Weights) =>
    100 * confusionFigures(tally.weigh(weights).confusionAt(threshold)).accuracy;
  const unjudgedScores = [...(unjudged?.values() ?? [])].flat().map(({ score }) => score);
  if (verdicts || (areVerdicts(scores) && unjudgedScores.every((score) => score === 0 || score === 1)))
    return {
      accuracyFrom: "verdicts",
      threshold: null,
      accuracy: (_, weights) => accuracyAt(VERDICT_THRESHOLD, weights),
    };
  const validation = val && querySample(scores, val);
  if (!validation?.scores.length) return undefined;
  return {
    accuracyFrom: "threshold",
    threshold: accuracyThreshold(validation),
    accuracy: (valWeights, testWeights) => accuracyAt(accuracyThreshold(validation, valWeights), testWeights),
  };
}
