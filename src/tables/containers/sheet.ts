import { basename } from "node:path";
import { InputError } from "../../base/errors.js";
import type { Reading } from "../reading.js";
import { containerOf } from "./container.js";
import { openGraphTable } from "./graph-table.js";
import type { Sheet } from "./sheet-table.js";

export type { Sheet } from "./sheet-table.js";

/** Whether a file is a workbook or an SQLite database. Kinds of workbook that `sheetsIn` refuses count too. */
export function holdsSheets(path: string): boolean {
  return containerOf(path) !== undefined;
}

/** Every sheet or table that has a row below its header. Any other file is one sheet, named after the file. */
export async function sheetsIn(path: string, reading: Pick<Reading, "warn" | "encoding">): Promise<Sheet[]> {
  const container = containerOf(path);
  if (container === undefined) {
    const name = basename(path).replace(/(?<=.)\.[^.]+(\.gz)?$/i, "");
    return [{ name, file: path, open: () => openGraphTable(path, reading) }];
  }
  if (typeof container === "object") throw new InputError(`${path}: ${container.refusal}`);
  const sheets =
    container === "sqlite"
      ? await (await import("./sqlite.js")).databaseSheets(path, reading.warn)
      : await (await import("./workbook.js")).workbookSheets(path, reading.warn);
  if (sheets.length > 0) return sheets;
  const what = container === "sqlite" ? "table" : "visible sheet";
  throw new InputError(`${path}: no ${what} has rows of data. Check that this is the right file.`);
}
