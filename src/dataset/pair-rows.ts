import { cellAt, parseNumber, parseTruth } from "../base/formats/columns.js";
import type { Row, Table } from "../base/formats/table.js";
import type { PairLayout } from "./pair-layout.js";

const TOTAL = /^((grand|sub)[ -]?)?(totals?|sum|average|mean)\s*(:|\(.*\))?$/i;

const isWordless = (cell: string) => cell === "" || !Number.isNaN(parseNumber(cell.replace(/%$/, "")));

/** Files that were joined may differ in quotes, case or a byte order mark. */
export function repeatsHeader(row: Row, { header, positions }: PairLayout): boolean {
  if (!header) return false;
  return [positions.sentence1, positions.sentence2].every((position) => {
    const [cell, name] = [cellAt(row, position), cellAt(header, position)];
    return cell.length === name.length && cell.toLowerCase() === name.toLowerCase();
  });
}

/** A spreadsheet's last row: a word such as "Total", and otherwise only numbers. */
export function isRowOfTotals(row: Row, { positions }: PairLayout): boolean {
  const statements = [cellAt(row, positions.sentence1), cellAt(row, positions.sentence2)];
  if (!statements.some(isWordless)) return false;
  const isWholePair = !statements.includes("") && parseTruth(cellAt(row, positions.label)) !== undefined;
  const words = row.cells.map((cell) => cell.trim()).filter((cell) => !isWordless(cell));
  return !isWholePair && words.length === 1 && TOTAL.test(words[0]);
}

/**
 * Whether a row may go on after its statements, as those of the STS Benchmark do to name their sources. A header
 * would name all the columns, and in CSV more cells are more likely to come from a comma without quotes.
 */
export function allowsTrailingCells({ delimiter }: Table, { header, positions }: PairLayout): boolean {
  const { sentence1 = 0, sentence2 = 0, label = Number.POSITIVE_INFINITY } = positions;
  return !header && delimiter === "\t" && label < Math.min(sentence1, sentence2);
}
