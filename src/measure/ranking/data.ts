import { basename, resolve } from "node:path";
import { groupBy } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { Source } from "../../base/formats/records.js";
import { sha256 } from "../../base/hash.js";
import { fold, formatCount } from "../../base/text.js";
import { qrelsFolderIn, withBeirTexts } from "../../dataset/beir-folder.js";
import { type Manifest, unverifiedPerturbations } from "../../dataset/manifest.js";
import { type RankingFile, type RankingFileOptions, readRankingFile } from "../../dataset/ranking-file.js";
import { findSplitFiles, type SplitChoice } from "../../dataset/split-files.js";
import { statementsOf, type Texts } from "../../methods/method.js";
import { strataOf } from "../../stats/strata.js";
import { breakdownsOf } from "../breakdowns.js";
import type { Ranking } from "./results.js";

export interface RankingSplit extends RankingFile {
  split: "val" | "test";
  /** Where its rows begin among those that methods score: validation's and then test's. */
  offset: number;
  /** Each query's rows, in file order. */
  rowsOf: Map<string, number[]>;
}

/** A split without its texts. */
export type JudgedSplit = Pick<RankingSplit, "offset" | "rowsOf" | "relevance" | "candidateIds" | "columns">;

export interface RankingData {
  name: string;
  manifest?: Manifest;
  train?: RankingFile;
  val?: RankingSplit;
  test: RankingSplit;
  splits: RankingSplit[];
}

interface RankingDataOptions extends SplitChoice, RankingFileOptions {
  labelCutoff?: number;
  similarLabel?: readonly string[];
  by?: readonly string[];
  /** Whether every method's scores come from a file, so that a BEIR folder's texts need not be read. */
  onlyScoreFiles?: boolean;
}

/** Qrels that list only relevant documents do not say what else a ranker has to choose from. */
export function queriesWithOnlyRelevant({ rowsOf, relevance }: RankingSplit): { count: number; areMost: boolean } {
  const answerable = [...rowsOf.values()].filter((rows) => rows.some((row) => relevance[row] > 0));
  const count = answerable.filter((rows) => rows.every((row) => relevance[row] > 0)).length;
  return { count, areMost: 2 * count > answerable.length };
}

async function withTextsToRerank(split: RankingSplit, options: RankingFileOptions): Promise<RankingSplit> {
  if (split.split === "test" && queriesWithOnlyRelevant(split).areMost)
    throw new InputError(
      `${split.path} lists only relevant documents for most queries, so every order of them is perfect, and semkg does not search the whole corpus. Give only runs, with --scores NAME=FILE.`,
    );
  const joined = { ...split, ...(await withBeirTexts(split, options)) };
  if (split.split === "test" && joined.hasText)
    options.warn?.(
      "Methods that read text order only each query's judged documents. Their figures cannot be compared with those of a run over the whole corpus.",
    );
  return joined;
}

export async function loadRankingData(options: RankingDataOptions): Promise<RankingData> {
  const { benchmark, by = [], labelCutoff = Number.NEGATIVE_INFINITY } = options;
  if (options.similarLabel)
    throw new InputError(
      "--similar-label is for pairs. Give relevance as numbers, and the lowest relevant one with --label-cutoff.",
    );
  const qrels = benchmark === undefined ? undefined : qrelsFolderIn(benchmark);
  const { paths, manifest, encoding } = await findSplitFiles({ ...options, benchmark: qrels ?? benchmark }, ["test"]);
  if (manifest && manifest.settings.task !== "ranking") {
    throw new InputError(
      `${benchmark} is a benchmark of pairs. Score it with \`semkg evaluate\`, or build one with --task ranking.`,
    );
  }
  const read = async (source: Source, split: RankingSplit["split"], offset: number): Promise<RankingSplit> => {
    const file = await readRankingFile(source, {
      ...options,
      encoding,
      keep: [...new Set(["perturbation", "domain", ...by])],
    });
    const relevance = file.relevance.map((grade) => (grade >= labelCutoff ? grade : 0));
    const rowsOf = groupBy(file.queryIds.keys(), (row) => file.queryIds[row]);
    const judged = { ...file, relevance, split, offset, rowsOf };
    return qrels && !options.onlyScoreFiles ? withTextsToRerank(judged, options) : judged;
  };
  const val = paths.val === undefined ? undefined : await read(paths.val, "val", 0);
  const test = await read(paths.test ?? "", "test", val?.lines.length ?? 0);
  return {
    name: basename(resolve(benchmark ?? test.path)),
    manifest,
    train:
      paths.train === undefined || qrels ? undefined : await readRankingFile(paths.train, { ...options, encoding }),
    val,
    test,
    splits: val ? [val, test] : [test],
  };
}

