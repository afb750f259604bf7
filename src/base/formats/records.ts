import { InputError, place } from "../errors.js";
import { type Decoding, type Line, readLines, readStart } from "../files/text-file.js";
import { isFlatRecord, isRecord, parseJsonLine, readJsonFile, withoutNaN } from "./json.js";
import { openTable, type Row, SAMPLE_LINES, type Table, takeStart } from "./table.js";

const RECORDS_FOR_KEYS = 1000;

type JsonRecord = Record<string, unknown>;

/** Rows that a program gives in place of a file. Messages call them by `name`. */
export interface GivenRows {
  name: string;
  rows: JsonRecord[];
}

/** A file's path, or rows. */
export type Source = string | GivenRows;

export const nameOfSource = (source: Source) => (typeof source === "string" ? source : source.name);

type Numbered = Line & { record: JsonRecord };

function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    typeof item !== "bigint" ? item : Number.isSafeInteger(Number(item)) ? Number(item) : String(item),
  );
}

function toCell(value: unknown): string {
  if (typeof value === "string") return value;
  return value === null || value === undefined ? "" : typeof value === "object" ? toJson(value) : String(value);
}

/** The rows of a record that holds whole columns, as MTEB and pandas write them. */
function rowsOfColumns(record: JsonRecord): JsonRecord[] | undefined {
  const columns = Object.entries(record).map(
    ([key, value]) =>
      [key, isRecord(value) && /^\d+$/.test(Object.keys(value)[0]) ? Object.values(value) : value] as const,
  );
  const length = Array.isArray(columns[0]?.[1]) ? columns[0][1].length : 0;
  const isColumn = (values: unknown) => Array.isArray(values) && values.length === length && !isRecord(values[0]);
  if (columns.length < 2 || length === 0 || !columns.every(([, values]) => isColumn(values))) return undefined;
  return Array.from({ length }, (_, row) =>
    Object.fromEntries(columns.map(([key, values]) => [key, (values as unknown[])[row]])),
  );
}

function recordsIn(value: unknown, where: string): JsonRecord[] {
  if (Array.isArray(value) && value.every(isRecord))
    return value.flatMap((record) => rowsOfColumns(record) ?? [record]);
  if (!isRecord(value)) throw new InputError(`${where}: expected JSON objects, one for each row.`);
  const { columns, data } = value;
  // pandas, with orient="split".
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return data.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
  const lists = Object.values(value).filter((item) => Array.isArray(item) && isRecord(item[0]));
  const isWrapper =
    lists.length === 1 &&
    ["data", "rows", "records", "pairs", "items", "examples", "triples"].some((key) => value[key] === lists[0]);
  return rowsOfColumns(value) ?? (isWrapper ? recordsIn(lists[0], where) : [value]);
}

async function* jsonLines(path: string, batches: AsyncGenerator<Line[]>): AsyncGenerator<Numbered[]> {
  for await (const lines of batches) {
    const batch: Numbered[] = [];
    for (const { line, text } of lines) {
      if (text.trim() === "") continue;
      const value = parseJsonLine(path, { line, text });
      if (isFlatRecord(value)) batch.push({ line, text, record: value });
      else
        for (const record of recordsIn(value, place(path, line)))
          batch.push({ line, text: record === value ? text : toJson(record), record });
    }
    yield batch;
  }
}

async function* numbered(records: JsonRecord[]): AsyncGenerator<Numbered[]> {
  for (let start = 0; start < records.length; start += RECORDS_FOR_KEYS) {
    yield records
      .slice(start, start + RECORDS_FOR_KEYS)
      .map((record, at) => ({ line: start + at + 1, text: toJson(record), record }));
  }
}

async function tableOf(path: string, format: Table["format"], batches: AsyncGenerator<Numbered[]>): Promise<Table> {
  const start = await takeStart(batches, RECORDS_FOR_KEYS);
  const keys = [...new Set(start.flatMap(({ record }) => Object.keys(record)))];
  const toRow = ({ line, text, record }: Numbered): Row => ({
    line,
    text,
    cells: keys.map((key) => (Object.hasOwn(record, key) ? toCell(record[key]) : "")),
  });
  const first = start.length > 0 ? [{ line: 0, text: "", cells: keys }, ...start.map(toRow)] : [];
  const rows = async function* () {
    yield first;
    for await (const batch of batches) yield batch.map(toRow);
  };
  return { path, format, sample: first.slice(0, SAMPLE_LINES), rows: rows() };
}

function isWholeObject(line: string): boolean {
  try {
    return isRecord(JSON.parse(withoutNaN(line)));
  } catch {
    return false;
  }
}

/** Opens JSON Lines, JSON, Parquet or delimited text as one kind of table. The format is told from the content. */
export async function openRecords(source: Source, decoding?: Decoding): Promise<Table> {
  if (typeof source !== "string") return tableOf(source.name, "json", numbered(source.rows));
  const path = source;
  const start = await readStart(path, decoding);
  if (start.startsWith("PAR1")) {
    const records = await (await import("./parquet.js")).parquetRecords(path);
    return tableOf(path, "parquet", numbered(recordsIn(records, path)));
  }
  const first = start.trimStart().split("\n", 1)[0];
  // A file that is named as JSON and has some is better told where it stops being JSON than read as a table.
  const ending = /^\s*[{[]/m.test(start) ? /\.(json|jsonl|ndjson)(\.gz)?$/i.exec(path)?.[1].toLowerCase() : undefined;
  if (!ending && !/^\s*(\{\s*["}]|\[\s*[{\]])/.test(start)) return openTable(path, decoding);
  const isLines =
    isWholeObject(first) || (ending !== undefined && ending !== "json" && !/^(\[\s*(\{|$)|\{\s*$)/.test(first));
  if (isLines) return tableOf(path, "jsonl", jsonLines(path, readLines(path, decoding)));
  return tableOf(path, "json", numbered(recordsIn(await readJsonFile(path, decoding), path)));
}

/** Where a row stands, for a message. Only delimited text and JSON Lines have lines to speak of. */
export function placeOfRow({ path, format }: Pick<Table, "path" | "format">, line: number): string {
  return line === 0 ? path : format === "delimited" || format === "jsonl" ? place(path, line) : `${path}, row ${line}`;
}
