import { oneOf, validate } from "../base/validate.js";
import { estimateBuild } from "../generate/build.js";
import type { NamedEstimate } from "../llm/usage.js";
import { pairsMeasurement } from "../measure/pairs/measurement.js";
import { rankingMeasurement } from "../measure/ranking/measurement.js";
import { estimateMeasurement } from "../measure/runner/run.js";
import type { BuildOptions, InitOptions } from "./options/building.js";
import type { EvaluateOptions, RankOptions } from "./options/measuring.js";
import type { Saving } from "./saving.js";
import { estimateInit } from "./setup/init.js";

/** What one method or model would be sent. */
export type CallEstimate = NamedEstimate;

/** The jobs that may call a model server, with their options. */
export interface Jobs {
  build: Partial<BuildOptions>;
  evaluate: EvaluateOptions;
  rank: RankOptions;
  init: InitOptions;
}

const withoutSaving = <Options extends Saving>({ out, onProgress, signal, ...options }: Options) => options;

const ESTIMATORS: { [Job in keyof Jobs]: (options: Jobs[Job]) => Promise<CallEstimate[]> } = {
  build: (options) => estimateBuild({ ...withoutSaving(options), out: "." }),
  evaluate: (options) => estimateMeasurement(pairsMeasurement, withoutSaving(options)),
  rank: (options) => estimateMeasurement(rankingMeasurement, withoutSaving(options)),
  init: (options) => estimateInit(withoutSaving(options)),
};

export async function dryRun<Job extends keyof Jobs>(job: Job, options: Jobs[Job]): Promise<CallEstimate[]> {
  validate(oneOf("job", Object.keys(ESTIMATORS)), job);
  return ESTIMATORS[job](options);
}
