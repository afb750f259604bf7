import { type Decoding, type Line, readLines } from "../files/text-file.js";
import { csvSplitter } from "./csv.js";
import { delimiterOf } from "./delimiter.js";
import type { Row } from "./row.js";
import { tsvSplitter } from "./tsv.js";

export { commonest, type Row } from "./row.js";

export const SAMPLE_LINES = 50;

export interface Table {
  path: string;
  /** In all but delimited files and workbooks, the first row is a header of keys or column names, and has line 0. */
  format: "delimited" | "jsonl" | "json" | "parquet" | "workbook" | "sqlite";
  delimiter?: string;
  /** The first rows, in which to look for a header. `rows` gives them again. */
  sample: Row[];
  /** Every row that is not empty, in batches. Can be read once. */
  rows: AsyncIterable<Row[]> | Iterable<Row[]>;
}

/** Takes batches until there are at least `count` items, and leaves the rest to be read. */
export async function takeStart<T>(batches: AsyncGenerator<T[]>, count: number): Promise<T[]> {
  let start: T[] = [];
  while (start.length < count) {
    const next = await batches.next();
    if (next.done) break;
    start = start.concat(next.value);
  }
  return start;
}

async function withSample(batches: AsyncGenerator<Row[]>): Promise<Pick<Table, "sample" | "rows">> {
  const first = await takeStart(batches, SAMPLE_LINES);
  const rows = async function* () {
    yield first;
    yield* batches;
  };
  return { sample: first.slice(0, SAMPLE_LINES), rows: rows() };
}

/** Opens a delimited text file. Its delimiter, encoding and compression are told from its content. */
export async function openTable(path: string, decoding?: Decoding): Promise<Table> {
  const batches = readLines(path, decoding);
  const start = await takeStart(batches, SAMPLE_LINES);
  const declared = /^sep=(.)$/.exec(start[0]?.text ?? "")?.[1];
  if (declared) start.shift();
  const sample = start.slice(0, SAMPLE_LINES);
  const delimiter = declared ?? delimiterOf(sample.map(({ text }) => text));
  const split = delimiter === "\t" ? tsvSplitter(sample) : csvSplitter(path, delimiter);
  let waiting: Line[] = [];
  let linesToWaitFor = 0;
  const toRows = (lines: Line[], isLast: boolean) => {
    for (const line of lines) waiting.push(line);
    if (!isLast && waiting.length < linesToWaitFor) return [];
    const { rows, leftOver } = split(waiting, isLast);
    waiting = leftOver;
    // Trying again at every batch would take quadratic time over a quote that never closes.
    linesToWaitFor = 2 * leftOver.length;
    return rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
  };
  const rows = async function* () {
    yield toRows(start, false);
    for await (const lines of batches) yield toRows(lines, false);
    yield toRows([], true);
  };
  return { path, format: "delimited", delimiter, ...(await withSample(rows())) };
}

/** Whether a row has the table's width, give or take empty cells at its end. */
export function hasWidth({ cells }: Row, needed: number, width: number): boolean {
  if (cells.length === width) return true;
  return cells.length >= needed && cells.slice(width).every((cell) => cell.trim() === "");
}
