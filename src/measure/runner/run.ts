import { readFileSync } from "node:fs";
import { InputError } from "../../base/errors.js";
import { VERSION } from "../../base/package.js";
import type { Watch } from "../../base/progress.js";
import { validate } from "../../base/validate.js";
import type { NamedEstimate } from "../../llm/usage.js";
import { chosenMethod, distinctMethods } from "../../methods/choice.js";
import { type Method, type Scored, textsOf } from "../../methods/method.js";
import { dealRows, strataOf } from "../../stats/strata.js";
import type { Benchmark, Measurement, Outcome } from "../measurement.js";
import type { RunOptions } from "../options.js";
import { type MethodRecord, RESULTS_VERSION, type RunRecord } from "../results.js";
import { lengthBins } from "../source-length.js";
import { conclude } from "./conclude.js";
import { scoreMethods } from "./score.js";

const RESAMPLES = 1000;
/** With this many test rows the intervals are narrow, and fewer draws place them well enough. */
const LARGE_TEST = { rows: 50_000, resamples: 200 };

/** A run, with the rows and the scores behind it. */
export interface Finished<Run extends RunRecord> {
  run: Run;
  benchmark: Benchmark<Run>;
  /** Of the methods that were asked for. */
  outcomes: Outcome<Run>[];
}

/** One method, as soon as it is done. */
export interface FinishedMethod<Run extends RunRecord> {
  /** A run of this method alone. */
  run: Run;
  /** The rows of its score file, which --scores reads back. Null if it can have none. */
  scoreRows(): Iterable<object> | null;
  legend: Benchmark["legend"];
  /** Measures a method of an earlier run from its score file, with this run's bootstrap draws, unless its rows have other ids. */
  remeasure(method: MethodRecord, scoreFile: string): Promise<MethodRecord | undefined>;
}

function* plainScoreRows<Run extends RunRecord>({ keyOf }: Benchmark<Run>, { scores, reasons }: Scored) {
  for (const [row, score] of scores.entries()) yield { ...keyOf(row), score, reason: reasons?.[row] };
}

/** Whether a saved score file names its rows as the benchmark does. The same pairs may have been renumbered since. */
function hasKeysOf<Run extends RunRecord>({ keyOf, texts }: Benchmark<Run>, scoreFile: string): boolean {
  const lines = readFileSync(scoreFile, "utf8").trimEnd().split("\n");
  // A file may lack the validation rows, which come first.
  const first = texts.sentence1.length - lines.length;
  return first >= 0 && lines.every((line, at) => line.startsWith(`${JSON.stringify(keyOf(first + at)).slice(0, -1)},`));
}

/** Checks the options and reads the files. */
export async function openBenchmark<Run extends RunRecord>(
  measurement: Measurement<Run>,
  config: object,
  watch: Watch = {},
) {
  const options = validate(measurement.optionsSchema, config);
  const warnings: string[] = [];
  const benchmark = await measurement.open({ ...options, ...watch, warn: (warning) => warnings.push(warning) });
  return { options, benchmark, warnings: [...warnings, ...benchmark.cautions] };
}

export async function chooseMethods<Run extends RunRecord>(
  benchmark: Benchmark<Run>,
  { methods, models = {} }: Pick<RunOptions, "methods" | "models">,
): Promise<readonly Method[]> {
  if (!methods) return benchmark.defaultMethods();
  const forTask = { ...models, task: benchmark.pairTask };
  return distinctMethods(methods, async (choice) => {
    if (typeof choice !== "string" && benchmark.baselines.some(({ name }) => name === choice.name))
      throw new InputError(`"${choice.name}" is the name of a baseline. Give your method another.`);
    return benchmark.ownMethod(choice) ?? chosenMethod(choice, forTask);
  });
}

