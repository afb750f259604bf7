import type { Evaluation } from "../../../measure/pairs/results.js";
import { leaderboardTable } from "../../pairs/view.js";
import { figure, methodLabel } from "../../view.js";
import { intervalChart } from "../charts/interval-chart.js";
import { html } from "../html.js";
import { bullets, note, type Section, section } from "../section.js";
import { table } from "../table.js";
import { isContender, scoringMethods } from "./shown.js";

export function leaderboardSection(evaluation: Evaluation, findings: readonly string[]): Section {
  const rows = scoringMethods(evaluation).map((method) => ({
    label: methodLabel(method, evaluation),
    value: method.f1,
    interval: method.f1Interval,
    isMuted: !isContender(method, evaluation),
  }));
  const references = evaluation.baselines.map(({ name, f1 }) => ({ label: `${name}, ${figure(f1)}`, value: f1 }));
  return section(
    "Leaderboard",
    findings.length > 0 && html`<div class="note">${bullets(findings)}</div>`,
    intervalChart(rows, { measure: "Test F1", references }),
    table(leaderboardTable(evaluation)),
    evaluation.methods.some(({ decision, threshold }) => decision && threshold !== null) &&
      note(
        "The F1 threshold is for comparing methods, not for use. F1 rewards accepting right statements, so its threshold often lets nearly everything pass. Use the one beside the verdict.",
      ),
  );
}
