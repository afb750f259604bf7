import { variance } from "d3-array";
import { increment, range, sum } from "../../base/collections.js";
import { randomStream } from "../../base/random.js";
import { isStratum } from "../../dataset/response-columns.js";
import type { Reasons } from "../../methods/reason.js";
import { resample } from "../../stats/bootstrap.js";
import { chanceOfSum } from "../../stats/chance-of-sum.js";
import { roomyThreshold } from "../../stats/roomy-threshold.js";
import { rankRows, sampleOf, unitBound } from "../../stats/sample.js";
import { binomialTail } from "../../stats/share.js";
import { holm, SIGNIFICANCE_LEVEL, twoSidedP } from "../../stats/significance.js";
import { dealRows } from "../../stats/strata.js";
import type { Decision, DecisionLabels } from "../pairs/decision.js";
import { ERROR_COLUMNS } from "../pairs/spots.js";

const THRESHOLD_DRAWS = 100;
/** A stratum collapses if it loses this share of its pairs. Fewer groups than these can flip by chance alone, and more suit the sign test. */
export const COLLAPSE = { share: 0.6, fewestGroups: 3, mostGroups: 40 };

/** A method in one run. `scores` holds the validation pairs and then the test pairs. */
export interface Decided {
  scores: Float64Array;
  reasons?: Reasons;
  decision: Decision;
}

export interface Regression {
  figure: "caught" | "falseAlarms";
  /** Absent for the whole test split. */
  by?: string;
  value?: string;
  before: number;
  after: number;
  /** The test rows that it is about. */
  rows: Uint32Array;
}

/** The thresholds that other validation splits might have given. Both runs get the same draws. */
function otherThresholds({ scores, decision }: Decided, { truth, units }: DecisionLabels["val"]): number[] {
  if (decision.basis !== "fitted") return [decision.threshold];
  const [own, random] = [scores.subarray(0, truth.length), randomStream("check")];
  const ranked = rankRows(own);
  return range(THRESHOLD_DRAWS).map(() => {
    const weights = resample({ count: unitBound(units), random });
    const rows: number[] = [];
    for (const row of ranked) for (let times = weights[units[row]]; times > 0; times--) rows.push(row);
    return roomyThreshold(sampleOf(own, truth, units, Uint32Array.from(rows)), decision.limits);
  });
}

/** 1 if a method gets a test pair wrong at a threshold or gives it no score, and else 0. */
export function mistakesOf({ scores, decision }: Decided, { val, test }: DecisionLabels) {
  return (row: number, threshold = decision.threshold) => {
    const score = scores[val.truth.length + row];
    return Number(Number.isNaN(score) || Number(score >= threshold) !== test.truth[row]);
  };
}

/** The figures that a change may have harmed: each of the two as a whole, and what is caught in each stratum. */
export function figuresOf({ test, strata }: DecisionLabels): Omit<Regression, "before" | "after">[] {
  const [wrong, right] = [0, 1].map((label) =>
    Uint32Array.from(test.truth.keys()).filter((row) => test.truth[row] === label),
  );
  const columns = [...strata].filter(([by, { values }]) => ERROR_COLUMNS.includes(by) && values.length > 1);
  const figures: Omit<Regression, "before" | "after">[] = [
    { figure: "caught", rows: wrong },
    { figure: "falseAlarms", rows: right },
    ...columns.flatMap(([by, column]) =>
      dealRows(column, wrong)
        .map((rows, at) => ({ figure: "caught" as const, by, value: column.values[at], rows }))
        .filter(({ value }) => isStratum(by, value)),
    ),
  ];
  return figures.filter(({ rows }) => rows.length > 0);
}

/**
 * The chance that a small stratum would lose so much if its groups changed only as the other groups did. This sees what
 * a sign test cannot, which needs about 11 groups. Both maps give each group's gain in mistakes.
 */
function chanceOfCollapse(own: ReadonlyMap<number, number>, pairs: number, all: ReadonlyMap<number, number>): number {
  const changes = [...own.values()];
  const [loss, worsened] = [sum(changes), changes.filter((change) => change > 0).length];
  if (loss < COLLAPSE.share * pairs || worsened < COLLAPSE.fewestGroups || own.size > COLLAPSE.mostGroups) return 1;
  const others = [...all].flatMap(([group, change]) => (own.has(group) ? [] : [change]));
  // Groups that all stayed the same do not prove that none could change, so one that did is imagined.
  return chanceOfSum(loss, own.size, [...others, Math.max(...changes)]);
}

/**
 * Where a method got significantly worse, on the same pairs. More groups must have worsened than improved, by an exact
 * sign test; and the loss must exceed what refitting the two thresholds could cause. Or a stratum must have collapsed.
 */
export function regressionsBetween(before: Decided, after: Decided, labels: DecisionLabels): Regression[] {
  const [wasWrong, isWrong] = [before, after].map((run) => mistakesOf(run, labels));
  const [oldThresholds, newThresholds] = [before, after].map((run) => otherThresholds(run, labels.val));
  const changesIn = (rows: Iterable<number>) => {
    const changes = new Map<number, number>();
    for (const row of rows) increment(changes, labels.test.units[row], isWrong(row) - wasWrong(row));
    return changes;
  };
  const chanceOfFall = (rows: Uint32Array, changes: ReadonlyMap<number, number>) => {
    const changed = [...changes.values()].filter((change) => change !== 0);
    if (sum(changed) <= 0) return 1;
    const improved = changed.filter((change) => change < 0).length;
    const bySigns = binomialTail(improved, changed.length, 0.5);
    if (bySigns >= SIGNIFICANCE_LEVEL) return bySigns;
    const losses = range(Math.max(oldThresholds.length, newThresholds.length)).map((draw) =>
      sum(rows, (row) => isWrong(row, newThresholds[draw]) - wasWrong(row, oldThresholds[draw])),
    );
    const error = Math.sqrt(sum(changed, (change) => change ** 2) + (variance(losses) ?? 0));
    return Math.max(bySigns, twoSidedP(sum(changed) / error) / 2);
  };
  const figures = figuresOf(labels);
  const inAllWrong = changesIn(range(labels.test.truth.length).filter((row) => labels.test.truth[row] === 0));
  const chances = holm(
    figures.map(({ by, rows }) => {
      const changes = changesIn(rows);
      return Math.min(chanceOfFall(rows, changes), by ? chanceOfCollapse(changes, rows.length, inAllWrong) : 1);
    }),
  );
  return figures
    .filter((_, at) => chances[at] < SIGNIFICANCE_LEVEL / 2)
    .map((found) => {
      const [old, now] = [wasWrong, isWrong].map((wrong) => sum(found.rows, (row) => wrong(row)) / found.rows.length);
      return found.figure === "caught"
        ? { ...found, before: 1 - old, after: 1 - now }
        : { ...found, before: old, after: now };
    });
}
