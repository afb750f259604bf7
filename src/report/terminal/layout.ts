import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { harmless } from "../../base/text.js";
import type { TextTable } from "../view.js";

export const SCREEN = { columns: 100, lines: 30 };

/** Aligns columns. Those that hold only figures go to the right. */
export function formatTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const isFigures = (column: number) => rows.every((row) => /^([-+−\d.,%<>*\s–[\]]*|yes\/no)$/.test(row[column] ?? ""));
  const columns = header.map((_, column) => {
    const cells = [header, ...rows].map((row) => harmless(row[column] ?? "").replace(/[\n\t]/g, " "));
    const widest = cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), 0);
    const padding = (cell: string) => " ".repeat(widest - stringWidth(cell));
    return cells.map(isFigures(column) ? (cell) => padding(cell) + cell : (cell) => cell + padding(cell));
  });
  return [header, ...rows]
    .map((_, row) =>
      columns
        .map((cells) => cells[row])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** Each table that has rows, under its title. */
export function titledTables(tables: readonly TextTable[]): string[] {
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, header, rows }) => `${title}\n\n${formatTable(header, rows)}\n`);
}

/** Breaks text at blanks. Lines after the first are indented as far as `prefix` reaches. */
export function wrapped(text: string, prefix = ""): string[] {
  const indent = " ".repeat(stringWidth(prefix));
  const lines = wrapAnsi(text.replace(/\s+/g, " "), SCREEN.columns - indent.length).split("\n");
  return lines.map((line, at) => (at === 0 ? prefix : indent) + line);
}
