import { InputError, unknownName } from "../../base/errors.js";
import type { Row, Table } from "../../base/formats/table.js";
import { foldLabel, words } from "../../base/text.js";
import { labelText } from "../../base/words/label-words.js";
import { singular } from "../../base/words/singular.js";
import { type Source, tidy } from "../../graph/knowledge-graph.js";
import { forEachRecord } from "../body.js";
import type { Sheet } from "../containers/sheet.js";
import { Profile } from "../profile.js";
import type { Reading } from "../reading.js";
import { withWordsApart } from "./glued-words.js";
import type { ColumnSettings, TableSettings } from "./options.js";
import { presetSettings } from "./presets.js";
import { RowHashes } from "./row-hashes.js";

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
  /** The header, with blanks between words that it runs together. */
  label: string;
  /** Its lower-case words, which break ties. */
  words: string[];
  /** From the config, or from a preset, which gives its reason. */
  settings: ColumnSettings & { reason?: string };
  profile: Profile;
}

/** Visits a table's rows. Those that it leaves out are reported if `reports` is set, so that it happens once. */
export type Rows = (visit: (cells: string[], source: Source) => void, reports?: boolean) => Promise<void>;

/** What a pass over a table learns of it. */
export interface Survey {
  name: string;
  /** The name in the singular, as lower-case words. */
  noun: string;
  path: string;
  sheet: Sheet;
  settings: TableSettings;
  columns: Column[];
  hashes: RowHashes;
  rows: Rows;
  /** The column whose rows are the variants of one product. `rows` has filled them in. */
  variants?: number;
}

const wordsOf = (label: string): string[] => words(labelText(label.replace(/#$/, " no")));

export const positionsOf = (columns: readonly Column[]): number[] => columns.map(({ at }) => at);

export function findColumn<Some extends { header: string }>(columns: readonly Some[], name: string): Some | undefined {
  return (
    columns.find(({ header }) => header === name) ?? columns.find(({ header }) => foldLabel(header) === foldLabel(name))
  );
}

/** The column that a setting names. */
export function columnNamed<Some extends { header: string }>(columns: readonly Some[], name: string, setting: string) {
  const column = findColumn(columns, name);
  if (column) return column;
  const headers = columns.map(({ header }) => header).filter(Boolean);
  throw new InputError(`${setting}: ${unknownName("column", name, headers)}`);
}

/** Profiles a table's rows. */
export async function profiled(
  table: Omit<Survey, "columns" | "hashes"> & { columns: Omit<Column, "profile">[] },
  rows = table.rows,
): Promise<Survey> {
  const columns = table.columns.map((column) => ({ ...column, profile: new Profile() }));
  const hashes = new RowHashes(columns.length);
  const marked = columns.filter(({ settings }) => settings.gaps);
  await rows((cells) => {
    for (const { at, settings } of marked) if (settings.gaps?.includes(cells[at])) cells[at] = "";
    hashes.add(cells);
    for (const { at, profile } of columns) profile.add(cells[at]);
  });
  for (const { profile } of columns) profile.finish();
  hashes.finish(columns.map(({ profile }) => profile.gaps));
  return { ...table, columns, hashes };
}

export function survey({ sheet, table, header, settings }: WideSheet, reading: Reading): Promise<Survey> {
  const headers = header.cells.map(tidy);
  const preset = presetSettings(headers);
  const columns = withWordsApart(headers).map((label, at) => ({
    at,
    header: headers[at],
    label,
    words: wordsOf(label),
    settings: preset[at],
  }));
  for (const [name, given] of Object.entries(settings.columns ?? {})) {
    const column = columnNamed(columns, name, `tables.${sheet.name}.columns`);
    column.settings = { gaps: column.settings.gaps, ...(typeof given === "string" ? { as: given } : given) };
  }
  const rows: Rows = async (visit, reports) => forEachRecord(await sheet.open(), header, reading, visit, reports);
  const noun = singular(
    wordsOf(sheet.name)
      .join(" ")
      .replace(/^(tbl|dim|fact|dbo) /, ""),
  );
  return profiled({ name: sheet.name, noun, path: table.path, sheet, settings, columns, rows }, (visit) =>
    forEachRecord(table, header, reading, visit),
  );
}
