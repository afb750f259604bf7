import type { Audit } from "../audit/finding.js";
import type { SplitResult } from "../audit/split/split.js";
import type { GraphSummary } from "../generate/inspect.js";
import type { VerbalizeResult } from "../generate/verbalize.js";
import type { CheckResult } from "../measure/gate/check.js";
import { pairsMeasurement } from "../measure/pairs/measurement.js";
import type { Evaluation } from "../measure/pairs/results.js";
import { rankingMeasurement } from "../measure/ranking/measurement.js";
import type { Ranking } from "../measure/ranking/results.js";
import type { TrainResult } from "../methods/train/train.js";
import type { GraphInput } from "../sources/read-graph.js";
import type { BuildResult } from "./build.js";
import * as jobs from "./jobs.js";
import { forPrograms } from "./option-names.js";
import type {
  BuildOptions,
  InitOptions,
  InspectOptions,
  PreviewOptions,
  ReadOptions,
  VerbalizeOptions,
} from "./options/building.js";
import type {
  AuditOptions,
  CheckOptions,
  EvaluateOptions,
  RankOptions,
  SplitOptions,
  TrainOptions,
} from "./options/measuring.js";
import type { InitResult } from "./setup/init.js";
import type { Preview } from "./setup/preview.js";

/** Builds a benchmark into the folder `out`, where it appears whole or not at all, and audits it. */
export const buildBenchmark: (options: BuildOptions) => Promise<BuildResult> = forPrograms(jobs.buildBenchmark);

/** Sample sentences, and the first groups that a build would make. Only the review sheet is written. */
export const preview: (options: PreviewOptions) => Promise<Preview> = forPrograms(jobs.preview);

/** Puts given facts into words, as a build would. */
export const verbalize: (options: VerbalizeOptions) => Promise<VerbalizeResult> = forPrograms(jobs.verbalize);

/** Scores similarity methods on a benchmark, or on validation and test files or rows. */
export const evaluate: (options: EvaluateOptions) => Promise<Evaluation> = forPrograms(jobs.evaluate);

/** Scores methods by how they rank each query's candidates. */
export const rank: (options: RankOptions) => Promise<Ranking> = forPrograms(jobs.rank);

/** Checks a benchmark, pairs, ranking rows or a graph's splits for leakage, faults and shortcuts. */
export const audit: (options: AuditOptions) => Promise<Audit> = forPrograms(jobs.audit);

/** The gate. Alone, a method must meet the target. Against a baseline, it must not have got worse. */
export const check: (options: CheckOptions) => Promise<CheckResult> = forPrograms(jobs.check);

/** Splits pairs anew so that nothing leaks, or drops the rows that leak. */
export const splitDataset: (options: SplitOptions) => Promise<SplitResult> = forPrograms(jobs.splitDataset);

/** Trains a small ranker on distance features, for the method "mlp:FILE". */
export const trainRanker: (options: TrainOptions) => Promise<TrainResult> = forPrograms(jobs.trainRanker);

/** Writes a commented config and a draft template pack for a graph. */
export const initProject: (options: InitOptions) => Promise<InitResult> = forPrograms(jobs.initProject);

/** Reads a YAML config, as options for `buildBenchmark` and `preview`. Its paths are relative to the file. */
export const readConfig: (file: string) => Promise<Partial<BuildOptions>> = forPrograms(jobs.readConfig);

/** Reads files, a folder or a sample into a graphology graph. */
export const readGraph: (
  paths: string | readonly string[],
  options?: ReadOptions,
) => ReturnType<typeof jobs.readGraph> = forPrograms(jobs.readGraph);

/** Describes a graph as a build would see it. */
export const inspectGraph: (input: GraphInput, options?: InspectOptions) => Promise<GraphSummary> = forPrograms(
  jobs.inspectGraph,
);

/** Reads the rows and the manifest of a benchmark that semkg built. */
export const loadBenchmark = forPrograms(jobs.loadBenchmark);

/** One score for each pair, in their order: higher for more alike, and null where the method gave none. */
export const score = forPrograms(jobs.score);

/** Counts the calls and tokens that a job would send to a model server. Nothing is sent or written. */
export const dryRun = forPrograms(jobs.dryRun);

/** Writes the rows that a job would score, with ids and without labels, to score elsewhere. Returns how many. */
export const writePairs = forPrograms(
  (job: "evaluate" | "rank", path: string, { out, onProgress, signal, ...options }: EvaluateOptions | RankOptions) =>
    job === "rank"
      ? jobs.writePairs(rankingMeasurement, path, options)
      : jobs.writePairs(pairsMeasurement, path, options),
);

/** Writes a benchmark in the format that another tool expects. */
export const exportBenchmark = forPrograms(jobs.exportBenchmark);

/** Downloads a public graph from its makers. */
export const fetchGraph = forPrograms(jobs.fetchGraph);

/** Combines saved runs into one report in the folder `out`. */
export const writeReport = forPrograms(jobs.writeReport);

/** True if two types take the same values under the same keys. */
type Agree<Documented, Checked> = [Required<Documented>, Required<NonNullable<Checked>>] extends [
  Required<NonNullable<Checked>>,
  Required<Documented>,
]
  ? true
  : false;
type AllTrue<Checks extends true[]> = Checks[number];

/** Compiles only while each documented interface says just what its job's schema takes. */
true satisfies AllTrue<
  [
    Agree<BuildOptions, Parameters<typeof jobs.buildBenchmark>[0]>,
    Agree<PreviewOptions, Parameters<typeof jobs.preview>[0]>,
    Agree<VerbalizeOptions, Parameters<typeof jobs.verbalize>[0]>,
    Agree<EvaluateOptions, Parameters<typeof jobs.evaluate>[0]>,
    Agree<RankOptions, Parameters<typeof jobs.rank>[0]>,
    Agree<AuditOptions, Parameters<typeof jobs.audit>[0]>,
    Agree<CheckOptions, Parameters<typeof jobs.check>[0]>,
    Agree<SplitOptions, Parameters<typeof jobs.splitDataset>[0]>,
    Agree<TrainOptions, Parameters<typeof jobs.trainRanker>[0]>,
    Agree<InitOptions, Parameters<typeof jobs.initProject>[0]>,
    Agree<ReadOptions, Parameters<typeof jobs.readGraph>[1]>,
    Agree<InspectOptions, Parameters<typeof jobs.inspectGraph>[1]>,
  ]
>;
