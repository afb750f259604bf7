import { cellAt, parseTruth } from "../base/formats/columns.js";
import type { Row, Table } from "../base/formats/table.js";
import { mayBeGap } from "../values/gaps.js";
import { readHeader } from "../values/header.js";
import { isValue, kindOf } from "./cell-kind.js";
import { isUnitCell, joinedLabels } from "./header-labels.js";

const MOST = 0.7;
const MOST_HEADER_ROWS = 3;
const FEWEST_TO_COMPARE = 5;

/** A label for each column. `line` is the header's last line. */
export interface Header extends Row {
  /** The rows as they are written, if there are several. */
  parts?: Row[];
}

export const filledCells = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** A merged cell repeats its text in each of its columns. */
const distinctCount = (row: Row): number => new Set(filledCells(row)).size;

export function mostAre(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.length > 0 && cells.filter(test).length >= MOST * cells.length;
}

/** The opening rows below a header, without its repeats. */
export function rowsBelow({ sample }: Table, header: Row | undefined): Row[] {
  if (!header) return sample;
  const textOf = (row: Row) => filledCells(row).join().replace("\ufeff", "").toLowerCase();
  const labels = textOf(header);
  return sample.filter((row) => row.line > header.line && textOf(row) !== labels);
}

/** The opening cells of each column, without the empty ones. */
export function cellsBelow(table: Table, header: Row): string[][] {
  const rows = rowsBelow(table, header).filter((row) => distinctCount(row) > 1);
  return header.cells.map((_, at) => rows.map((row) => cellAt(row, at)).filter(Boolean));
}

const withoutGaps = (cells: readonly string[]) => cells.filter((cell) => !mayBeGap(cell));
const isFigure = (cell: string) => isValue(cell) || parseTruth(cell) !== undefined;

/** The columns that hold numbers, dates or truth values. */
export function valueColumns(table: Table, header: Row): number[] {
  return cellsBelow(table, header).flatMap((cells, at) => (mostAre(withoutGaps(cells), isFigure) ? [at] : []));
}

/** The columns that most rows fill. */
export function usualColumns(rows: readonly Row[]): number[] {
  const full = rows.filter((row) => distinctCount(row) > 1);
  const counts: number[] = [];
  for (const { cells } of full)
    for (const [at, cell] of cells.entries()) if (cell.trim()) counts[at] = (counts[at] ?? 0) + 1;
  return counts.flatMap((count, at) => (2 * count > full.length ? [at] : []));
}

/** A row's cells above values. A label is of another kind than they are: a word above numbers, or a year above amounts. */
function cellsOverValues(table: Table, row: Row): { labels: string[]; values: string[] } {
  const columns = cellsBelow(table, row).map(withoutGaps);
  const [labels, values]: string[][] = [[], []];
  for (const at of valueColumns(table, row)) {
    const cell = cellAt(row, at);
    if (mayBeGap(cell)) continue;
    const kind = kindOf(cell);
    const isUnlike = kind !== "number" && mostAre(columns[at], (other) => kindOf(other) !== kind);
    (isUnlike || !isFigure(cell) ? labels : values).push(cell);
  }
  return { labels, values };
}

/**
 * Whether a row carries on the header above it. A row of data can have words in place of all its values, so it must
 * also lack a name of its own, or supply labels that the header lacks, or hold units.
 */
function carriesOn(table: Table, above: readonly Row[], row: Row, usual: readonly number[]): boolean {
  const { labels, values } = cellsOverValues(table, row);
  if (values.length > 0 || distinctCount(row) === 0) return false;
  const known = usual.map((at) => above.map((upper) => cellAt(upper, at)).join(""));
  const supplies = usual.some(
    (at, order) => order > 0 && cellAt(row, at) !== "" && (known[order] === "" || known[order] === known[order - 1]),
  );
  const first = cellAt(row, usual[0]);
  const isNameless = first === "" || above.some((upper) => cellAt(upper, usual[0]) === first);
  const columns = cellsBelow(table, row);
  if (usual.slice(1).some((at) => columns[at]?.includes(cellAt(row, at)))) return false;
  const areUnits = labels.length > 0 && labels.every(isUnitCell);
  if (areUnits) return isNameless || mayBeGap(first) || labels.length > 1;
  if (labels.length > 1 && labels.every((label) => kindOf(label) === "period")) return isNameless || supplies;

  return supplies ? isNameless || new Set(labels).size > 1 : isNameless && new Set(labels).size > 1;
}

