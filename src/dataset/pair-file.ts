import { getOrCreate } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import type { Decoding, Warn } from "../base/files/text-file.js";
import { type ColumnChoice, cellAt, parseNumber, parseTruth } from "../base/formats/columns.js";
import { placeOfRow, type Source } from "../base/formats/records.js";
import { hasWidth, type Row, type Table } from "../base/formats/table.js";
import { checkIn, type Watch } from "../base/progress.js";
import { rememberingRecent } from "../base/structures/recent.js";
import { counted, foldLabel } from "../base/text.js";
import { refuseMissingTexts } from "./given-rows.js";
import { categoriesIn, labelsByCategory } from "./label-categories.js";
import { openDataset } from "./open-dataset.js";
import { meaningOf, pairLayout } from "./pair-layout.js";
import { allowsTrailingCells, isRowOfTotals, repeatsHeader } from "./pair-rows.js";
import type { PairTask } from "./pair-task.js";
import { chunkFinder, joinedPassages } from "./passages.js";
import type { Subtask } from "./semeval-xml.js";

const RECENT_TEXTS = 256;

/** A file of pairs, column by column. */
export interface PairFile extends Pick<Table, "path" | "format" | "delimiter"> {
  header?: Row;
  lines: number[];
  sentence1: string[];
  sentence2: string[];
  /** These are as written, except for labels under `similarLabel`, and absent if the file has no such column. */
  labels?: string[];
  ids?: string[];
  groups?: string[];
  queries?: string[];
  questions?: string[];
  contexts?: string[];
  /** The parts of each row's source, if the file lists any. */
  chunks?: (string[] | undefined)[];
  /** The task that the columns suggest. */
  task: PairTask;
  /** Whether the file has questions and answers but no references, so that sentence1 is the question. */
  startsWithQuestion: boolean;
  /** The other columns that were asked for and found. */
  columns: Map<string, string[]>;
  /** Each row as it stands in the file, if asked for. */
  texts?: string[];
}

export interface PairFileOptions extends Watch, Decoding {
  columns?: ColumnChoice;
  keep?: readonly string[];
  keepTexts?: boolean;
  /** The categories of label that count as 1. */
  similarLabel?: readonly string[];
  subtask?: Subtask;
}

/** Returns one copy of a text that recurs within a few rows, as labels and strata do. */
function sharing(): (text: string) => string {
  const recent = new Map<string, string>();
  return (text) => {
    if (recent.size > RECENT_TEXTS) recent.clear();
    return getOrCreate(recent, text, () => text);
  };
}

export async function readPairFile(source: Source, options: PairFileOptions = {}): Promise<PairFile> {
  const table = await openDataset(source, options);
  const { path } = table;
  const layout = pairLayout(table, options.columns);
  const { header, positions, width } = layout;
  if (typeof source !== "string" && header)
    refuseMissingTexts(
      source,
      header.cells.filter((_, at) => at === positions.sentence1 || at === positions.sentence2),
    );
  const meaning = meaningOf(layout);
  const targets: { position: number; values: string[]; share: (text: string) => string }[] = [];
  const collect = (position: number | undefined, share = sharing()) => {
    if (position === undefined || position < 0) return undefined;
    targets.push({ position, values: [], share });
    return targets[targets.length - 1].values;
  };
  const shareStatement = rememberingRecent((text) => text);
  const sharePassages = rememberingRecent(joinedPassages);
  const file: PairFile = {
    ...meaning,
    path,
    format: table.format,
    delimiter: table.delimiter,
    header,
    lines: [],
    sentence1: collect(positions.sentence1, meaning.task === "claims" ? sharePassages : shareStatement) ?? [],
    sentence2: collect(positions.sentence2, shareStatement) ?? [],
    labels: collect(positions.label),
    ids: collect(positions.id, (id) => id),
    groups: collect(positions.group),
    queries: collect(positions.query),
    questions: meaning.startsWithQuestion ? undefined : collect(positions.question),
    contexts: collect(positions.context, sharePassages),
    columns: new Map(),
    texts: options.keepTexts ? [] : undefined,
  };
  for (const name of options.keep ?? []) {
    const values = collect(header?.cells.findIndex((cell) => foldLabel(cell) === foldLabel(name)));
    if (values) file.columns.set(name, values);
  }
  const chunksAt = header?.cells.findIndex((cell) => foldLabel(cell) === "chunks") ?? -1;
  const sourceAt = positions.context ?? (meaning.task === "claims" ? positions.sentence1 : undefined);
  const listAt = chunksAt < 0 ? sourceAt : chunksAt;
  const findChunks = chunkFinder();
  const chunks: PairFile["chunks"] = [];
  const needed = Math.max(positions.sentence1 ?? 0, positions.sentence2 ?? 0, positions.label ?? 0) + 1;
  const mayTrail = allowsTrailingCells(table, layout);
  const longLines: number[] = [];
  for await (const rows of table.rows) {
    for (const row of rows) {
      if (header && (row.line <= header.line || repeatsHeader(row, layout))) continue;
      if (isRowOfTotals(row, layout)) {
        options.warn?.(`${placeOfRow(table, row.line)}: a row of totals is left out.`);
        continue;
      }
      const fits = hasWidth(row, needed, width);
      if (!fits && mayTrail && row.cells.length > width) longLines.push(row.line);
      else if (!fits) {
        throw new InputError(
          `${placeOfRow(table, row.line)}: ${row.cells.length} cells instead of ${width}. Quote a text that holds the delimiter, or take the row out.`,
        );
      }
      file.lines.push(row.line);
      file.texts?.push(row.text);
      for (const { position, values, share } of targets) values.push(share(cellAt(row, position)));
      if (listAt !== undefined) chunks.push(findChunks(sourcesOf(file)[chunks.length], cellAt(row, listAt)));
    }
    await checkIn(options, { stage: "Reading pairs", done: file.lines.length });
  }
  if (file.lines.length === 0) throw new InputError(`${path}: the file has a header but no pairs.`);
  if (chunks.some(Boolean)) file.chunks = chunks;
  if (longLines.length > 0)
    options.warn?.(
      `${path}: the cells after column ${width} are passed over in ${counted(longLines.length, "row")}, first on line ${longLines[0]}. If a statement there holds a tab, take the tab out.`,
    );
  if (file.labels && options.similarLabel)
    file.labels = labelsByCategory({ path, labels: file.labels }, options.similarLabel, options.warn);
  return file;
}

