import { rankingMeasurement } from "../../measure/ranking/measurement.js";
import type { Ranking } from "../../measure/ranking/results.js";
import type { Presented } from "../view.js";
import { rankingFindings } from "./findings.js";
import { rankingView } from "./view.js";

export const presentedRanking: Presented<Ranking> = {
  ...rankingMeasurement,
  findings: rankingFindings,
  view: rankingView,
};
