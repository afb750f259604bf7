import { formatCount } from "../../base/text.js";
import { RESPONSE_COLUMNS } from "../../dataset/response-columns.js";
import { type Evaluation, type Figures, leaderboard, type MethodResult } from "../../measure/pairs/results.js";
import { SOURCE_LENGTH } from "../../measure/source-length.js";
import { figure, interval, methodLabel, stratumLabel, type TextTable, type View } from "../view.js";
import { answerOf } from "./answer-view.js";
import { decisionTables } from "./decision-tables.js";
import { columnName } from "./plain-names.js";

const MAIN_BREAKDOWNS = ["perturbation", "level", "surface", "domain"];

const BREAKDOWN_NAMES = new Map<string, string>([
  ["level", "node against edge"],
  ["facts", "subgraph size"],
  ["facts_changed", "facts changed"],
  ...[...RESPONSE_COLUMNS, SOURCE_LENGTH].map((by) => [by, columnName(by)] as const),
]);

function breakdownName(by: string): string {
  return BREAKDOWN_NAMES.get(by) ?? by;
}

export function leaderboardTable(evaluation: Evaluation): TextTable {
  const methods = leaderboard(evaluation);
  const columns: [string, (method: MethodResult) => string][] = [
    ["F1", ({ f1 }) => figure(f1)],
    ["95% interval", ({ f1Interval }) => interval(f1Interval)],
    ["F1 threshold", ({ threshold }) => figure(threshold, 2)],
    ["precision", ({ precision }) => figure(precision)],
    ["recall", ({ recall }) => figure(recall)],
    ["accuracy", ({ accuracy }) => figure(accuracy)],
    ["MCC", ({ mcc }) => figure(mcc)],
    ["AUC", ({ auc }) => figure(auc)],
    ["AP", ({ averagePrecision }) => figure(averagePrecision)],
    ["exact F1", ({ exactF1 }) => figure(exactF1)],
  ];
  if (methods.some(({ groupWins }) => groupWins !== null))
    columns.push(["group wins", ({ groupWins }) => figure(groupWins)]);
  const coverage = ({ scored, total }: MethodResult) =>
    evaluation.complete ? [] : [`${formatCount(scored)} of ${formatCount(total)} scored`];
  return {
    title: "Leaderboard",
    header: ["method", ...columns.map(([name]) => name), ...(evaluation.complete ? [] : ["test pairs"])],
    rows: methods.map((method) => [
      methodLabel(method, evaluation),
      ...columns.map(([, cell]) => (method.scored > 0 ? cell(method) : "–")),
      ...coverage(method),
    ]),
  };
}

/** One figure, with the strata of some breakdowns down the side and the methods across. */
function breakdownTable(
  evaluation: Evaluation,
  title: string,
  breakdowns: readonly string[],
  cell: (figures: Figures) => string,
): TextTable {
  const methods = leaderboard(evaluation);
  const strataOf = (method: MethodResult, by: string) =>
    method.breakdowns.find((breakdown) => breakdown.by === by)?.strata ?? [];
  const rows = breakdowns.flatMap((by) =>
    strataOf(evaluation.baselines[0], by).map(({ value, total }, position) => [
      position === 0 ? breakdownName(by) : "",
      stratumLabel(by, value, evaluation),
      formatCount(total),
      ...methods.map((method) => {
        const stratum = strataOf(method, by).find((candidate) => candidate.value === value);
        return stratum?.scored ? cell(stratum) : "–";
      }),
    ]),
  );
  return { title, header: ["by", "stratum", "pairs", ...methods.map(({ name }) => name)], rows };
}

export function surfaceTable(evaluation: Evaluation): TextTable {
  return {
    title: "AUC on natural and on matched pairs",
    header: ["method", "natural", "matched", "drop", "95% interval"],
    rows: leaderboard(evaluation).flatMap((method) => {
      if (!method.surfaceDrop || method === evaluation.baselines[0]) return [];
      const { natural, matched, drop, interval: ends } = method.surfaceDrop;
      return [[methodLabel(method, evaluation), figure(natural), figure(matched), figure(drop), interval(ends)]];
    }),
  };
}

/** Counts of marked pairs per stratum, one table for each kind of mark that some method made. */
function markTables(evaluation: Evaluation, breakdowns: readonly string[]): TextTable[] {
  const marks = new Set(
    evaluation.methods.flatMap((method) => Object.keys(method.marks).filter((mark) => method.marks[mark] > 0)),
  );
  return [...marks].map((mark) =>
    breakdownTable(evaluation, `Pairs ${mark}`, breakdowns, (figures) =>
      mark in figures.marks ? formatCount(figures.marks[mark]) : "–",
    ),
  );
}

/** F1, AUC and any marks by stratum, of some breakdowns or else of all. */
export function strataTables(
  evaluation: Evaluation,
  breakdowns = evaluation.baselines[0].breakdowns.map(({ by }) => by),
): TextTable[] {
  return [
    breakdownTable(evaluation, "F1 by stratum", breakdowns, ({ f1 }) => figure(f1)),
    breakdownTable(evaluation, "AUC by stratum (0.5 is chance)", breakdowns, ({ auc }) => figure(auc)),
    ...markTables(evaluation, breakdowns),
  ];
}

function descriptionOf({ val, test, real, testIsReal }: Evaluation["data"]): string {
  const tested = `${formatCount(test.pairs)} ${testIsReal ? "labelled rows" : "test pairs"}`;
  if (real) return `${tested} and ${formatCount(real.pairs)} of your labelled rows`;
  return val.pairs > 0 ? `${tested}, with thresholds fitted on ${formatCount(val.pairs)} validation pairs` : tested;
}

export function evaluationView(evaluation: Evaluation, by?: readonly string[]): View {
  return {
    description: descriptionOf(evaluation.data),
    answer: answerOf(evaluation),
    measure: { name: "F1", digits: 3 },
    leaderboard: { table: leaderboardTable(evaluation) },
    details: [
      ...decisionTables(evaluation),
      ...strataTables(evaluation, by && [...new Set([...MAIN_BREAKDOWNS, ...by])]),
      surfaceTable(evaluation),
    ].map((table) => ({ table })),
  };
}
