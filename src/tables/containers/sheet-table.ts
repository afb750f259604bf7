import { type Row, SAMPLE_LINES, type Table, takeStart } from "../../base/formats/table.js";

/** A sheet of a workbook, a table of a database, or a file that holds one table. */
export interface Sheet {
  name: string;
  file: string;
  /** Starts from the first row at every call. */
  open(): Promise<Table>;
  primaryKey?: string[];
  /** Declared keys of one column. `table` is spelt as that sheet's name, and `references` as its column. */
  foreignKeys?: { column: string; table: string; references?: string }[];
}

export const rowOf = (line: number, cells: string[]): Row => ({ line, text: JSON.stringify(cells), cells });

export const isFilled = (cell: string): boolean => cell.trim() !== "";

/** The first rows. The file is closed again, so a table whose `rows` nobody reads holds nothing open. */
export async function sampleOf(batches: AsyncGenerator<Row[]>): Promise<Row[]> {
  try {
    return (await takeStart(batches, SAMPLE_LINES)).slice(0, SAMPLE_LINES);
  } finally {
    await batches.return(undefined);
  }
}
