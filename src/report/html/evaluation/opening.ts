import type { Rates } from "../../../measure/pairs/decision.js";
import { ALWAYS_SIMILAR, type Evaluation } from "../../../measure/pairs/results.js";
import { isDecided } from "../../pairs/answer.js";
import { decisionOrder } from "../../pairs/answer-view.js";
import type { Answer } from "../../view.js";
import { targetChart } from "../charts/target-chart.js";
import { type Content, html } from "../html.js";
import { note } from "../section.js";
import { table } from "../table.js";

const COLOURS = { meets: "var(--good)", unclear: "var(--warm)", fails: "var(--alert)" };

function chartOf(evaluation: Evaluation): Content {
  const methods = decisionOrder(evaluation)
    .filter(isDecided)
    .filter(({ name, complete }) => complete && name !== ALWAYS_SIMILAR);
  const points = methods.flatMap((method) => {
    const { verdict, real } = method.decision;
    const colour = evaluation.methods.includes(method) ? COLOURS[verdict] : "var(--muted)";
    const point = (label: string, { caught, falseAlarms }: Pick<Rates, "caught" | "falseAlarms">) =>
      caught === null || falseAlarms === null ? [] : [{ label, caught, falseAlarms, colour }];
    const showsReal = real && evaluation.data.real && method === methods[0];
    return [...point(method.name, method.decision), ...(showsReal ? point(`${method.name}, your rows`, real) : [])];
  });
  return points.length > 0 && targetChart(points, methods[0].decision.limits);
}

export function answerBox(
  { verdict, headline, remarks, table: verdicts, target, aside }: Answer,
  evaluation: Evaluation,
): Content {
  return html`<div class="findings answer ${verdict ?? ""}"><p class="lead">${headline}</p>${remarks.map((text) => html`<p>${text}</p>`)}</div>
<div class="verdicts"><div>${table(verdicts, (text, column) => verdicts.header[column] === "verdict" && text)}
${note(target, " “Caught” is the share of wrong statements rejected, and “false alarms” that of right ones.", aside && html` <span class="aside">${aside}</span>`)}</div>
${chartOf(evaluation)}</div>`;
}
