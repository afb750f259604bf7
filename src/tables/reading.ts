import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Warn } from "../base/files/text-file.js";
import type { Row, Table } from "../base/formats/table.js";
import { checkIn } from "../base/progress.js";
import type { GraphBuilder } from "../graph/graph-builder.js";
import type { ReadSettings } from "./read-options.js";
import type { WidePlan } from "./wide/plan.js";

/** One run over a graph's files. */
export interface Reading extends ReadSettings {
  builder: GraphBuilder;
  warn: Warn;
  rows: number;
  /** How each wide table was read. */
  plans: WidePlan[];
  /** For each table, a sentence that says what a row was taken to be. */
  rowNotes: { table: string; text: string }[];
}

/** A file or a folder, with a file's first text, unpacked and decoded, to tell its format by. */
export interface GraphPath {
  path: string;
  isFolder: boolean;
  start: string;
}

export interface GraphReader {
  recognises(candidate: GraphPath): boolean;
  /** Reads all the paths that it recognised, since one file may name what another one uses. */
  read(paths: readonly string[], reading: Reading): Promise<void>;
}

/** For a reader whose files stand alone. */
export function oneByOne(read: (path: string, reading: Reading) => Promise<void>): GraphReader["read"] {
  return async (paths, reading) => {
    for (const path of paths) await read(path, reading);
  };
}

export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(folder).filter((name) => pattern.test(name) && !name.startsWith("."));
  return names.sort().map((name) => join(folder, name));
}

export const SPLIT_FILE = /^(train|valid|test)\.txt(\.gz)?$/;

/** Visits the rows below a header, and reports progress. */
export async function forEachRow(
  table: Table,
  header: Row | undefined,
  reading: Reading,
  visit: (row: Row) => void,
): Promise<void> {
  for await (const rows of table.rows) {
    for (const row of rows) if (row.line > (header?.line ?? 0)) visit(row);
    reading.rows += rows.length;
    await checkIn(reading, { stage: "Reading rows", done: reading.rows });
  }
}
