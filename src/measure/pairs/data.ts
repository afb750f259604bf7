import { basename, resolve } from "node:path";
import { getOrCreate, sum, tally } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { fingerprint, sha256 } from "../../base/hash.js";
import { rememberingRecent } from "../../base/structures/recent.js";
import { UnionFind } from "../../base/structures/union-find.js";
import { counted, fold, formatCount } from "../../base/text.js";
import { type Manifest, unverifiedPerturbations } from "../../dataset/manifest.js";
import {
  labelledPairs,
  type PairFile,
  type PairFileOptions,
  readPairFile,
  sourcesOf,
  withRows,
} from "../../dataset/pair-file.js";
import { type PairTask, pairTaskOf } from "../../dataset/pair-task.js";
import { RESPONSE_COLUMNS, responseColumnsOf } from "../../dataset/response-columns.js";
import { findSplitFiles, type SplitChoice } from "../../dataset/split-files.js";
import { type Strata, strataOf } from "../../stats/strata.js";
import { breakdownsOf } from "../breakdowns.js";
import { lengthBins, SOURCE_LENGTH } from "../source-length.js";
import { ERROR_COLUMNS, VARIATION_COLUMN } from "./decision.js";
import type { Evaluation } from "./results.js";
import { SAMPLE_COLUMNS, sampledRows } from "./sample.js";

const STANDARD_COLUMNS = [
  "perturbation",
  "surface",
  "domain",
  "facts",
  "facts_changed",
  "question_type",
  "answer_style",
  "claim_type",
];
const DECISION_COLUMNS = [...ERROR_COLUMNS, VARIATION_COLUMN];
/** Where one cluster of linked pairs is a larger share than this, too few are left to resample. */
const LARGEST_CLUSTER_SHARE = 0.05;

export interface LabelledSplit extends PairFile {
  ids: string[];
  /** Where each pair stands among the file's rows, and the ids of those left out for want of a label or by sampling. */
  fileRows: number[];
  leftOutIds: string[];
  truth: Uint8Array;
  units: Uint32Array;
  unitCount: number;
  unit: Evaluation["data"]["unit"];
}

export interface PairData {
  name: string;
  manifest?: Manifest;
  task: PairTask;
  train?: PairFile;
  val: LabelledSplit;
  test: LabelledSplit;
  /** The columns to break the figures down by. */
  breakdowns: Map<string, Strata>;
  /** Those to break the decision down by. */
  strata: Map<string, Strata>;
}

export interface DataOptions extends SplitChoice, Omit<PairFileOptions, "keep" | "keepTexts"> {
  task?: PairTask;
  labelCutoff?: number;
  by?: readonly string[];
  sample?: number;
  seed?: string;
}

function numbered<Key>(keys: readonly Key[]) {
  const numbers = new Map<Key, number>();
  const units = Uint32Array.from(keys, (key) => getOrCreate(numbers, key, () => numbers.size));
  return { units, unitCount: numbers.size };
}

/** Pairs that share a statement are not independent evidence, so without a group column they are resampled together. */
export function unitsOf({
  groups,
  queries,
  questions,
  sentence1,
  sentence2,
}: PairFile): Pick<LabelledSplit, "units" | "unitCount" | "unit"> {
  const named = groups ?? queries ?? questions;
  if (named) return { ...numbered(named.map((group, row) => group || row)), unit: "group" };
  const clusters = new UnionFind(sentence1.length);
  const firstRows = new Map<string, number>();
  for (const side of [sentence1, sentence2])
    for (const [row, text] of side.entries())
      clusters.join(
        row,
        getOrCreate(firstRows, text, () => row),
      );
  const roots = sentence1.map((_, row) => clusters.root(row));
  const largest = [...tally(roots).values()].reduce((most, size) => Math.max(most, size));
  if (largest > 1 && largest <= Math.max(4, LARGEST_CLUSTER_SHARE * roots.length))
    return { ...numbered(roots), unit: "pairs linked by a statement" };
  return { ...numbered([...roots.keys()]), unit: "pair" };
}

/** The files' own ids if they tell all pairs apart; else "val-" or "test-" and the id or, failing that, the row's number. */
function idsOf(files: Record<"val" | "test", PairFile>): string[][] {
  const areDistinct = (ids: readonly string[], count: number) => new Set(ids).size === count && !ids.includes("");
  const own = [files.val.ids ?? [], files.test.ids ?? []];
  if (areDistinct(own.flat(), files.val.lines.length + files.test.lines.length)) return own;
  return Object.entries(files).map(([split, { ids = [], lines }]) =>
    areDistinct(ids, lines.length) ? ids.map((id) => `${split}-${id}`) : lines.map((_, row) => `${split}-${row + 1}`),
  );
}

function pairBreakdowns({ path, header, columns }: PairFile, asked: readonly string[]): PairData["breakdowns"] {
  const described = responseColumnsOf(columns);
  const usual = [...STANDARD_COLUMNS, ...described, ...(described.length > 0 ? [VARIATION_COLUMN] : []), SOURCE_LENGTH];
  const breakdowns = breakdownsOf({ path, header: header?.cells ?? [], columns }, usual, asked);
  const kinds = breakdowns.get("perturbation");
  if (!kinds?.values.every((kind) => /^(node|edge|number|unit|date|value)_/.test(kind))) return breakdowns;
  const levels = strataOf(
    Array.from(kinds.numbers, (kind) => /^(node|edge)_/.exec(kinds.values[kind])?.[1] ?? "value"),
  );
  return new Map([["perturbation", kinds], ["level", levels], ...breakdowns]);
}

