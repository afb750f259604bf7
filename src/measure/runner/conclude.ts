import { compareAll, FEWEST_UNITS, SIGNIFICANCE_LEVEL } from "../../stats/significance.js";
import type { Measurement, MethodOf } from "../measurement.js";
import { boardOf, type RunRecord } from "../results.js";

/** Gives a run the paired tests of its methods, and the findings that follow from them and from the figures. */
export function conclude<Run extends RunRecord>(measurement: Measurement<Run>, run: Run): Run {
  const board = boardOf<MethodOf<Run>>(run, measurement.primaryFigure).filter(({ complete }) => complete);
  const contenders = board.map((method) => ({ ...method, value: measurement.primaryFigure(method) }));
  const comparisons = compareAll(contenders, measurement.unitCount(run) >= FEWEST_UNITS);
  const beats = (winner: MethodOf<Run>, loser: MethodOf<Run>) =>
    comparisons.some(
      ({ first, second, pHolm }) => first === winner.name && second === loser.name && pHolm < SIGNIFICANCE_LEVEL,
    );
  const complete = run.methods.every((method) => method.complete);
  return { ...run, complete, findings: measurement.findings?.(run, { board, beats }) ?? [], comparisons };
}
