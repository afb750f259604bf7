import { cellAt, parseTruth } from "../base/columns.js";
import type { Row, Table } from "../base/table.js";
import { isIdLabel, isNameLabel, spaced } from "./wide/labels.js";

export const filledCells = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** A number, an amount or a date, to judge by its start. */
export const startsAsNumber = (cell: string): boolean => /^[-+−(~<>≤≥]?\s?\p{Sc}?\s?[.,]?\d/u.test(cell);

const TOTAL = /^((grand|sub)[ -]?)?(totals?|sum|average)\s*(:|\(.*\))?$/i;

/** Whether a row says "Total" or the like, and otherwise has only figures. */
export function holdsTotals(row: Row): boolean {
  const first = row.cells.find((cell) => cell.trim() !== "") ?? "";
  const isFigure = (cell: string) => startsAsNumber(cell) || !/\p{L}/u.test(cell);
  return TOTAL.test(first.trim()) && filledCells(row).slice(1).every(isFigure);
}

/** The row that would be a wide table's header: the first that is about as full as the fullest. */
export function headerOf({ sample }: Table): Row | undefined {
  // A merged title repeats one text in each cell.
  const sizes = sample.map((row) => new Set(filledCells(row)).size);
  const most = Math.max(0, ...sizes);
  return sample.find((_, at) => sizes[at] >= Math.max(2, 0.7 * most));
}

/** The opening cells of each column, without the empty ones. */
export function cellsBelow({ sample }: Table, header: Row): string[][] {
  const rows = sample.filter((row) => row.line > header.line && filledCells(row).join() !== filledCells(header).join());
  return header.cells.map((_, at) => rows.map((row) => cellAt(row, at)).filter(Boolean));
}

export function mostAre(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.length > 0 && cells.filter(test).length >= 0.7 * cells.length;
}

export const isValueLike = (cell: string): boolean =>
  startsAsNumber(cell) || parseTruth(cell) !== undefined || /^\p{L}{3,9}\.? \d\d?, \d{4}$/u.test(cell);

export const isYear = (cell: string): boolean => /^(19|20)\d\d$/.test(cell);

/** Whether several columns are headed by years, and hold other numbers. */
function headsYears(labels: readonly string[], columns: readonly string[][]): boolean {
  const yearly = columns.filter((_, at) => isYear(labels[at]));
  return yearly.length >= 2 && yearly.every((cells) => mostAre(cells, (cell) => isValueLike(cell) && !isYear(cell)));
}

/** Whether a row differs from those below it as a header does. */
export function isPlainlyHeader(table: Table, header: Row): boolean {
  const labels = header.cells.map((cell) => cell.trim());
  const columns = cellsBelow(table, header);
  const filled = filledCells(header);
  if (columns.every((cells) => cells.length === 0)) return false;
  const hasNameOrId = filled.map(spaced).some((label) => isNameLabel(label) || isIdLabel(label));
  const recurs = labels.some((label, at) => columns[at].includes(label));
  if (hasNameOrId && !recurs) return true;
  if (recurs) return false;
  const isNumber = (label: string) => startsAsNumber(label) && !/\p{L}{3}/u.test(label);
  const overValues = labels.filter(
    (label, at) => label !== "" && !isValueLike(label) && mostAre(columns[at], isValueLike),
  );
  const numbers = filled.filter(isNumber);
  if (overValues.length > numbers.length || headsYears(labels, columns)) return true;
  if (numbers.length > 0) return false;
  const repeats = columns.some((cells) => cells.length >= 2 * new Set(cells).size && cells.length > 0);
  if (filled.length > 3 && (repeats || table.format !== "delimited")) return true;
  const [first] = columns;
  const listsNames = first.length >= 4 && new Set(first).size === first.length;
  const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
  if (!listsNames || filled.length < 3 || !mostAre(first, isCapitalised)) return false;
  // In triples the middle column holds relations, which are seldom capitalised words.
  if (!filled.some(isCapitalised)) return filled.length > 3 || mostAre(columns[1], isCapitalised);
  const isUnlikeLabel = isCapitalised(labels[1]) && !columns[1].some(isCapitalised);
  const holdsNames = mostAre(columns[1], (cell) => /^\p{Lu}\p{Ll}+( |$)/u.test(cell));
  return repeats && first.length >= 8 && (isUnlikeLabel || holdsNames);
}
