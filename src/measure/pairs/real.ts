import { range } from "../../base/collections.js";
import { roomyThreshold } from "../../stats/roomy-threshold.js";
import { sampleOf } from "../../stats/sample.js";
import { shareInterval, timesToSettle } from "../../stats/share.js";
import { areVerdicts } from "../../stats/threshold.js";
import { type Decision, type DecisionLabels, decide, type Policy, type Rates, roundedUp } from "./decision.js";
import { countedTestScores } from "./unscored.js";

/** Beyond this, "how many rows" is no advice: the method is simply at the limit. */
const MOST_TO_LABEL = 20_000;

type Labels = DecisionLabels["val"];

/** A run's labels. Its scores are those of validation, then of test, then of the real rows. */
export interface RunLabels extends DecisionLabels {
  /** The team's own labelled rows. A threshold is fitted on `fittingRows`, unless there are none. */
  real?: Labels & { fittingRows: readonly number[] };
}

interface Part extends Labels {
  scores: Float64Array;
}

function partOf({ scores, truth, units }: Part, rows: readonly number[]): Part {
  return {
    scores: Float64Array.from(rows, (row) => scores[row]),
    truth: Uint8Array.from(rows, (row) => truth[row]),
    units: Uint32Array.from(rows, (row) => units[row]),
  };
}

export const benchmarkScores = (scores: Float64Array, { val, test }: Pick<DecisionLabels, "val" | "test">) =>
  scores.subarray(0, val.truth.length + test.truth.length);

/** The rows on which a threshold is fitted, if one is, and the real rows that are then left to measure it on. */
export function partsOf(scores: Float64Array, { val, real }: RunLabels, isFitted: boolean) {
  const validation: Part = { truth: val.truth, units: val.units, scores: scores.subarray(0, val.truth.length) };
  if (!real) return { validation, fitting: validation };
  const counted = { truth: real.truth, units: real.units, scores: countedTestScores(scores, real.truth) };
  if (!isFitted || real.fittingRows.length === 0) return { validation, fitting: validation, measured: counted };
  const fits = new Set(real.fittingRows);
  const others = range(real.truth.length).filter((row) => !fits.has(row));
  const fitting = partOf({ ...counted, scores: scores.subarray(-real.truth.length) }, real.fittingRows);
  return { validation, fitting, measured: partOf(counted, others) };
}

/** A verdict of `meets` needs both intervals within their limits, since these rows are what shows the false alarms. */
function ratesOn({ scores, ...test }: Part, { limits, threshold }: Decision): Rates {
  const val = { truth: new Uint8Array(), units: new Uint32Array() };
  const own = decide(scores, { val, test, strata: new Map() }, { ...limits, threshold });
  const { caught, caughtInterval, falseAlarms, falseAlarmsInterval, verdict } = own;
  const [wrong, right] = [0, 1].map(
    (label) => test.truth.filter((each, row) => each === label && !Number.isNaN(scores[row])).length,
  );
  const isInDoubt = verdict === "meets" && (falseAlarmsInterval?.[1] ?? 1) > limits.falseAlarms;
  const figures = { caught, caughtInterval, falseAlarms, falseAlarmsInterval };
  return { right, wrong, ...figures, verdict: isInDoubt ? "unclear" : verdict };
}

/** The decision on the benchmark, which also fails if the method falls short on validation or on the real rows. */
export function decideRun(scores: Float64Array, labels: RunLabels, policy: Policy): Decision {
  const isFitted = policy.threshold === undefined && !areVerdicts(scores);
  const { validation, fitting, measured } = partsOf(scores, labels, isFitted);
  const threshold = isFitted ? roomyThreshold(sampleOf(fitting.scores, fitting.truth), policy) : policy.threshold;
  const decision = decide(benchmarkScores(scores, labels), labels, { ...policy, threshold });
  const onValidation = ratesOn(validation, decision);
  const real = measured && {
    ...ratesOn(measured, decision),
    fittedOn: fitting === validation ? 0 : fitting.truth.length,
  };
  const fails = [onValidation, real].some((rates) => rates?.verdict === "fails");
  return {
    ...decision,
    ...(isFitted && { basis: "fitted" }),
    ...(fails && { verdict: "fails", pairsToSettle: null }),
    ...(onValidation.verdict === "fails" && { validation: onValidation }),
    ...(real && { real }),
  };
}

/** The decision where the real rows are all there is, and stand in the test split's place. */
export function withTestAsReal(decision: Decision, scores: Float64Array, { truth, units }: Labels): Decision {
  const rates = ratesOn({ truth, units, scores: countedTestScores(scores, truth) }, decision);
  return { ...decision, real: { ...rates, fittedOn: 0 } };
}

/** How many of these rows are worth one independent row, going by the width of their interval. */
function designEffect(share: number, rows: number, [low, high]: readonly [number, number]): number {
  const [independentLow, independentHigh] = shareInterval({ value: share, rows, effectiveRows: rows }) ?? [low, high];
  return ((high - low) / (independentHigh - independentLow)) ** 2;
}

/**
 * About how many labelled rows in all would show that a method meets the target, if it did as well on them as on the
 * real rows so far, or else on the benchmark. Null if it is at or past a limit.
 */
export function rowsToConfirm(decision: Decision): { right: number; wrong: number } | null {
  const { real, limits, basis } = decision;
  const needed = (figure: "caught" | "falseAlarms", rows: number | undefined, limit: number, side: 1 | -1) => {
    const [own, ends] = [real?.[figure], real?.[`${figure}Interval`]];
    const value = own ?? decision[figure] ?? limit;
    if (side * (value - limit) <= 0) return Number.POSITIVE_INFINITY;
    const effect = rows && ends ? designEffect(value, rows, ends) : 1;
    const count = timesToSettle({ value, rows: 1, effectiveRows: 1 / effect }, limit);
    return (basis === "fitted" ? 2 : 1) * Math.max(count, rows ?? 0);
  };
  const wrong = needed("caught", real?.wrong, limits.minCaught, 1);
  const right = needed("falseAlarms", real?.right, limits.falseAlarms, -1);
  const rounded = (count: number) => roundedUp(5 * Math.ceil(count / 5));
  return wrong + right <= MOST_TO_LABEL ? { right: rounded(right), wrong: rounded(wrong) } : null;
}
