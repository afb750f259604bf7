import { ALWAYS_SIMILAR, type Evaluation, leaderboard, type MethodResult } from "../../../measure/pairs/results.js";

/** The methods whose scores are worth drawing, best first: not the constant baseline, nor one that scored nothing. */
export function scoringMethods(evaluation: Evaluation): MethodResult[] {
  return leaderboard(evaluation).filter(({ name, scored }) => name !== ALWAYS_SIMILAR && scored > 0);
}

export function isContender({ name, complete }: MethodResult, { baselines }: Evaluation): boolean {
  return complete && !baselines.some((baseline) => baseline.name === name);
}