/** What each row's second text is checked against: its context or, without one, its first text. */
export const sourcesOf = ({ contexts, sentence1 }: PairFile) => contexts ?? sentence1;

/** Each row's chunks. A source that lists none is its own only chunk. */
export const chunksOf = (file: PairFile) => sourcesOf(file).map((source, row) => file.chunks?.[row] ?? [source]);

export function isRankingFile({ queries, header }: PairFile): boolean {
  return queries !== undefined || (header?.cells ?? []).some((cell) => foldLabel(cell) === "relevance");
}

/**
 * Whether -1 marks the pairs that have no gold label, as in SNLI and GLUE. It is a grade instead if there are other
 * negative ones, or if it is the only grade that would count as dissimilar, as with labels of -1 and 1.
 */
export function minusOneIsNoLabel(labels: Iterable<string>, cutoff = 1): boolean {
  const others = [...new Set(labels)].map(parseNumber).filter((grade) => grade !== -1 && !Number.isNaN(grade));
  return others.every((grade) => grade >= 0) && (others.length === 0 || others.some((grade) => grade < cutoff));
}

/** What `binaryLabels` gives for a pair that has no gold label. */
export const NO_LABEL = 255;

/** Labels as 0, 1 and NO_LABEL. With a cut-off, a graded label at or above it is 1. `scale` has the labels of all splits. */
export function binaryLabels(file: PairFile, cutoff?: number, scale?: Iterable<string>): Uint8Array {
  if (!file.labels) {
    throw new InputError(
      `${file.path}: cannot tell which column holds the label.${file.header ? ` Columns: ${file.header.cells.join(", ")}.` : ""} Name it with --columns label=NAME.`,
    );
  }
  const hidesLabels = minusOneIsNoLabel(scale ?? file.labels, cutoff);
  return Uint8Array.from(file.labels, (label, row) => {
    const grade = parseNumber(label);
    if (grade === -1 && hidesLabels) return NO_LABEL;
    const isSimilar = Number.isNaN(grade)
      ? parseTruth(label)
      : cutoff !== undefined
        ? grade >= cutoff
        : grade === 1 || (grade === 0 ? false : undefined);
    if (isSimilar !== undefined) return Number(isSimilar);
    const remedy = Number.isNaN(grade)
      ? `Write 0/1, true/false or yes/no${label && `, or name the similar one of ${categoriesIn(file.labels ?? [])} with --similar-label`}.`
      : "For graded labels, give the lowest that counts as similar with --label-cutoff. For numbered categories, name the similar one with --similar-label.";
    throw new InputError(
      `${placeOfRow(file, file.lines[row])}: the label is ${label === "" ? "missing" : `"${label.slice(0, 40)}"`}. ${remedy}`,
    );
  });
}

/** The pairs of a file that have a gold label: their rows in it, the file without the others, and their labels as 0 and 1. */
export function labelledPairs(
  whole: PairFile,
  { labelCutoff, similarLabel, warn }: { labelCutoff?: number; similarLabel?: readonly string[]; warn?: Warn },
  scale?: Iterable<string>,
) {
  if (similarLabel && labelCutoff !== undefined)
    throw new InputError("Give either --similar-label or --label-cutoff, not both.");
  const labels = binaryLabels(whole, labelCutoff, scale);
  const rows = [...labels.keys()].filter((row) => labels[row] !== NO_LABEL);
  if (rows.length === labels.length) return { rows, file: whole, truth: labels };
  if (rows.length === 0)
    throw new InputError(
      `${whole.path}: every label is -1, which means that the labels are withheld. Give a file that has them.`,
    );
  warn?.(
    `${whole.path}: ${counted(labels.length - rows.length, "pair")} with the label -1, which means no gold label, left out.`,
  );
  return { rows, file: withRows(whole, rows), truth: labels.filter((label) => label !== NO_LABEL) };
}

/** A file with only some of its rows. */
export function withRows(whole: PairFile, rows: readonly number[]): PairFile {
  const kept = <Value>(values: readonly Value[]) => rows.map((row) => values[row]);
  return {
    ...whole,
    lines: kept(whole.lines),
    sentence1: kept(whole.sentence1),
    sentence2: kept(whole.sentence2),
    labels: whole.labels && kept(whole.labels),
    ids: whole.ids && kept(whole.ids),
    groups: whole.groups && kept(whole.groups),
    queries: whole.queries && kept(whole.queries),
    questions: whole.questions && kept(whole.questions),
    contexts: whole.contexts && kept(whole.contexts),
    chunks: whole.chunks && kept(whole.chunks),
    texts: whole.texts && kept(whole.texts),
    columns: new Map([...whole.columns].map(([name, values]) => [name, kept(values)])),
  };
}