function decisionStrata({ columns }: PairFile): PairData["strata"] {
  const described = responseColumnsOf(columns);
  const present = [...columns].filter(([name]) =>
    (RESPONSE_COLUMNS.includes(name) ? described : DECISION_COLUMNS).includes(name),
  );
  return new Map(present.map(([name, cells]) => [name, strataOf(cells)]));
}

function sampledSplit(split: LabelledSplit, share: number, seed: string): LabelledSplit {
  const rows = sampledRows(split, share, seed);
  const isSampled = new Set(rows);
  return {
    ...withRows(split, rows),
    ids: rows.map((row) => split.ids[row]),
    fileRows: rows.map((row) => split.fileRows[row]),
    leftOutIds: split.leftOutIds.concat(split.ids.filter((_, row) => !isSampled.has(row))),
    truth: Uint8Array.from(rows, (row) => split.truth[row]),
    ...numbered(rows.map((row) => split.units[row])),
    unit: split.unit,
  };
}

/** The same share of each split, if a sample was asked for. */
function sampledSplits(splits: LabelledSplit[], { sample, seed = "1", warn }: DataOptions): LabelledSplit[] {
  if (sample === undefined) return splits;
  const pairsIn = (some: LabelledSplit[]) => sum(some, ({ truth }) => truth.length);
  const total = pairsIn(splits);
  const sampled = sample < total ? splits.map((split) => sampledSplit(split, sample / total, seed)) : splits;
  const isWhole = pairsIn(sampled) === total;
  warn?.(
    isWhole
      ? `--sample has no effect, since there are only ${counted(total, "pair")}.`
      : `These figures are from a sample of ${formatCount(pairsIn(sampled))} of ${counted(total, "pair")}, in which rare strata may weigh more. Compare them only with runs of the same --sample and --seed.`,
  );
  return isWhole ? splits : sampled;
}

export async function loadPairData(options: DataOptions): Promise<PairData> {
  const { paths, manifest, encoding } = await findSplitFiles(options, ["val", "test"]);
  const { by = [], benchmark } = options;
  if (manifest?.settings.task === "ranking")
    throw new InputError(`${benchmark} is a ranking benchmark. Score it with \`semkg rank\`.`);
  const val = await readPairFile(paths.val ?? "", { ...options, encoding, keep: options.sample ? SAMPLE_COLUMNS : [] });
  const test = await readPairFile(paths.test ?? "", {
    ...options,
    encoding,
    keep: [...new Set([...STANDARD_COLUMNS, ...DECISION_COLUMNS, "graph1", "span", ...by])],
  });
  const lengths = lengthBins(sourcesOf(test));
  if (lengths) test.columns.set(SOURCE_LENGTH, lengths);
  else test.columns.delete(SOURCE_LENGTH);
  const ids = idsOf({ val, test });
  const scale = new Set([val, test].flatMap(({ labels = [] }) => labels));
  const labelled = [val, test].map((whole, at): LabelledSplit => {
    const { rows, file, truth } = labelledPairs(whole, options, scale);
    const isLabelled = new Set(rows);
    const leftOutIds = ids[at].filter((_, row) => !isLabelled.has(row));
    return { ...file, ids: rows.map((row) => ids[at][row]), fileRows: rows, leftOutIds, truth, ...unitsOf(file) };
  });
  const splits = sampledSplits(labelled, options);
  const [labelledVal, labelledTest] = splits;
  return {
    name: `${basename(resolve(benchmark ?? test.path))}${splits === labelled ? "" : " (sample)"}`,
    manifest,
    task: pairTaskOf(options.task, manifest, test),
    train: paths.train === undefined ? undefined : await readPairFile(paths.train, { ...options, encoding }),
    val: labelledVal,
    test: labelledTest,
    breakdowns: pairBreakdowns(labelledTest, by),
    strata: decisionStrata(labelledTest),
  };
}

/** The texts that should not recur in another split. An answer such as "10 mg" may. */
function ownTexts({ sentence1, sentence2, questions, startsWithQuestion }: PairFile, task: PairTask): string[][] {
  if (startsWithQuestion) return [sentence1];
  return task === "answers" ? [questions ?? []] : [sentence1, sentence2];
}

export function describeData({ name, manifest, task, train, val, test }: PairData): Evaluation["data"] {
  const content = function* () {
    for (const file of [val, test, train]) {
      yield `${file?.lines.length ?? 0}\n`;
      for (const [row, text] of file?.sentence1.entries() ?? []) yield `${text}\0${file?.sentence2[row]}\0`;
    }
    for (const { questions = [], contexts = [] } of [val, test])
      for (const text of questions.concat(contexts)) yield `${text}\0`;
    if (task !== "pairs") yield task;
    for (const { truth, units } of [val, test]) yield* [truth, new Uint8Array(units.buffer)];
  };
  const seen = new Set(Array.from(new Set(ownTexts(val, task).flat()), (text) => fingerprint(fold(text))));
  const isSeen = rememberingRecent((text) => text !== "" && seen.has(fingerprint(fold(text))));
  const testTexts = ownTexts(test, task);
  const sharedStatements = test.lines.filter((_, row) => testTexts.some((texts) => isSeen(texts[row] ?? ""))).length;
  const counts = ({ truth, unitCount }: LabelledSplit) => ({
    pairs: truth.length,
    positives: sum(truth),
    groups: unitCount,
  });
  return {
    name,
    sha256: sha256(content()),
    val: counts(val),
    test: counts(test),
    unit: test.unit,
    sharedStatements,
    unverified: unverifiedPerturbations(manifest),
  };
}
