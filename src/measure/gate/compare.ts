import { counted, listed } from "../../base/text.js";
import type { DecisionLabels } from "../pairs/decision.js";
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

/** A method against its baseline. It passes if there are no `reasons`. */
export function compare(
  before: Decided,
  after: Decided,
  labels: DecisionLabels,
): { regressions: Regression[]; reasons: string[] } {
  const regressions = regressionsBetween(before, after, labels);
  const hasFallen = before.decision.verdict === "meets" && after.decision.verdict === "fails";
  return {
    regressions,
    reasons: [
      ...regressions.map(regressionReason),
      ...(hasFallen ? ['Its verdict went from "meets" to "fails".', ...verdictReasons(after.decision)] : []),
      ...sizeReasons(labels),
    ],
  };
}
