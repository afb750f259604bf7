import type { AuditConfig } from "./audit/audit.js";
import { AFFECTED_FILE, type Audit } from "./audit/finding.js";
import type { Watch } from "./base/progress.js";
import type { EvaluationConfig } from "./evaluate/evaluate.js";
import type { Evaluation } from "./evaluate/results.js";
import type { BuildOptions, Built } from "./generate/build.js";
import type { RankingConfig } from "./rank/rank.js";
import type { Ranking } from "./rank/results.js";

// Each job loads its own code, so that none pays for the others'.
const auditing = () => import("./audit/audit.js");
const saving = () => import("./report/save.js");

interface Saving extends Watch {
  /** A folder for the results and the report. Without it nothing is written. */
  out?: string;
}

export type EvaluateOptions = EvaluationConfig & Saving;
export type RankOptions = RankingConfig & Saving;
export type AuditOptions = AuditConfig & Saving;

export interface BuildResult extends Built {
  /** The checks that can fail, run on the files as written. Absent with `audit: false`. */
  audit?: Audit;
}

/** Builds a benchmark into the folder `out`, where it appears whole or not at all, and audits it. */
export async function buildBenchmark(options: BuildOptions): Promise<BuildResult> {
  const { onProgress, signal } = options;
  const { build } = await import("./generate/build.js");
  const built = await build(options, false);
  if (options.audit === false) return built;
  const { runAudit } = await auditing();
  return { ...built, audit: (await runAudit({ benchmark: built.out, quick: true }, { onProgress, signal })).audit };
}

/** Scores similarity methods on a benchmark, or on validation and test files. */
export async function evaluate({ out, onProgress, signal, ...config }: EvaluateOptions): Promise<Evaluation> {
  const { runEvaluation } = await import("./evaluate/evaluate.js");
  const { checkResultsFolder, saveRun, scoreFiles } = await saving();
  if (out) checkResultsFolder(out);
  const { evaluation, ids, scores } = await runEvaluation(config, { onProgress, signal });
  return out ? saveRun(out, evaluation, scoreFiles(ids, scores)) : evaluation;
}

/** Scores methods by how they rank each query's candidates. */
export async function rank({ out, onProgress, signal, ...config }: RankOptions): Promise<Ranking> {
  const { runRanking } = await import("./rank/rank.js");
  const { rankingScoreFiles } = await import("./rank/save-scores.js");
  const { checkResultsFolder, saveRun } = await saving();
  if (out) checkResultsFolder(out);
  const run = await runRanking(config, { onProgress, signal });
  return out ? saveRun(out, run.ranking, rankingScoreFiles(run)) : run.ranking;
}

/** Checks a benchmark, pair or ranking files, or a graph's splits for leakage, faults and shortcuts. */
export async function audit({ out, onProgress, signal, ...config }: AuditOptions): Promise<Audit> {
  const { runAudit } = await auditing();
  const { checkResultsFolder, saveRun } = await saving();
  if (out) checkResultsFolder(out);
  const { audit: result, judged } = await runAudit(config, { onProgress, signal });
  if (!out) return result;
  return saveRun(out, result, (create) => {
    const file = create(AFFECTED_FILE);
    for (const { finding, observation } of judged) {
      const { check, splits, verdict, count } = finding;
      for (const evidence of (count > 0 && observation.evidence?.()) || [])
        file.write(`${JSON.stringify({ check, splits, verdict, ...evidence })}\n`);
    }
  });
}

export interface ReportOptions {
  /** Folders that `out` wrote, or the result files in them. */
  runs: readonly string[];
  out: string;
}

export interface ReportResult {
  warnings: string[];
}

/** Combines saved runs into one report in the folder `out`. */
export async function writeReport({ runs, out }: ReportOptions): Promise<ReportResult> {
  const { contentOf, loadRuns } = await import("./report/combine.js");
  const { saveReport } = await saving();
  const content = contentOf(await loadRuns(runs));
  const { evaluations = [], rankings = [] } = content;
  const cautions = new Set([...evaluations, ...rankings].flatMap(({ warnings }) => warnings));
  return { warnings: [...cautions, ...(await saveReport(out, content))] };
}
