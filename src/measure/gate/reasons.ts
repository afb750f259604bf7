import { counted } from "../../base/text.js";
import type { Interval } from "../../stats/bootstrap.js";
import { type Decision, type Rates, tellingAlarmSpots, tellingSpots } from "../pairs/decision.js";
import { rightStratumName } from "../pairs/stratum-names.js";
import type { Regression } from "./regressions.js";

export const shown = (share: number | null | undefined) =>
  typeof share === "number" ? `${Number((100 * share).toFixed(1))}%` : "";
const stratum = (by = "", value = "") => `${by.replace("_", " ")} "${value}"`;

function doubtOf({ caught, caughtInterval, falseAlarms, pairsToSettle, limits }: Decision): string {
  if (!caughtInterval || falseAlarms === null)
    return `Its verdict is unclear, since the test pairs have no ${caughtInterval ? "right" : "wrong"} statements.`;
  const advice = pairsToSettle
    ? `About ${counted(pairsToSettle, "pair")} in all would settle it.`
    : "That is too near the limit for more pairs to settle it.";
  return `Its verdict is unclear: it catches ${shown(caught)} of wrong statements, but the true share may be as low as ${shown(caughtInterval[0])}, and it must catch ${shown(limits.minCaught)}. ${advice}`;
}

const overlap = (first: Interval | null, second?: Interval | null) =>
  !first || !second || (first[0] <= second[1] && second[0] <= first[1]);

function shortfalls(where: string, rates: Rates | undefined, { minCaught, falseAlarms }: Decision["limits"]): string[] {
  if (!rates) return [];
  return [
    ...((rates.caughtInterval?.[1] ?? 1) < minCaught
      ? [
          `${where}, it catches ${shown(rates.caught)} of ${rates.wrong} wrong ones, and must catch ${shown(minCaught)}.`,
        ]
      : []),
    ...((rates.falseAlarmsInterval?.[0] ?? 0) > falseAlarms
      ? [
          `${where}, it rejects ${shown(rates.falseAlarms)} of ${rates.right} right ones, and may reject ${shown(falseAlarms)}.`,
        ]
      : []),
  ];
}

/** A pass that the real rows neither confirm nor refute. */
export function realWarnings(name: string, decision: Decision | undefined): string[] {
  return decision?.verdict === "meets" && decision.real?.verdict === "unclear"
    ? [`${name} passes this benchmark, but your labelled rows are too few to confirm it.`]
    : [];
}

/** Why a verdict is not `meets`. None if it is. */
export function verdictReasons(decision: Decision): string[] {
  if (decision.verdict === "meets") return [];
  if (decision.verdict === "unclear") return [doubtOf(decision)];
  const { caught, caughtInterval, falseAlarms, falseAlarmsInterval, limits } = decision;
  const catchesTooFew = caughtInterval !== null && caughtInterval[1] < limits.minCaught;
  const rejectsTooMany = falseAlarmsInterval !== null && falseAlarmsInterval[0] > limits.falseAlarms;
  const { validation } = decision;
  const isToldByTest =
    (catchesTooFew || rejectsTooMany) &&
    overlap(caughtInterval, validation?.caughtInterval) &&
    overlap(falseAlarmsInterval, validation?.falseAlarmsInterval);
  return [
    ...shortfalls("Of your labelled rows", decision.real, limits),
    ...(isToldByTest ? [] : shortfalls("Of the validation pairs", validation, limits)),
    ...(catchesTooFew
      ? [`It catches ${shown(caught)} of wrong statements, and must catch ${shown(limits.minCaught)}.`]
      : []),
    ...tellingSpots(decision).map(
      (spot) => `It has a blind spot at the ${stratum(spot.by, spot.value)}, where it catches ${shown(spot.caught)}.`,
    ),
    ...(rejectsTooMany
      ? [`It rejects ${shown(falseAlarms)} of right statements, and may reject ${shown(limits.falseAlarms)}.`]
      : []),
    ...tellingAlarmSpots(decision).map(
      (spot) =>
        `It stumbles on ${rightStratumName(spot.by, spot.value)}, where it rejects ${shown(spot.falseAlarms)} of right statements.`,
    ),
  ];
}

export function regressionReason({ figure, by, value, before, after }: Regression): string {
  const change = `from ${shown(before)} to ${shown(after)}`;
  if (figure === "falseAlarms") return `Its false alarms rose ${change}.`;
  return `What it catches${by ? ` at the ${stratum(by, value)}` : ""} fell ${change}.`;
}
