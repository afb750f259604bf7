import { measurementOfKind } from "../measure/index.js";
import type { Measurement } from "../measure/measurement.js";
import type { EvaluationConfig } from "../measure/pairs/measurement.js";
import type { Evaluation } from "../measure/pairs/results.js";
import type { RankingConfig } from "../measure/ranking/measurement.js";
import type { Ranking } from "../measure/ranking/results.js";
import type { RunRecord } from "../measure/results.js";
import { runMeasurement } from "../measure/runner/run.js";
import { presentedPairs } from "../report/pairs/index.js";
import { presentedRanking } from "../report/ranking/index.js";
import { checkResultsFolder } from "../report/save.js";
import { RunFolder } from "./run-folder.js";
import type { Saving } from "./saving.js";

export type EvaluateOptions = EvaluationConfig & Saving;
export type RankOptions = RankingConfig & Saving;

export async function runAndSave<Run extends RunRecord>(
  measurement: Measurement<Run>,
  { out, onProgress, signal, ...config }: Saving,
): Promise<Run> {
  if (!out) return (await runMeasurement(measurement, config, { onProgress, signal })).run;
  await checkResultsFolder(out, measurement.kind, measurementOfKind(measurement.kind).scoresFolder);
  const folder = new RunFolder(out, measurement);
  const finished = await runMeasurement(measurement, config, {
    onProgress,
    signal,
    onAsked: (names) => folder.beginAgain(names),
    onStart: (names) => folder.begin(names),
    onMethod: (finished) => folder.add(finished),
  });
  await folder.writeReport();
  await folder.writeExtracts(finished);
  const { run } = finished;
  return { ...run, files: folder.files, extracts: folder.extracts, warnings: [...run.warnings, ...folder.warnings] };
}

/** Scores similarity methods on a benchmark, or on validation and test files. */
export function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  return runAndSave(presentedPairs, options);
}

/** Scores methods by how they rank each query's candidates. */
export function rank(options: RankOptions): Promise<Ranking> {
  return runAndSave(presentedRanking, options);
}
