import { InputError, unknownName } from "../../base/errors.js";
import type { Row, Table } from "../../base/table.js";
import { foldLabel } from "../../base/text.js";
import { tidy } from "../../graph/knowledge-graph.js";
import { forEachRecord } from "../body.js";
import type { Sheet } from "../containers/sheet.js";
import { Profile } from "../profile.js";
import type { Reading } from "../reading.js";
import { labelsOf } from "./glued-words.js";
import { singular, spaced } from "./labels.js";
import type { ColumnSettings, TableSettings } from "./options.js";

/** A sheet that is to be read as a wide table, opened for the first pass. */
export interface WideSheet {
  sheet: Sheet;
  table: Table;
  header: Row;
  settings: TableSettings;
}

export interface Column {
  at: number;
  header: string;
  /** The header as lower-case words. */
  label: string;
  profile: Profile;
  settings: ColumnSettings;
}

/** What the first pass learns of a table. */
export interface Survey extends Omit<WideSheet, "table"> {
  name: string;
  /** The name in the singular, as lower-case words. */
  noun: string;
  path: string;
  columns: Column[];
  rowCount: number;
}

export function findColumn(columns: readonly Column[], name: string): Column | undefined {
  return (
    columns.find(({ header }) => header === name) ?? columns.find(({ header }) => foldLabel(header) === foldLabel(name))
  );
}

/** The column that a setting names. */
export function columnNamed(columns: readonly Column[], name: string, setting: string): Column {
  const column = findColumn(columns, name);
  if (column) return column;
  const headers = columns.map(({ header }) => header).filter(Boolean);
  throw new InputError(`${setting}: ${unknownName("column", name, headers)}`);
}

export async function survey({ sheet, table, header, settings }: WideSheet, reading: Reading): Promise<Survey> {
  const labels = labelsOf(header.cells);
  const columns = header.cells.map(
    (cell, at): Column => ({ at, header: tidy(cell), label: labels[at], profile: new Profile(), settings: {} }),
  );
  for (const [name, given] of Object.entries(settings.columns ?? {}))
    columnNamed(columns, name, `tables.${sheet.name}.columns`).settings =
      typeof given === "string" ? { as: given } : given;
  let rowCount = 0;
  await forEachRecord(table, header, reading, (cells) => {
    rowCount++;
    for (const { at, profile } of columns) profile.add(cells[at]);
  });
  for (const { profile } of columns) profile.finish();
  const noun = singular(spaced(sheet.name).replace(/^(tbl|dim|fact|dbo) /, ""));
  return { sheet, header, settings, name: sheet.name, noun, path: table.path, columns, rowCount };
}
