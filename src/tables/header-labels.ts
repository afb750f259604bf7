import { cellAt } from "../base/formats/columns.js";
import type { Row } from "../base/formats/table.js";
import { mayBeGap } from "../values/gaps.js";
import { readHeader } from "../values/header.js";
import { readUnit } from "../values/units.js";
import { kindOf } from "./cell-kind.js";

const CLOSING_BRACKETS = /^(.*?)\s*([([][^()[\]]+[)\]])$/;

/** Whether a cell is nothing but a unit: "kg", or anything in brackets. A lone capital is as likely a size. */
export const isUnitCell = (cell: string): boolean =>
  CLOSING_BRACKETS.exec(cell)?.[1] === "" || (readUnit(cell) !== undefined && !/^\p{Lu}$/u.test(cell));

/** A label over several columns is written once, or was merged. It reaches as far as the row below has labels. */
function spread(row: Row, below: Row, width: number): string[] {
  const cells: string[] = [];
  for (let at = 0; at < width; at++)
    cells.push(cellAt(row, at) || (at > 1 && cellAt(below, at - 1) && cellAt(below, at) ? cells[at - 1] : ""));
  return cells;
}

/** The parts of a label come from the top down. A group's name goes after its member's, then the period and the unit. */
function joinedLabel(parts: readonly { text: string; isGroup: boolean }[]): string {
  const [words, groups, periods, units]: string[][] = [[], [], [], []];
  for (const { text, isGroup } of parts) {
    const [, before, brackets] = CLOSING_BRACKETS.exec(text) ?? [];
    const { unit, exponent } = readHeader(text);
    const hasUnit = brackets !== undefined && (before === "" || unit !== undefined || exponent !== undefined);
    const rest = hasUnit ? before : text;
    if (hasUnit) units.push(brackets.slice(1, -1));
    if (kindOf(rest) === "period") periods.push(rest);
    else if (isGroup) groups.unshift(rest);
    else words.push(rest);
  }
  const unit = units.length > 0 ? `(${[...new Set(units)].join(" ")})` : "";
  return [...new Set([...words, ...groups, ...periods, unit])].filter(Boolean).join(" ");
}

/** One label for each column of a header of several rows: "Retail Price (USD)", or "Population 2020". */
export function joinedLabels(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const holdsUnits = ({ cells }: Row, at: number) => {
    const own = cells.filter((cell, column) => column > 0 && cell.trim() && cell !== rows[at - 1]?.cells[column]);
    return at > 0 && 2 * own.filter((cell) => isUnitCell(cell.trim())).length > own.length;
  };
  const levels = rows.map((row, at) => {
    const cells = spread(row, rows[at + 1] ?? { ...row, cells: [] }, width);
    if (!holdsUnits(row, at)) return cells;
    return cells.map((cell, column) => {
      const above = cellAt(rows[at - 1], column);
      if (above === "" || above === cell || CLOSING_BRACKETS.test(cell)) return cell;
      // The first cell of a row of units may be the row's own caption.
      if (column === 0 || mayBeGap(cell)) return readUnit(cell) ? `(${cell})` : "";
      return readUnit(cell) || !/^\p{Lu}/u.test(cell) ? `(${cell})` : cell;
    });
  });
  return Array.from({ length: width }, (_, at) =>
    joinedLabel(
      levels.map((cells) => ({ text: cells[at], isGroup: cells[at] === cells[at - 1] || cells[at] === cells[at + 1] })),
    ),
  );
}
