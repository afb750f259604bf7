import type { Row, Table } from "../../base/formats/table.js";
import { cellsBelow, mostAre } from "../header.js";
import type { WideSheet } from "./survey.js";

const MARK = /[;|]/;

/** Makes two columns of one such as `Form;Route`, whose cells have as many parts as its header and so are no lists. */
export function withColumnsApart(wide: WideSheet): WideSheet {
  const { sheet, table, header } = wide;
  const below = cellsBelow(table, header);
  const counts = header.cells.map((label, at) => {
    const count = label.split(MARK).length;
    return mostAre(below[at], (cell) => cell.split(MARK).length === count) ? count : 1;
  });
  if (counts.every((count) => count === 1)) return wide;

  const partsOf = (cell: string, count = 1) => {
    const parts = count === 1 ? [cell] : cell.split(MARK);
    // With a part more or less, none can be told from the others.
    return parts.length === count ? parts : Array<string>(count).fill("");
  };
  const rowApart = (row: Row): Row => ({ ...row, cells: row.cells.flatMap((cell, at) => partsOf(cell, counts[at])) });
  const tableApart = (whole: Table): Table => {
    const rows = async function* () {
      for await (const batch of whole.rows) yield batch.map(rowApart);
    };
    return { ...whole, sample: whole.sample.map(rowApart), rows: rows() };
  };
  const open = async () => tableApart(await sheet.open());
  return { ...wide, sheet: { ...sheet, open }, table: tableApart(table), header: rowApart(header) };
}
