import { InputError, place } from "../base/errors.js";
import { cellAt } from "../base/formats/columns.js";
import { hasWidth, type Row, type Table } from "../base/formats/table.js";
import { foldLabel } from "../base/text.js";
import { type Source, tidy } from "../graph/knowledge-graph.js";
import { isValue } from "./cell-kind.js";
import { filledCells, type Header, rowsBelow, usualColumns, valueColumns } from "./header.js";
import { forEachRow, type Reading } from "./reading.js";
import { Totals } from "./totals.js";

const labelsOf = (row: Row) => filledCells(row).map((cell) => foldLabel(cell.replace(/["\ufeff]/g, "")));

/** Tests whether a row is the header again, as where files were joined. Its labels in another order are an error. */
export function headerRepeats(file: string, header: Header | undefined): (row: Row) => boolean {
  if (!header) return () => false;
  const written = header.parts ?? [header];
  const forms = written.map(labelsOf);
  // Looking at one cell rules out nearly every row.
  const probe = header.cells.findLastIndex((cell) => cell.trim() !== "");
  const spellings = new Set(written.flatMap(({ cells }) => cells.map((cell) => cell.trim().toLowerCase())));
  return (row) => {
    if (!spellings.has(cellAt(row, probe).toLowerCase())) return false;
    const own = labelsOf(row);
    const alike = forms.filter((labels) => labels.length === own.length && labels.every((one) => own.includes(one)));
    if (alike.some((labels) => labels.join("\t") === own.join("\t"))) return true;
    if (alike.length === 0 || own.some((label) => label.length === 1)) return false;
    throw new InputError(
      `${place(file, row.line)}: the header comes again with its columns in another order. Give the tables as separate files.`,
    );
  };
}

/** Counts the titles and notes above a header. */
export function skipTitles({ path: file, sample }: Table, header: Header | undefined, { builder }: Reading): void {
  const start = (header?.parts?.[0] ?? header)?.line ?? 0;
  for (const { line } of sample) if (line < start) builder.skip("above the header", { file, line });
}

/** A section's heading or a footnote: one cell, a caption and its text, or a text that was merged over the values. */
function isRemark({ cells }: Row, values: readonly number[]): boolean {
  let first = "";
  let count = 0;
  for (const cell of cells) {
    if (cell.trim() === "") continue;
    first ||= cell;
    count++;
    if (cell !== first && (count > 2 || isValue(cell) || !first.endsWith(":"))) return false;
  }
  return count < 2 || first.endsWith(":") || (!isValue(first) && values.some((at) => cells[at] === first));
}

/**
 * Visits the rows that stand for something, not always in their order. The others are reported if `reports` is set, so
 * that it happens once.
 */
export async function forEachRecord(
  table: Table,
  header: Header,
  reading: Reading,
  visit: (cells: string[], source: Source) => void,
  reports = false,
): Promise<void> {
  const builder = reports ? reading.builder : undefined;
  const sourceOf = ({ line }: Row) => ({ file: table.path, line });
  const width = header.cells.length;
  const values = valueColumns(table, header);
  const repeatsHeader = headerRepeats(table.path, header);
  const visitRow = (row: Row) => {
    const cells = header.cells.map((_, at) => tidy(row.cells[at] ?? ""));
    visit(cells, sourceOf(row));
  };
  const skipTotal = (row: Row) => builder?.skip("a row of totals", sourceOf(row));
  const totals = new Totals(usualColumns(rowsBelow(table, header)), values, visitRow, skipTotal);
  if (reports) skipTitles(table, header, reading);
  await forEachRow(table, header, reading, (row) => {
    if (repeatsHeader(row)) builder?.skip("repeats the header", sourceOf(row));
    else if (isRemark(row, values)) builder?.skip("only one cell is filled", sourceOf(row));
    else if (!hasWidth(row, 1, width))
      builder?.malformed(`${row.cells.length} cells instead of ${width}`, sourceOf(row));
    else totals.add(row);
  });
  totals.finish();
}
