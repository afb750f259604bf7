import { compareAll, FEWEST_UNITS, SIGNIFICANCE_LEVEL } from "../../stats/significance.js";
import { boardOf, type RunRecord } from "../results.js";
import type { Measurement, MethodOf } from "../task.js";

/** Gives a run the paired tests of its methods, and the findings that follow from them and from the figures. */
export function conclude<Run extends RunRecord>(task: Measurement<Run>, run: Run): Run {
  const board = boardOf<MethodOf<Run>>(run, task.primaryFigure).filter(({ complete }) => complete);
  const contenders = board.map((method) => ({ ...method, value: task.primaryFigure(method) }));
  const comparisons = compareAll(contenders, task.unitCount(run) >= FEWEST_UNITS);
  const beats = (winner: MethodOf<Run>, loser: MethodOf<Run>) =>
    comparisons.some(
      ({ first, second, pHolm }) => first === winner.name && second === loser.name && pHolm < SIGNIFICANCE_LEVEL,
    );
  const complete = run.methods.every((method) => method.complete);
  return { ...run, complete, findings: task.findings?.(run, { board, beats }) ?? [], comparisons };
}
