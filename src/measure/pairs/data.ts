import { basename, resolve } from "node:path";
import { getOrCreate, sum, tally } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { Source } from "../../base/formats/records.js";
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
import { coverageOf } from "./coverage.js";
import type { Evaluation } from "./results.js";
import { SAMPLE_COLUMNS, sampledRows } from "./sample.js";
import { STRATUM_COLUMNS, VARIATION_COLUMN } from "./spots.js";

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
  /** It has no pairs if one file was given alone. */
  val: LabelledSplit;
  valName?: string;
  test: LabelledSplit;
  /** The team's own labelled rows. Without a benchmark they are the test split instead. */
  real?: LabelledSplit & { fittingRows: number[] };
  testIsReal: boolean;
  /** The columns to break the figures down by. */
  breakdowns: Map<string, Strata>;
  /** Those to break the decision down by. */
  strata: Map<string, Strata>;
}

export interface DataOptions extends SplitChoice, Omit<PairFileOptions, "keep" | "keepTexts"> {
  task?: PairTask;
  real?: Source;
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
  const largest = [...tally(roots).values()].reduce((most, size) => Math.max(most, size), 0);
  if (largest > 1 && largest <= Math.max(4, LARGEST_CLUSTER_SHARE * roots.length))
    return { ...numbered(roots), unit: "pairs linked by a statement" };
  return { ...numbered([...roots.keys()]), unit: "pair" };
}

const areDistinct = (ids: readonly string[], count: number) => new Set(ids).size === count && !ids.includes("");

const prefixedIds = (split: string, { ids = [], lines }: PairFile) =>
  areDistinct(ids, lines.length) ? ids.map((id) => `${split}-${id}`) : lines.map((_, row) => `${split}-${row + 1}`);

