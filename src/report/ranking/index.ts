import type { Ranking } from "../../measure/ranking/results.js";
import { rankingMeasurement } from "../../measure/ranking/task.js";
import type { Presented } from "../view.js";
import { rankingFindings } from "./findings.js";
import { rankingView } from "./view.js";

export const presentedRanking: Presented<Ranking> = {
  ...rankingMeasurement,
  findings: rankingFindings,
  view: rankingView,
};
