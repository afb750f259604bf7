import type { MethodScores } from "../../measure/measurement.js";
import type { LabelledSplit, PairData } from "../../measure/pairs/data.js";
import type { Evaluation } from "../../measure/pairs/results.js";
import { VERDICT_THRESHOLD } from "../../stats/threshold.js";

/** A set of pairs, and where its first stands among a method's scores. */
export interface PlacedSplit {
  name: string;
  split: LabelledSplit;
  start: number;
}

export function placedSplits({ val, test, real }: PairData): PlacedSplit[] {
  return [
    { name: "validation", split: val, start: 0 },
    { name: "test", split: test, start: val.truth.length },
    ...(real ? [{ name: "real", split: real, start: val.truth.length + test.truth.length }] : []),
  ];
}

/** Whether a method gets a pair wrong at its working threshold, or gives it no score. */
export function isMistaken({ result, scored }: MethodScores<Evaluation>, { split, start }: PlacedSplit, row: number) {
  const threshold = result.decision?.threshold ?? result.threshold ?? VERDICT_THRESHOLD;
  const score = scored.scores[start + row];
  return Number.isNaN(score) || Number(score >= threshold) !== split.truth[row];
}