/** The files' own ids if they tell all pairs apart; else "val-" or "test-" and the id or, failing that, the row's number. */
function idsOf(files: Record<"val" | "test", PairFile>): string[][] {
  const own = [files.val.ids ?? [], files.test.ids ?? []];
  if (areDistinct(own.flat(), files.val.lines.length + files.test.lines.length)) return own;
  return Object.entries(files).map(([split, file]) => prefixedIds(split, file));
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

function decisionStrata({ columns }: PairFile, asked: readonly string[]): PairData["strata"] {
  const described = responseColumnsOf(columns);
  const present = [...columns].filter(
    ([name]) => asked.includes(name) || (RESPONSE_COLUMNS.includes(name) ? described : STRATUM_COLUMNS).includes(name),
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

const pairsIn = (splits: readonly LabelledSplit[]) => sum(splits, ({ truth }) => truth.length);

/** The same share of validation and test, if a sample was asked for. Real rows are scarcer, and may take half of it. */
function sampledSplits(splits: LabelledSplit[], { sample, seed = "1", warn }: DataOptions): LabelledSplit[] {
  if (sample === undefined) return splits;
  const [total, real] = [pairsIn(splits), pairsIn(splits.slice(2))];
  const ofReal = Math.min(real, Math.max(sample / 2, sample - (total - real)));
  const shareOf = (at: number) => (at < 2 ? (sample - ofReal) / (total - real) : ofReal / real);
  const sampled = splits.map((split, at) => (shareOf(at) < 1 ? sampledSplit(split, shareOf(at), seed) : split));
  const isWhole = pairsIn(sampled) === total;
  warn?.(
    isWhole
      ? `--sample has no effect, since there are only ${counted(total, "pair")}.`
      : `These figures are from a sample of ${formatCount(pairsIn(sampled))} of ${counted(total, "pair")}, in which rare strata may weigh more. Compare them only with runs of the same --sample and --seed.`,
  );
  return isWhole ? splits : sampled;
}

function labelledSplit(whole: PairFile, ids: string[], options: DataOptions, scale?: Set<string>): LabelledSplit {
  const { rows, file, truth } = labelledPairs(whole, options, scale);
  const isLabelled = new Set(rows);
  const leftOutIds = ids.filter((_, row) => !isLabelled.has(row));
  return { ...file, ids: rows.map((row) => ids[row]), fileRows: rows, leftOutIds, truth, ...unitsOf(file) };
}

async function readReal(
  source: Source,
  splits: readonly LabelledSplit[],
  options: DataOptions,
): Promise<LabelledSplit> {
  const file = await readPairFile(source, options);
  const keysOf = ({ sentence1, sentence2, questions }: PairFile) =>
    sentence1.map((text, row) => fingerprint(`${questions?.[row] ?? ""}\0${text}\0${sentence2[row]}`));
  const inBenchmark = new Set(splits.flatMap(keysOf));
  const copies = keysOf(file).filter((key) => inBenchmark.has(key)).length;
  if (copies > 0)
    options.warn?.(
      `${file.path} shares ${counted(copies, "row")} with the benchmark. Those confirm nothing about your own text.`,
    );
  const takenIds = splits.flatMap(({ ids, leftOutIds }) => ids.concat(leftOutIds));
  const own = file.ids ?? [];
  const areFree = areDistinct(own.concat(takenIds), file.lines.length + takenIds.length);
  return labelledSplit(file, areFree ? own : prefixedIds("real", file), options);
}

/** Half of the groups, or none if they would not have both labels and leave some rows to measure on. */
function fittingRowsOf(real: LabelledSplit, seed = "1"): number[] {
  const rows = sampledRows(real, 0.5, seed);
  return rows.length < real.truth.length && new Set(rows.map((row) => real.truth[row])).size > 1 ? rows : [];
}

export async function loadPairData(given: DataOptions): Promise<PairData> {
  const { by = [], benchmark } = given;
  const testIsReal = given.real !== undefined && !(benchmark ?? given.val ?? given.test);
  const choice = testIsReal ? { ...given, test: given.real, real: undefined } : given;
  const isOneFile = benchmark === undefined && choice.test && !choice.val;
  const { paths, manifest, encoding } = await findSplitFiles(choice, isOneFile ? ["test"] : ["val", "test"]);
  if (manifest?.settings.task === "ranking")
    throw new InputError(`${benchmark} is a ranking benchmark. Score it with \`semkg rank\`.`);
  // Beside a benchmark that semkg built, what is said of the layout can only be meant for the real rows.
  const layout = manifest && choice.real && { columns: undefined, labelCutoff: undefined, similarLabel: undefined };
  const options = { ...choice, ...layout, encoding };
  const strata = [...STANDARD_COLUMNS, ...STRATUM_COLUMNS, ...by];
  const ownVal =
    paths.val && (await readPairFile(paths.val, { ...options, keep: [...new Set([...strata, ...SAMPLE_COLUMNS])] }));
  const test = await readPairFile(paths.test ?? "", {
    ...options,
    keep: [...new Set([...strata, "graph1", "span"])],
  });
  const val = ownVal || withRows(test, []);
  const lengths = lengthBins(sourcesOf(test));
  if (lengths) test.columns.set(SOURCE_LENGTH, lengths);
  else test.columns.delete(SOURCE_LENGTH);
  const ids = idsOf({ val, test });
  const scale = new Set([val, test].flatMap(({ labels = [] }) => labels));
  const labelled = [val, test].map((whole, at) => labelledSplit(whole, ids[at], options, scale));
  if (choice.real) labelled.push(await readReal(choice.real, labelled, given));
  const splits = sampledSplits(labelled, options);
  const [labelledVal, labelledTest, real] = splits;
  return {
    name: `${basename(resolve(benchmark ?? test.path))}${splits === labelled ? "" : " (sample)"}`,
    manifest,
    task: pairTaskOf(options.task, manifest, test),
    train: paths.train === undefined ? undefined : await readPairFile(paths.train, options),
    val: labelledVal,
    valName: given.val && basename(val.path),
    test: labelledTest,
    real: real && { ...real, task: given.task ?? real.task, fittingRows: fittingRowsOf(real, given.seed) },
    testIsReal,
    breakdowns: pairBreakdowns(labelledTest, by),
    strata: decisionStrata(labelledTest, by),
  };
}

/** The texts that should not recur in another split. An answer such as "10 mg" may. */
function ownTexts({ sentence1, sentence2, questions, startsWithQuestion }: PairFile, task: PairTask): string[][] {
  if (startsWithQuestion) return [sentence1];
  return task === "answers" ? [questions ?? []] : [sentence1, sentence2];
}

export function describeData(data: PairData): Evaluation["data"] {
  const { name, manifest, task, train, val, valName, test, real, testIsReal } = data;
  const content = function* () {
    for (const file of [val, test, train]) {
      yield `${file?.lines.length ?? 0}\n`;
      for (const [row, text] of file?.sentence1.entries() ?? []) yield `${text}\0${file?.sentence2[row]}\0`;
    }
    for (const { questions = [], contexts = [] } of [val, test])
      for (const text of questions.concat(contexts)) yield `${text}\0`;
    if (task !== "pairs") yield task;
    for (const { truth, units } of [val, test]) yield* [truth, new Uint8Array(units.buffer)];
    if (!real) return;
    for (const texts of [real.sentence1, real.sentence2, real.questions ?? [], real.contexts ?? []])
      for (const text of texts) yield `${text}\0`;
    yield* [real.truth, new Uint8Array(real.units.buffer)];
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
    val: { ...counts(val), ...(valName && { name: valName }) },
    test: counts(test),
    covers: coverageOf(test, task),
    ...(real && { real: { ...counts(real), name: basename(real.path), covers: coverageOf(real, real.task) } }),
    ...(testIsReal && { testIsReal }),
    unit: test.unit,
    sharedStatements,
    unverified: unverifiedPerturbations(manifest),
  };
}
