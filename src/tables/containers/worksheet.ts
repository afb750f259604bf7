import { plainDate } from "../../base/formats/plain-cells.js";
import type { Row } from "../../base/formats/table.js";
import { columnOf, mergeFiller, type Range, rangeOf } from "./cell-ranges.js";
import { type NumberWriter, writePlain } from "./number-format.js";
import { isFilled, rowOf } from "./sheet-table.js";
import { type Attributes, isTrue, type PartHandlers, type WorkbookArchive } from "./workbook-archive.js";

const MAX_COLUMNS = 16_384;

/** What is known of a sheet before its rows are read. Cells refer to texts and styles by number. */
export interface SheetContext {
  texts: readonly string[];
  styles: readonly NumberWriter[];
  merged: readonly Range[];
  /** The workbook asks to be calculated when it is opened. Programs that cannot calculate then save 0 as each result. */
  awaitsCalculation: boolean;
  /** Called once all rows are read. */
  onEnd(leftOut: LeftOut): void;
}

/** Only rows and columns that hold something count. */
export interface LeftOut {
  hiddenRows: number;
  hiddenColumns: Set<number>;
  formulas: number;
  firstFormulaLine?: number;
}

/** `rPh` holds the pronunciation of Japanese text, which is no part of the cell. */
export const isShownText = (name: string, parent?: string): boolean => name === "t" && parent !== "rPh";

/** A workbook writes control characters as `_x000D_`. Line ends become "\n", as they do in a text file. */
export function unescaped(text: string): string {
  return text
    .replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r+\n|\r/g, "\n");
}

function cellText({ t: type = "n", s: style = "0" }: Attributes, stored: string, context: SheetContext): string {
  if (stored === "" || type === "e") return "";
  if (type === "b") return String(isTrue(stored));
  if (type === "d") return plainDate(stored.replace(/Z$/, ""));
  if (type === "n" && !Number.isNaN(Number(stored))) return (context.styles[Number(style)] ?? writePlain)(stored);
  if (type !== "s") return unescaped(stored);
  const text = context.texts[Number(stored)];
  if (text === undefined) throw new Error("a cell's text is missing");
  return text;
}

/** Turns a row's cells into those that a reader of the sheet sees, and counts the others. */
function rowViewer(merged: readonly Range[], isHiddenColumn: Uint8Array, leftOut: LeftOut) {
  const fillMerged = mergeFiller(merged);
  return (line: number, cells: string[], isHidden: boolean): string[] => {
    const ownTexts = cells.filter(isFilled).length;
    if (ownTexts === 0) return [];
    const isOneText = ownTexts + fillMerged(line, cells) === 1;
    if (isHidden) {
      leftOut.hiddenRows++;
      return [];
    }
    const visible = cells.filter((cell, column) => {
      if (isHiddenColumn[column] && isFilled(cell)) leftOut.hiddenColumns.add(column);
      return !isHiddenColumn[column];
    });
    // A title or a section's name stays one cell, however far it is merged.
    return isOneText ? visible.slice(0, visible.findIndex(isFilled) + 1) : visible;
  };
}

/** The visible rows of a sheet that are not empty, in batches. Rows and cells without an address follow the last one. */
export async function* worksheetRows(
  archive: WorkbookArchive,
  part: string,
  context: SheetContext,
): AsyncGenerator<Row[]> {
  const leftOut: LeftOut = { hiddenRows: 0, hiddenColumns: new Set(), formulas: 0 };
  const isHiddenColumn = new Uint8Array(MAX_COLUMNS);
  const view = rowViewer(context.merged, isHiddenColumn, leftOut);
  /** By column, the last row that a formula fills. An array formula stands only in the first of its cells. */
  const formulaEnds = new Uint32Array(MAX_COLUMNS);
  const rows: Row[] = [];
  let row = { line: 0, isHidden: false, cells: [] as string[] };
  let cell = { column: -1, attributes: {} as Attributes, stored: "" };

  const endCell = () => {
    const { column, attributes, stored } = cell;
    const lacksResult = stored === "" ? attributes.t !== "str" : stored === "0" && context.awaitsCalculation;
    if (lacksResult && row.line <= formulaEnds[column] && attributes.t !== "s") {
      leftOut.formulas++;
      leftOut.firstFormulaLine ??= row.line;
      return;
    }
    const text = cellText(attributes, stored, context);
    if (text === "") return;
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = text;
  };
  const endRow = () => {
    const cells = view(row.line, row.cells, row.isHidden);
    if (cells.some(isFilled)) rows.push(rowOf(row.line, cells));
  };
  const handlers: PartHandlers = {
    open(name, attributes, parent) {
      if (name === "c" && parent === "row") {
        cell = { column: attributes.r ? columnOf(attributes.r) : cell.column + 1, attributes, stored: "" };
      } else if (name === "row" && parent === "sheetData") {
        row = { line: Number(attributes.r) || row.line + 1, isHidden: isTrue(attributes.hidden), cells: [] };
        cell.column = -1;
      } else if (name === "f" && parent === "c") {
        const array = attributes.t === "array" && attributes.ref ? rangeOf(attributes.ref) : undefined;
        formulaEnds.fill(array?.bottom ?? row.line, cell.column, (array?.right ?? cell.column) + 1);
      } else if (name === "col" && isTrue(attributes.hidden)) {
        isHiddenColumn.fill(1, Number(attributes.min) - 1, Number(attributes.max));
      }
    },
    close(name, text, parent) {
      if (name === "v") cell.stored = text;
      else if (isShownText(name, parent)) cell.stored += text;
      else if (name === "c" && parent === "row") endCell();
      else if (name === "row" && parent === "sheetData") endRow();
    },
  };
  for await (const _ of archive.stream(part, handlers)) if (rows.length > 0) yield rows.splice(0);
  context.onEnd(leftOut);
}
