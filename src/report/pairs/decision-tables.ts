import { formatCount } from "../../base/text.js";
import { alarmsBy, VARIATION_COLUMN } from "../../measure/pairs/decision.js";
import { ALWAYS_SIMILAR, type Evaluation } from "../../measure/pairs/results.js";
import type { Interval } from "../../stats/bootstrap.js";
import { methodLabel, type TextTable } from "../view.js";
import { type Decided, isDecided } from "./answer.js";
import { decisionOrder } from "./answer-view.js";
import { columnName, errorName, shareCell, variationName } from "./plain-names.js";

/** A graph may have thousands of relations. The results file has them all. */
const MOST_STRATA = 30;

const shares = (ends: Interval | null) => (ends ? `[${ends.map(shareCell).join(", ")}]` : "–");

function intervalsTable(methods: readonly Decided[], evaluation: Evaluation): TextTable {
  return {
    title: "Caught and false alarms, with 95% intervals",
    header: ["method", "caught", "interval", "false alarms", "interval", "blind spots", "pairs to settle it"],
    rows: methods.map((method) => {
      const { caught, caughtInterval, falseAlarms, falseAlarmsInterval, blindSpots, pairsToSettle } = method.decision;
      return [
        methodLabel(method, evaluation),
        shareCell(caught),
        shares(caughtInterval),
        shareCell(falseAlarms),
        shares(falseAlarmsInterval),
        formatCount(blindSpots.length),
        pairsToSettle ? formatCount(pairsToSettle) : "–",
      ];
    }),
  };
}

function caughtTables(methods: readonly Decided[]): TextTable[] {
  const isBlind = ({ decision }: Decided, by: string, value: string) =>
    decision.blindSpots.some((spot) => spot.by === by && spot.value === value);
  const cell = (method: Decided, by: string, value: string) => {
    const strata = method.decision.caughtBy.find((column) => column.by === by)?.strata;
    return (
      shareCell(strata?.find((stratum) => stratum.value === value)?.caught) + (isBlind(method, by, value) ? " *" : "")
    );
  };
  const columns = methods[0].decision.caughtBy.filter(({ strata }) => strata.length > 1);
  return columns.map(({ by, strata }) => {
    const blindness = (value: string) => methods.filter((method) => isBlind(method, by, value)).length;
    const shown = strata
      .map((stratum) => ({ ...stratum, blind: blindness(stratum.value) }))
      .sort((a, b) => b.blind - a.blind || b.wrong - a.wrong)
      .slice(0, MOST_STRATA);
    const heading = columnName(by);
    const part = shown.length < strata.length ? `, ${shown.length} of ${formatCount(strata.length)}` : "";
    return {
      title: `Caught by ${heading}${part} (* is a blind spot)`,
      header: [heading, "pairs", ...methods.map(({ name }) => name)],
      rows: shown.map(({ value, wrong }) => [
        by === "perturbation" ? errorName(value) : value || "(empty)",
        formatCount(wrong),
        ...methods.map((method) => cell(method, by, value)),
      ]),
    };
  });
}

function alarmsTables(methods: readonly Decided[]): TextTable[] {
  const tableBy = (by: string, title: string, nameOf = (value: string) => value): TextTable => ({
    title: `False alarms by ${title}`,
    header: [columnName(by), "pairs", ...methods.map(({ name }) => name)],
    rows: alarmsBy(methods[0].decision, by)
      .slice(0, MOST_STRATA)
      .map(({ value, right }) => [
        nameOf(value),
        formatCount(right),
        ...methods.map(({ decision }) =>
          shareCell(alarmsBy(decision, by).find((own) => own.value === value)?.falseAlarms),
        ),
      ]),
  });
  const columns = methods[0].decision.falseAlarmsBy?.filter(({ strata }) => strata.length > 1) ?? [];
  return [
    tableBy(VARIATION_COLUMN, "kind of harmless variation", variationName),
    ...columns.map(({ by }) => tableBy(by, columnName(by))),
  ];
}

/** The figures behind the verdicts. */
export function decisionTables(evaluation: Evaluation): TextTable[] {
  const methods = decisionOrder(evaluation)
    .filter(isDecided)
    .filter(({ name, scored }) => name !== ALWAYS_SIMILAR && scored > 0);
  return methods.length > 0
    ? [intervalsTable(methods, evaluation), ...caughtTables(methods), ...alarmsTables(methods)]
    : [];
}
