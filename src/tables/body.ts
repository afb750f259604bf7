import { cellAt } from "../base/columns.js";
import { hasWidth, type Row, type Table } from "../base/table.js";
import { type Source, tidy } from "../graph/knowledge-graph.js";
import { filledCells, holdsTotals } from "./header.js";
import { forEachRow, type Reading } from "./reading.js";

/** Why a row is no entity, if it is none. */
function flawOf(row: Row, header: Row, headerText: string): string | undefined {
  if (cellAt(row, 0) === cellAt(header, 0) && filledCells(row).join("\t") === headerText) return "repeats the header";
  const first = row.cells.findIndex((cell) => cell.trim() !== "");
  const hasMore = row.cells.some((cell, at) => at > first && cell.trim() !== "");
  if (!hasMore) return "only one cell is filled";
  return holdsTotals(row) ? "a row of totals" : undefined;
}

/** Visits the rows that stand for something. The others are reported if `reports` is set, so that it happens once. */
export async function forEachRecord(
  table: Table,
  header: Row,
  reading: Reading,
  visit: (cells: string[], source: Source) => void,
  reports = false,
): Promise<void> {
  const { builder } = reading;
  const file = table.path;
  const headerText = filledCells(header).join("\t");
  if (reports)
    for (const { line } of table.sample) if (line < header.line) builder.skip("above the header", { file, line });
  await forEachRow(table, header, reading, (row) => {
    const source = { file, line: row.line };
    const flaw = flawOf(row, header, headerText);
    if (flaw) {
      if (reports) builder.skip(flaw, source);
    } else if (!hasWidth(row, 1, header.cells.length)) {
      if (reports) builder.malformed(`${row.cells.length} cells instead of ${header.cells.length}`, source);
    } else {
      visit(
        header.cells.map((_, at) => tidy(row.cells[at] ?? "")),
        source,
      );
    }
  });
}
