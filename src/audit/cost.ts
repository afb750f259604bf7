import { InputError } from "../base/errors.js";
import type { Watch } from "../base/progress.js";
import type { SplitFiles } from "../dataset/split-files.js";
import type { ModelOptions } from "../llm/model-options.js";
import type { DataOptions } from "../measure/pairs/data.js";
import { openPairs, pairsMeasurement } from "../measure/pairs/measurement.js";
import { chooseMethods } from "../measure/runner/run.js";
import { scoreMethods } from "../measure/runner/score.js";
import type { MethodChoice } from "../methods/choice.js";
import { wordWarning } from "../methods/warnings.js";
import { f1 } from "../stats/confusion.js";
import { strataOf } from "../stats/strata.js";
import type { Audit } from "./finding.js";
import type { Judged } from "./judge.js";

const RESAMPLES = 500;

type CostOptions = Watch &
  Pick<DataOptions, "columns" | "encoding" | "labelCutoff" | "similarLabel" | "task"> & {
    seed: string;
    models?: ModelOptions;
    warn(message: string): void;
  };

/** Each method's F1 on the leaked test rows and on the clean ones, with one threshold, fitted on val or else on train. */
export async function costOfLeakage(
  choices: readonly MethodChoice[],
  paths: SplitFiles["paths"],
  judged: readonly Judged[],
  options: CostOptions,
): Promise<Audit["cost"]> {
  const { columns, encoding, labelCutoff, similarLabel, seed, models, onProgress, signal, warn } = options;
  const val = paths.val ?? paths.train;
  if (!val)
    throw new InputError("To score a method, the audit needs a split to fit its threshold on. Give --val or --train.");
  const benchmark = await openPairs({
    task: options.task,
    columns,
    encoding,
    labelCutoff,
    similarLabel,
    onProgress,
    signal,
    val,
    test: paths.test,
    train: paths.val && paths.train,
  });
  const { truth } = benchmark.labels.test;
  const leaked = new Set<number>();
  for (const { finding, observation } of judged) {
    const isLeak = finding.family === "leakage" && finding.splits[1] === "test" && finding.verdict !== "info";
    for (const row of (isLeak && observation.rows) || []) leaked.add(row);
  }
  const state = benchmark.data.test.fileRows.map((row) => (leaked.has(row) ? "leaked" : "clean"));
  benchmark.labels.breakdowns = new Map([["leakage", strataOf(state)]]);
  const methods = await chooseMethods(benchmark, { methods: [...choices], models });
  const costs: Audit["cost"] = [];
  for await (const { scored, result } of scoreMethods(pairsMeasurement, benchmark, methods, {
    onProgress,
    signal,
    seed,
    resamples: RESAMPLES,
  })) {
    const { error, warnings = [] } = scored;
    const { name: method, complete, breakdowns } = result;
    for (const message of [error ?? [], warnings.map(wordWarning)].flat()) warn(`${method}: ${message}`);
    const side = (name: string) => {
      const stratum = breakdowns[0].strata.find(({ value, scored }) => value === name && scored > 0);
      const labels = truth.filter((_, row) => state[row] === name);
      const truePositives = labels.filter(Boolean).length;
      const alwaysSimilar = f1({ truePositives, falsePositives: labels.length - truePositives, falseNegatives: 0 });
      return {
        pairs: labels.length,
        f1: stratum?.f1 ?? null,
        f1Interval: stratum?.f1Interval ?? null,
        alwaysSimilar: stratum ? alwaysSimilar : null,
      };
    };
    costs.push({ method, complete, leaked: side("leaked"), clean: side("clean") });
  }
  return costs;
}
