export type { BuildResult } from "./api/build.js";
export type { CallEstimate } from "./api/dry-run.js";
export {
  audit,
  buildBenchmark,
  check,
  dryRun,
  evaluate,
  exportBenchmark,
  fetchGraph,
  initProject,
  inspectGraph,
  loadBenchmark,
  preview,
  rank,
  readConfig,
  readGraph,
  score,
  splitDataset,
  trainRanker,
  verbalize,
  writePairs,
  writeReport,
} from "./api/library.js";
export type { LoadedBenchmark } from "./api/load-benchmark.js";
export type {
  BuildOptions,
  InitOptions,
  InspectOptions,
  PreviewOptions,
  ReadOptions,
  VerbalizeOptions,
} from "./api/options/building.js";
export type {
  AuditOptions,
  CheckOptions,
  EvaluateOptions,
  RankOptions,
  ScoreOptions,
  SplitOptions,
  TrainOptions,
} from "./api/options/measuring.js";
export type { ReportOptions, ReportResult } from "./api/report.js";
export type { InitResult } from "./api/setup/init.js";
export type { Preview } from "./api/setup/preview.js";
export type { Audit, Finding } from "./audit/finding.js";
export type { SplitResult } from "./audit/split/split.js";
export { InputError } from "./base/errors.js";
export type { Progress } from "./base/progress.js";
export type { ExportOptions, ExportResult } from "./dataset/exporters/export-benchmark.js";
export type { Manifest } from "./dataset/manifest.js";
export type { GroupRow, PairRow } from "./dataset/rows.js";
export type { GraphSummary } from "./generate/inspect.js";
export type { VerbalizeResult } from "./generate/verbalize.js";
export type { KnowledgeGraph, LoadedGraph } from "./graph/knowledge-graph.js";
export type { ModelOptions } from "./llm/model-options.js";
export type { CheckResult } from "./measure/gate/check.js";
export type { Decision } from "./measure/pairs/decision.js";
export type { Evaluation, MethodResult } from "./measure/pairs/results.js";
export type { RankerResult, Ranking } from "./measure/ranking/results.js";
export type { MethodChoice } from "./methods/choice.js";
export type { Answer, PairToScore } from "./methods/own/answer.js";
export type { JudgeFile } from "./methods/served/judge-file.js";
export type { TrainResult } from "./methods/train/train.js";
export type { QueueOptions } from "./queue/options.js";
export type { FetchOptions, FetchResult } from "./sources/fetch/fetch-graph.js";
export type { GraphInput } from "./sources/read-graph.js";
export type { ColumnReport } from "./tables/wide/report.js";