/** What each method that calls a server would send to it. No call is made. */
export async function estimateMeasurement(measurement: Measurement, config: object): Promise<NamedEstimate[]> {
  const { options, benchmark } = await openBenchmark(measurement, config);
  const methods = await chooseMethods(benchmark, options);
  const { texts } = benchmark;
  const bins = lengthBins(texts.context ?? texts.sentence1);
  const lengths = bins && strataOf(bins);
  return methods.flatMap(({ name, estimate }) => {
    if (!estimate) return [];
    const byLength =
      lengths &&
      dealRows(lengths, Uint32Array.from(lengths.numbers.keys())).map((rows, at) => ({
        words: lengths.values[at],
        pairs: rows.length,
        ...estimate(textsOf(texts, [...rows])),
      }));
    return { name, ...estimate(texts), ...(byLength && { byLength }) };
  });
}

interface RunHooks<Run extends RunRecord> extends Watch {
  /** Gets the names that were asked for, before anything is read or loaded that could fail. */
  onAsked?(names: readonly string[]): Promise<void>;
  /** Gets the methods' names, before the first of them runs. */
  onStart?(names: readonly string[]): Promise<void>;
  onMethod?(finished: FinishedMethod<Run>): Promise<void>;
}

/** Scores the chosen methods and the measurement's baselines, measures them and compares them. */
export async function runMeasurement<Run extends RunRecord>(
  measurement: Measurement<Run>,
  config: object,
  { onAsked, onStart, onMethod, ...watch }: RunHooks<Run> = {},
): Promise<Finished<Run>> {
  const { methods: asked = [] } = validate(measurement.optionsSchema, config);
  await onAsked?.(asked.map((choice) => (typeof choice === "string" ? choice : choice.name)));
  const { options, benchmark, warnings } = await openBenchmark(measurement, config, watch);
  const methods = await chooseMethods(benchmark, options);
  await onStart?.(methods.map(({ name }) => name));
  const { seed, resamples = benchmark.testRows > LARGE_TEST.rows ? LARGE_TEST.resamples : RESAMPLES } = options;
  const scoring = { ...options, ...watch, resamples };
  const done = new Map<Method, Outcome<Run>>();
  const outcomesOf = (some: readonly Method[]) => some.flatMap((method) => done.get(method) ?? []);
  const runOf = (some: readonly Method[]) => {
    const record: RunRecord = {
      formatVersion: RESULTS_VERSION,
      tool: "semkg",
      kind: measurement.kind,
      version: VERSION,
      ...benchmark.description,
      seed,
      resamples,
      methods: outcomesOf(some).map(({ result }) => result),
      baselines: outcomesOf(benchmark.baselines).map(({ result }) => result),
      warnings,
      complete: false,
      findings: [],
      comparisons: [],
    };
    // The description holds the fields that are the measurement's own.
    return conclude(measurement, record as Run);
  };
  const remeasure = async (earlier: MethodRecord, scores: string) => {
    if (!hasKeysOf(benchmark, scores)) return undefined;
    const { name, signature, complete, error, warnings, usage } = earlier;
    const fromFile = (await benchmark.ownMethod({ name, scores })) ?? [];
    for await (const outcome of scoreMethods(measurement, benchmark, [fromFile].flat(), {
      ...watch,
      seed,
      resamples,
      workers: 1,
    })) {
      await benchmark.elaborate?.(outcome, earlier);
      return { ...outcome.result, signature, complete, error, warnings, usage };
    }
    throw new Error(`the measurement "${measurement.kind}" reads no score files`);
  };
  // The baselines come first, so that each method can be saved with them as soon as it is done.
  let reported = 0;
  for await (const outcome of scoreMethods(
    measurement,
    benchmark,
    [...new Set([...benchmark.baselines, ...methods])],
    scoring,
  )) {
    await benchmark.elaborate?.(outcome);
    done.set(outcome.method, outcome);
    if (done.size < benchmark.baselines.length) continue;
    for (; done.has(methods[reported]); reported++) {
      const [{ method, scored }] = outcomesOf([methods[reported]]);
      const scoreRows = () => (benchmark.scoreRows ? benchmark.scoreRows(scored) : plainScoreRows(benchmark, scored));
      await onMethod?.({ run: runOf([method]), scoreRows, remeasure, legend: benchmark.legend });
    }
  }
  return { run: runOf(methods), benchmark, outcomes: outcomesOf(methods) };
}