/** The test queries by stratum. MAP is a mean over queries, so a column must have one value for each. */
export function queryBreakdowns({ path, header, columns, rowsOf }: RankingSplit, asked: readonly string[]) {
  const perQuery = new Map<string, string[]>();
  for (const [name, cells] of columns) {
    const [mixed] = [...rowsOf].find(([, rows]) => rows.some((row) => cells[row] !== cells[rows[0]])) ?? [];
    if (mixed !== undefined && asked.includes(name))
      throw new InputError(
        `${path}: --by ${name}: the candidates of query "${mixed}" differ in this column, and MAP is taken over whole queries. Name a column that has one value for each query.`,
      );
    perQuery.set(
      name,
      Array.from(rowsOf.values(), ([first]) => cells[first]),
    );
  }
  const domains = perQuery.get("domain");
  return {
    domains: domains && strataOf(domains),
    breakdowns: breakdownsOf({ path, header, columns: perQuery }, [], asked),
  };
}

export function textsOf({ splits }: RankingData): Texts {
  return {
    sentence1: splits.flatMap(({ queries }) => queries),
    sentence2: splits.flatMap(({ candidates }) => candidates),
    // Two splits may number their queries alike.
    queryIds: splits.flatMap(({ split, queryIds }) => queryIds.map((id) => `${split} ${id}`)),
    ranks: splits.every(({ ranks }) => ranks) ? splits.flatMap(({ ranks }) => ranks ?? []) : undefined,
  };
}

/** The texts that a method may fit itself to: those outside the test split. */
export function corpusOf({ train, val }: RankingData): Set<string> {
  return statementsOf([train, val].map((file) => file && { sentence1: file.queries, sentence2: file.candidates }));
}

export function describeRankingData({ name, manifest, train, val, test }: RankingData): Ranking["data"] {
  const content = function* () {
    for (const file of [val, test, train]) {
      yield `${file?.lines.length ?? 0}\n`;
      if (!file) continue;
      const { queryIds, queries, candidateIds, candidates, relevance, ranks } = file;
      for (const [row, id] of queryIds.entries())
        yield `${[id, queries[row], candidateIds[row], candidates[row], relevance[row], ranks?.[row]].join("\0")}\0`;
    }
  };
  const counts = ({ rowsOf, relevance }: RankingSplit) => ({
    queries: rowsOf.size,
    candidates: relevance.length,
    relevant: relevance.filter((grade) => grade > 0).length,
    nothingRelevant: [...rowsOf.values()].filter((rows) => !rows.some((row) => relevance[row] > 0)).length,
  });
  return {
    name,
    sha256: sha256(content()),
    val: val ? counts(val) : null,
    test: counts(test),
    unverified: unverifiedPerturbations(manifest),
  };
}

export function sharedQueryCautions({ val, test }: RankingData): string[] {
  const seen = new Set([...new Set(val?.queries)].filter(Boolean).map(fold));
  const shared = [...test.rowsOf.values()].filter(([row]) => seen.has(fold(test.queries[row]))).length;
  if (shared === 0) return [];
  return [
    `Validation has ${formatCount(shared)} of the ${formatCount(test.rowsOf.size)} test queries too, so the splits are not independent. \`semkg audit\` shows them.`,
  ];
}
