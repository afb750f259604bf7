import type { Row } from "../../base/table.js";
import { type NumberWriter, writePlain } from "./number-format.js";
import { plainDate } from "./plain-cells.js";
import { isFilled, rowOf } from "./sheet-table.js";
import type { Attributes, PartHandlers, WorkbookArchive } from "./workbook-archive.js";

/** What a sheet's cells refer to by number. */
export interface CellContext {
  texts: readonly string[];
  styles: readonly NumberWriter[];
  onUncomputed(line: number): void;
}

/** `rPh` holds the pronunciation of Japanese text, which is no part of the cell. */
export const isShownText = (name: string, parent?: string): boolean => name === "t" && parent !== "rPh";

/** A workbook writes control characters as `_x000D_`. Line ends become "\n", as they do in a text file. */
export function unescaped(text: string): string {
  return text
    .replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r+\n|\r/g, "\n");
}

/** "C7" gives 2. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}(?![A-Z])/.exec(address)?.[0];
  if (!letters) throw new Error(`"${address}" is no cell's address`);
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}

function cellText({ t: type = "n", s: style = "0" }: Attributes, stored: string, context: CellContext): string {
  if (stored === "" || type === "e") return "";
  if (type === "b") return String(stored === "1" || stored === "true");
  if (type === "d") return plainDate(stored.replace(/Z$/, ""));
  if (type === "n" && !Number.isNaN(Number(stored))) return (context.styles[Number(style)] ?? writePlain)(stored);
  if (type !== "s") return unescaped(stored);
  const text = context.texts[Number(stored)];
  if (text === undefined) throw new Error("a cell's text is missing");
  return text;
}

/** The rows of a sheet that are not empty, in batches. Rows and cells without an address follow the last one. */
export async function* worksheetRows(
  archive: WorkbookArchive,
  part: string,
  context: CellContext,
): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let line = 0;
  let column = -1;
  let cells: string[] = [];
  let cell = { attributes: {} as Attributes, stored: "", isFormula: false };
  const endCell = () => {
    if (cell.isFormula && cell.stored === "" && cell.attributes.t !== "str") context.onUncomputed(line);
    const text = cellText(cell.attributes, cell.stored, context);
    if (text === "") return;
    while (cells.length < column) cells.push("");
    cells[column] = text;
  };
  const handlers: PartHandlers = {
    open(name, attributes, parent) {
      if (name === "row" && parent === "sheetData") {
        line = Number(attributes.r) || line + 1;
        column = -1;
        cells = [];
      } else if (name === "c" && parent === "row") {
        column = attributes.r === undefined ? column + 1 : columnOf(attributes.r);
        cell = { attributes, stored: "", isFormula: false };
      }
    },
    close(name, text, parent) {
      if (name === "v") cell.stored = text;
      else if (isShownText(name, parent)) cell.stored += text;
      else if (name === "f") cell.isFormula = true;
      else if (name === "c" && parent === "row") endCell();
      else if (name === "row" && parent === "sheetData" && cells.some(isFilled)) rows.push(rowOf(line, cells));
    },
  };
  for await (const _ of archive.stream(part, handlers)) if (rows.length > 0) yield rows.splice(0);
}
