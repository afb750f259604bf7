import type { Evaluation } from "../../../measure/pairs/results.js";
import { surfaceTable } from "../../pairs/view.js";
import { methodLabel } from "../../view.js";
import { intervalChart } from "../charts/interval-chart.js";
import { note, type Section, section } from "../section.js";
import { foldedTable } from "../table.js";
import { isContender, scoringMethods } from "./shown.js";

export function surfaceSection(evaluation: Evaluation): Section {
  const rows = scoringMethods(evaluation).flatMap((method) =>
    method.surfaceDrop
      ? [{ label: methodLabel(method, evaluation), isMuted: !isContender(method, evaluation), ...method.surfaceDrop }]
      : [],
  );
  return section(
    "Natural against matched",
    rows.length > 0 && [
      note(
        "On the matched surface, similar and dissimilar pairs have the same mean length ratio and word overlap. ",
        "A drop in AUC shows reliance on the surface; no drop does not show understanding. ",
        "Matching makes similar pairs differ more in style, so it also penalises methods that react to style.",
      ),
      intervalChart(
        rows.map((row) => ({ ...row, from: row.natural, value: row.matched, interval: null })),
        {
          fromMeasure: "AUC on natural pairs",
          measure: "AUC on matched pairs",
          references: [{ label: "chance", value: 0.5 }],
        },
      ),
      intervalChart(
        rows.map((row) => ({ ...row, value: row.drop })),
        { measure: "Drop in AUC", scale: [0, 0.5], references: [{ label: "no drop", value: 0 }] },
      ),
      foldedTable(surfaceTable(evaluation)),
    ],
  );
}
