import { counted } from "../../../base/text.js";
import type { Evaluation, MethodResult } from "../../../measure/pairs/results.js";
import { BLIND_BELOW, isBlind } from "../../pairs/findings.js";
import { strataTables } from "../../pairs/view.js";
import { figure, type HeatCell, interval, methodLabel, stratumLabel } from "../../view.js";
import { heatLegend, heatMap } from "../charts/heat-map.js";
import type { Content } from "../html.js";
import { note, type Section, section } from "../section.js";
import { foldedTable } from "../table.js";
import { scoringMethods } from "./shown.js";

const MAPPED = ["perturbation", "domain"];

function strataOf({ breakdowns }: MethodResult, by: string) {
  return breakdowns.find((breakdown) => breakdown.by === by)?.strata ?? [];
}

function cellOf(method: MethodResult, by: string, value: string): HeatCell {
  const stratum = strataOf(method, by).find((candidate) => candidate.value === value);
  if (!stratum?.scored) return { value: null, isMarked: false, tooltip: "No scored pairs" };
  const isMarked = isBlind(stratum);
  return {
    value: stratum.auc,
    isMarked,
    tooltip: `AUC ${figure(stratum.auc)} ${interval(stratum.aucInterval)} on ${counted(stratum.scored, "pair")}${isMarked ? ": near chance" : ""}`,
  };
}

function aucMap(evaluation: Evaluation, by: string): Content {
  const values = strataOf(evaluation.baselines[0], by).map(({ value }) => value);
  return heatMap({
    title: `AUC by ${by}`,
    columns: values.map((value) => stratumLabel(by, value, evaluation)),
    rows: scoringMethods(evaluation).map((method) => ({
      label: methodLabel(method, evaluation),
      cells: values.map((value) => cellOf(method, by, value)),
    })),
  });
}

export function strataSection(evaluation: Evaluation): Section {
  const mapped = MAPPED.filter((by) => strataOf(evaluation.baselines[0], by).length > 1);
  return section(
    mapped.length > 0 ? "AUC by stratum" : "Breakdowns",
    mapped.length > 0 && [
      note("AUC is the chance that a similar pair outscores a dissimilar one: 1 is perfect, and 0.5 is a coin toss."),
      heatLegend(`near chance: the whole 95% interval is below ${BLIND_BELOW}`),
      mapped.map((by) => aucMap(evaluation, by)),
    ],
    strataTables(evaluation).map(foldedTable),
  );
}
