import { counted, listed } from "../../base/text.js";
import type { DecisionLabels } from "../pairs/decision.js";
import { partsOf, type RunLabels } from "../pairs/real.js";
import { regressionReason, verdictReasons } from "./reasons.js";
import { COLLAPSE, type Decided, figuresOf, type Regression, regressionsBetween } from "./regressions.js";

/** About 11 groups must worsen for a fall to be significant. Among fewer than these, a method could lose half unseen. */
const FEWEST_GROUPS = 20;

const groupCount = (rows: Iterable<number>, { test }: DecisionLabels) =>
  new Set(Array.from(rows, (row) => test.units[row])).size;

function sizeReasons(labels: DecisionLabels): string[] {
  const { truth } = labels.test;
  const [wrong, right] = [0, 1].map((label) =>
    groupCount(
      [...truth.keys()].filter((row) => truth[row] === label),
      labels,
    ),
  );
  const fewest = Math.min(wrong, right);
  if (fewest >= FEWEST_GROUPS) return [];
  return [
    `There are too few groups to see a fall: the test split has ${counted(fewest, "group")} with ${wrong <= right ? "wrong" : "right"} statements, and needs ${FEWEST_GROUPS}. Evaluate both runs on more pairs.`,
  ];
}

/** The kinds of error about which a pass says nothing. */
export function sizeWarnings(labels: DecisionLabels): string[] {
  const rare = figuresOf(labels)
    .filter(({ by, rows }) => by === "perturbation" && groupCount(rows, labels) < COLLAPSE.fewestGroups)
    .map(({ value }) => `"${value}"`);
  return rare.length > 0
    ? [`A fall in ${listed(rare)} alone could go unseen: a kind of error needs ${COLLAPSE.fewestGroups} test groups.`]
    : [];
}

/** Where a method got worse on the test split or on the real rows. Each is seen after the rows that fit the threshold. */
function regressionsOn(part: "test" | "real", runs: readonly Decided[], labels: RunLabels): Regression[] {
  const isFitted = runs.some(({ decision }) => decision.basis === "fitted");
  const { val, test, strata } = labels;
  const [before, after] = runs.map(({ scores, decision }) => {
    const { fitting, measured } = partsOf(scores, labels, isFitted);
    const own = part === "real" && measured ? measured : { ...test, scores: scores.subarray(val.truth.length) };
    return {
      decision,
      scores: Float64Array.from([...fitting.scores, ...own.scores]),
      labels: { val: fitting, test: own, strata: part === "real" ? new Map() : strata },
    };
  });
  return regressionsBetween(before, after, after.labels);
}

/** A method against its baseline. It passes if there are no `reasons`. */
export function compare(
  before: Decided,
  after: Decided,
  labels: RunLabels,
): { regressions: Regression[]; reasons: string[] } {
  const regressions = regressionsOn("test", [before, after], labels);
  const onReal = labels.real ? regressionsOn("real", [before, after], labels) : [];
  const hasFallen = before.decision.verdict === "meets" && after.decision.verdict === "fails";
  return {
    regressions,
    reasons: [
      ...regressions.map(regressionReason),
      ...onReal.map((regression) => `On your labelled rows: ${regressionReason(regression)}`),
      ...(hasFallen ? ['Its verdict went from "meets" to "fails".', ...verdictReasons(after.decision)] : []),
      ...sizeReasons(labels),
    ],
  };
}