/** A note such as `Printed:,2031-04-02,by Ann`, in which a caption leads to a value. */
function isCaptioned(row: Row): boolean {
  const [first, second = ""] = filledCells(row);
  return first.endsWith(":") && isValue(second) && !isValue(filledCells(row).at(2) ?? "");
}

/** Whether the row just above a header names groups of its columns, and so is no title or note. */
function namesGroups(row: Row, below: Row, usual: readonly number[]): boolean {
  const first = cellAt(row, usual[0]);
  const groups = new Set(filledCells(row).filter((cell) => cell !== first));
  const isNote = filledCells(row).some((cell) => cell.endsWith(":") || kindOf(cell) === "number");
  if (row.line !== below.line - 1 || isNote || groups.size === 0) return false;
  const ownFirst = cellAt(below, usual[0]);
  if (first !== "") return ownFirst === "" || ownFirst === first;
  // A title may stand in any column, so a lone group must give the labels something that they lack.
  const [group] = groups;
  const isOverPeriods =
    kindOf(
      cellAt(
        below,
        row.cells.findIndex((cell) => cell.trim() === group),
      ),
    ) === "period";
  return groups.size > 1 || isOverPeriods || readHeader(group).unit !== undefined;
}

/**
 * The header, if the table has one: the first row that fills most of the usual columns, with the rows around it that
 * belong to it. Rows above that are titles. `headerEvidence` says whether it is a row of data instead.
 */
export function headerOf(table: Table): Header | undefined {
  const { sample } = table;
  if (sample[0]?.line === 0) return sample[0];
  const usual = usualColumns(sample);
  // The corner above the rows' names is often empty.
  const fills = (row: Row) => usual.filter((at, order) => order === 0 || cellAt(row, at) !== "").length;
  const fullest = Math.max(...sample.map((row) => filledCells(row).length));
  const isFull = (row: Row) =>
    distinctCount(row) > 1 && fills(row) >= MOST * usual.length && 2 * filledCells(row).length >= fullest;
  let start = sample.findIndex((row) => isFull(row) && !isCaptioned(row));
  if (start < 0) return undefined;
  const [full, before] = [sample[start], sample[start - 1]];
  const { labels, values } = cellsOverValues(table, full);
  const isData = values.length > labels.length;
  if (isData && before && cellsOverValues(table, before).labels.length >= values.length / 2) start--;
  const parts = [sample[start]];
  for (const row of sample.slice(start + 1, Math.min(start + MOST_HEADER_ROWS, sample.length - 1))) {
    if (isData || !carriesOn(table, parts, row, usual)) break;
    // Marks of footnotes stand in columns of their own.
    const isMark = (cell: string, at: number) => cell.trim().length === 1 && !usual.includes(at) && !isUnitCell(cell);
    parts.push({ ...row, cells: row.cells.map((cell, at) => (isMark(cell, at) ? "" : cell)) });
  }
  for (const row of sample.slice(0, start).reverse()) {
    if (parts.length === MOST_HEADER_ROWS || !namesGroups(row, parts[0], usual)) break;
    parts.unshift(row);
  }
  const last = parts[parts.length - 1];
  return parts.length === 1 ? last : { ...last, cells: joinedLabels(parts), parts };
}

export const casingOf = (cell: string): string =>
  /^\p{Ll}/u.test(cell) ? "lower" : /\p{Ll}/u.test(cell) ? "capital" : "upper";

/** Whether the cells show a row to be a header, show it to be data, or leave that open, as they may if all are text. */
export function headerEvidence(table: Table, header: Header): "header" | "data" | "open" {
  if (header.line === 0 || header.parts) return "header";
  const { labels, values } = cellsOverValues(table, header);
  const figures = valueColumns(table, header);
  const texts = cellsBelow(table, header)
    .map((cells, at) => ({ label: cellAt(header, at), cells }))
    .filter(({ label }, at) => label !== "" && !figures.includes(at));
  const own = filledCells(header);
  const casing = casingOf(own[0]);
  const isUniform = own.every((cell) => !isValue(cell) && casingOf(cell) === casing);
  const unlike = texts.filter(
    ({ cells }) => isUniform && cells.length >= FEWEST_TO_COMPARE && cells.every((cell) => casingOf(cell) !== casing),
  );
  const against = values.length + texts.filter(({ label, cells }) => cells.includes(label)).length;
  if (labels.length + unlike.length > against) return "header";
  return against > 0 ? "data" : "open";
}
