import { formatCount } from "../../base/text.js";
import { alarmsBy, type Decision } from "../../measure/pairs/decision.js";
import { ALWAYS_SIMILAR, type Evaluation } from "../../measure/pairs/results.js";
import { VARIATION_COLUMN } from "../../measure/pairs/spots.js";
import { variationName } from "../../measure/pairs/stratum-names.js";
import type { Interval } from "../../stats/bootstrap.js";
import { methodLabel, type TextTable } from "../view.js";
import { type Decided, isDecided } from "./answer.js";
import { decisionOrder } from "./answer-view.js";
import { columnName, errorName, shareCell } from "./plain-names.js";

/** A graph may have thousands of relations. The results file has them all. */
const MOST_STRATA = 30;

const shares = (ends: Interval | null) => (ends ? `[${ends.map(shareCell).join(", ")}]` : "–");

function intervalsTable(methods: readonly Decided[], evaluation: Evaluation): TextTable {
  return {
    title: "Caught and false alarms, with 95% intervals",
    header: ["method", "caught", "interval", "false alarms", "interval", "blind spots", "pairs to settle it"],
    rows: methods.map((method) => {
      const { caught, caughtInterval, falseAlarms, falseAlarmsInterval, pairsToSettle } = method.decision;
      const { blindSpots, falseAlarmSpots = [] } = method.decision;
      return [
        methodLabel(method, evaluation),
        shareCell(caught),
        shares(caughtInterval),
        shareCell(falseAlarms),
        shares(falseAlarmsInterval),
        formatCount([...blindSpots, ...falseAlarmSpots].filter(({ explained }) => !explained).length),
        pairsToSettle ? formatCount(pairsToSettle) : "–",
      ];
    }),
  };
}

/** Misses and false alarms get the same tables. */
interface Side {
  title: string;
  strataOf: (decision: Decision, by: string) => { value: string; pairs: number; share: number }[];
  spotsOf: (decision: Decision) => { by: string; value: string; explained?: boolean }[];
}

const CAUGHT: Side = {
  title: "Caught",
  strataOf: ({ caughtBy }, by) =>
    (caughtBy.find((column) => column.by === by)?.strata ?? []).map(({ value, wrong, caught }) => ({
      value,
      pairs: wrong,
      share: caught,
    })),
  spotsOf: ({ blindSpots }) => blindSpots,
};

const FALSE_ALARMS: Side = {
  title: "False alarms",
  strataOf: (decision, by) =>
    alarmsBy(decision, by).map(({ value, right, falseAlarms }) => ({ value, pairs: right, share: falseAlarms })),
  spotsOf: ({ falseAlarmSpots = [] }) => falseAlarmSpots,
};

function valueName(by: string, value: string): string {
  if (by === VARIATION_COLUMN) return variationName(value);
  return by === "perturbation" ? errorName(value) : value || "(empty)";
}

function strataTable(methods: readonly Decided[], { title, strataOf, spotsOf }: Side, by: string): TextTable {
  const columns = methods.map(({ decision }) => ({
    strata: new Map(strataOf(decision, by).map((stratum) => [stratum.value, stratum])),
    marks: new Map(
      spotsOf(decision)
        .filter((spot) => spot.by === by)
        .map(({ value, explained }) => [value, explained ? " †" : " *"]),
    ),
  }));
  const strata = [...columns[0].strata.values()];
  const spotted = (value: string) => columns.filter(({ marks }) => marks.has(value)).length;
  const shown = strata
    .toSorted((a, b) => spotted(b.value) - spotted(a.value) || b.pairs - a.pairs)
    .slice(0, MOST_STRATA);
  const part = shown.length < strata.length ? `, ${shown.length} of ${formatCount(strata.length)}` : "";
  const hasExplained = columns.some(({ marks }) => [...marks.values()].includes(" †"));
  const key = `* is a blind spot${hasExplained ? ", † one that another explains" : ""}`;
  return {
    title: `${title} by ${by === VARIATION_COLUMN ? "kind of harmless variation" : columnName(by)}${part} (${key})`,
    header: [columnName(by), "pairs", ...methods.map(({ name }) => name)],
    rows: shown.map(({ value, pairs }) => [
      valueName(by, value),
      formatCount(pairs),
      ...columns.map((own) => shareCell(own.strata.get(value)?.share) + (own.marks.get(value) ?? "")),
    ]),
  };
}

function strataTables(methods: readonly Decided[]): TextTable[] {
  const { caughtBy, falseAlarmsBy = [] } = methods[0].decision;
  const divided = (columns: readonly { by: string; strata: unknown[] }[]) =>
    columns.filter(({ strata }) => strata.length > 1).map(({ by }) => by);
  return [
    ...divided(caughtBy).map((by) => strataTable(methods, CAUGHT, by)),
    ...[VARIATION_COLUMN, ...divided(falseAlarmsBy)].map((by) => strataTable(methods, FALSE_ALARMS, by)),
  ];
}

/** The figures behind the verdicts. */
export function decisionTables(evaluation: Evaluation): TextTable[] {
  const methods = decisionOrder(evaluation)
    .filter(isDecided)
    .filter(({ name, scored }) => name !== ALWAYS_SIMILAR && scored > 0);
  return methods.length > 0 ? [intervalsTable(methods, evaluation), ...strataTables(methods)] : [];
}
