import { harmless } from "../../base/text.js";
import type { Evaluation } from "../../measure/pairs/results.js";
import type { RunRecord } from "../../measure/results.js";
import type { Board, ReportContent } from "../combine.js";
import { decisionTables } from "../pairs/decision-tables.js";
import { furtherFindings } from "../view.js";
import { auditChapter } from "./audit.js";
import { comparisonsSection } from "./comparisons.js";
import { type Chapter, documentOf } from "./document.js";
import { curvesSection } from "./evaluation/curves.js";
import { disagreementsSection } from "./evaluation/disagreements.js";
import { guideSection } from "./evaluation/guide.js";
import { leaderboardSection } from "./evaluation/leaderboard.js";
import { mistakesSection } from "./evaluation/mistakes.js";
import { answerBox } from "./evaluation/opening.js";
import { reachSection } from "./evaluation/reach.js";
import { slipsSection } from "./evaluation/slips.js";
import { strataSection } from "./evaluation/strata.js";
import { surfaceSection } from "./evaluation/surface.js";
import { cautionBox, findingsBox, section } from "./section.js";
import { signaturesSection } from "./signatures.js";
import { foldedTable, table } from "./table.js";
import { taskChapter } from "./task.js";

const isEvaluation = (run: RunRecord): run is Evaluation => run.kind === "evaluation";

/** Pairs have more to show than a view can hold: curves, and mistakes with their edits marked. */
function chapterOf(board: Board): Chapter {
  const { run: evaluation, view, cautions } = board;
  if (!isEvaluation(evaluation)) return taskChapter(board);
  return {
    title: evaluation.data.name,
    subtitle: view.description,
    opening: [
      view.answer ? answerBox(view.answer, evaluation) : findingsBox(evaluation.findings),
      cautionBox(cautions),
    ],
    sections: [
      ...(view.answer ? [section(view.answer.cost.title, table(view.answer.cost))] : []),
      disagreementsSection(view.answer),
      slipsSection(view.answer),
      reachSection(evaluation),
      mistakesSection(evaluation),
      section("The decision in figures", decisionTables(evaluation).map(foldedTable)),
      leaderboardSection(evaluation, view.answer ? furtherFindings(evaluation, view) : []),
      strataSection(evaluation),
      surfaceSection(evaluation),
      curvesSection(evaluation),
      comparisonsSection(evaluation.comparisons, view.measure),
      signaturesSection(evaluation.methods),
      guideSection(evaluation),
    ],
  };
}

/** One page that holds all it needs, and no script. */
export function renderHtml({ boards, audits }: ReportContent): string {
  return harmless(documentOf([...boards.map(chapterOf), ...audits.map(auditChapter)]).replace(/\r\n?/g, "\n"));
}
