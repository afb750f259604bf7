import { basename, dirname } from "node:path";
import type { Decoding } from "../../base/files/text-file.js";
import { isRecord, standardJson } from "../../base/formats/json.js";
import { openRecords } from "../../base/formats/records.js";
import type { Row, Table } from "../../base/formats/table.js";
import { withoutColour } from "../../graph/names.js";
import { filesIn } from "../reading.js";
import { plainTerm } from "./cell-terms.js";

const HEADER_FILE = /^(.+)[-_.]header\.(csv|tsv)(\.gz)?$/i;

export const isHeaderFile = (path: string): boolean => HEADER_FILE.test(basename(path));

/** Neo4j's importer lets `movies-part1.csv` keep its header in `movies-header.csv`. */
export function headerFileOf(path: string): string | undefined {
  const stem = basename(path).replace(/([-_.]part)?[-_.]?\d*\.(csv|tsv)(\.gz)?$/i, "");
  return filesIn(dirname(path), HEADER_FILE).find((file) => HEADER_FILE.exec(basename(file))?.[1] === stem);
}

/** SPARQL's TSV has variables for labels. A person may have added a column. */
const namesVariables = ({ cells }: Row) =>
  cells.filter((cell) => /^"?\?\w+"?$/.test(cell.trim())).length > cells.length / 2;

/** Its cells are RDF terms. Once saved by a spreadsheet, `"Oslo"@en` has lost its quotes and kept its tag. */
function withoutNotation(row: Row, header: string, delimiter?: string): string[] {
  const cells = (delimiter === "\t" ? row.text.split("\t") : row.cells).map((cell) => cell.trim());
  if (row.text === header) return cells.map((cell) => cell.replace(/["?]/g, ""));
  const withoutTag = (name: string) => name.replace(/(?<=.)@[a-z]{2,3}(-[A-Za-z]+)?$/, "");
  return cells.map((cell) => (/^".*"[@^]/.test(cell) ? plainTerm(cell) : withoutTag(plainTerm(cell, true))));
}

/** Opens a table in any format, without the colour codes that a terminal's output brings along. */
export async function openGraphTable(path: string, decoding?: Decoding, headerFile?: string): Promise<Table> {
  const table = await openRecords(path, decoding);
  const mark = table.format === "delimited" ? "\x1b" : "\\u001b";
  const sparqlHeader = table.format === "delimited" ? table.sample.find(namesVariables)?.text : undefined;
  const plain = (rows: Row[]) => {
    if (sparqlHeader) for (const row of rows) row.cells = withoutNotation(row, sparqlHeader, table.delimiter);
    for (const row of rows) if (row.text.includes(mark)) row.cells = row.cells.map(withoutColour);
    return rows;
  };
  const rows = async function* () {
    for await (const batch of table.rows) yield plain(batch);
  };
  const header = headerFile ? (await openRecords(headerFile, decoding)).sample.slice(0, 1) : [];
  return { ...table, sample: [...header.map((row) => ({ ...row, line: 0 })), ...plain(table.sample)], rows: rows() };
}

/** A row of JSON or Parquet in full. Its cells have only the keys that the first records have. */
export function recordOf({ text }: Row): Record<string, unknown> {
  const record: unknown = JSON.parse(standardJson(text));
  return isRecord(record) ? record : {};
}
