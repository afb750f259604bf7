import { axisX, axisY, dot, gridY, line, ruleX, ruleY } from "@observablehq/plot";
import { listed } from "../../../base/text.js";
import type { Evaluation, MethodResult } from "../../../measure/pairs/results.js";
import { GRID } from "../../../stats/threshold.js";
import { figure, methodLabel } from "../../view.js";
import { draw, legend } from "../charts/draw.js";
import { type Content, html } from "../html.js";
import { note, type Section, section } from "../section.js";
import { isContender, scoringMethods } from "./shown.js";

const TICKS = { ticks: [0, 0.5, 1], tickFormat: String, tickSize: 0, label: null, fill: "var(--muted)" };

function curveFigure(method: MethodResult, evaluation: Evaluation): Content {
  const colour = isContender(method, evaluation) ? "var(--accent)" : "var(--muted)";
  const chosen = { x: "threshold", y: "f1" };
  const svg = draw({
    width: 290,
    height: 150,
    marginLeft: 28,
    marginRight: 8,
    marginTop: 8,
    marginBottom: 22,
    x: { domain: [0, 1] },
    y: { domain: [0, 1] },
    marks: [
      gridY(TICKS.ticks),
      axisX({ ...TICKS, tickPadding: 6 }),
      axisY({ ...TICKS, tickPadding: 6 }),
      ruleY([evaluation.baselines[0].f1], { stroke: "var(--muted)", strokeDasharray: "5 3" }),
      line(method.curve, { x: (_, step) => GRID[step], y: (f1: number) => f1, stroke: colour, strokeWidth: 2 }),
      ruleX([method], { ...chosen, stroke: colour, strokeOpacity: 0.5 }),
      dot([method], { ...chosen, r: 4.5, fill: colour, stroke: "var(--page)" }),
    ],
  });
  return html`<figure><figcaption>${methodLabel(method, evaluation)}
<small>F1 ${figure(method.f1)} at ${figure(method.threshold, 2)}</small></figcaption>
<div role="img" aria-label="Test F1 against the threshold">${svg}</div></figure>\n`;
}

export function curvesSection(evaluation: Evaluation): Section {
  const methods = scoringMethods(evaluation);
  const judges = methods.filter(({ threshold }) => threshold === null);
  const curves = methods.filter((method) => !judges.includes(method));
  return section(
    "F1 by threshold",
    note(
      "Test F1 (up) at each threshold (across). The curves show how much the threshold matters. ",
      "They are not for choosing one: that would be tuning on test.",
      judges.length > 0 &&
        ` Verdicts have no threshold, so there is no curve for ${listed(judges.map(({ name }) => name))}.`,
    ),
    curves.length > 0 && [
      legend([
        ["dot", "the threshold chosen on validation"],
        ["dashed", evaluation.baselines[0].name],
      ]),
      html`<div class="multiples">${curves.map((method) => curveFigure(method, evaluation))}</div>`,
    ],
  );
}
