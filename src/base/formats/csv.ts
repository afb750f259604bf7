import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { errorCode, InputError, place } from "../errors.js";
import { type Line, MAX_LINE_LENGTH } from "../files/text-file.js";
import type { Row, Splitter } from "./row.js";

/** People write `a, "b"` and `"Big" Joe`, and leave rows short. */
const LENIENT = { ltrim: true, relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
// A spreadsheet that expects another delimiter ignores the quotes, and starts a cell at each semicolon, tab or line end.
const FORMULA_START = /(^|[;\t\r\n])([^\S\t\r\n]*"*[=+\-@＝＋－＠])/g;
const ALSO_QUOTED = /[;\t\r]|^\s|\s$/;

const joined = (lines: readonly Line[]) => lines.map(({ text }) => text).join("\n");

export function csvSplitter(path: string, delimiter: string): Splitter {
  return (lines, isLast) => {
    // csv-parse takes 8 times as long over lines without quotes. papaparse is quick, but joins rows after `"Big" Joe`.
    if (!lines.some(({ text }) => text.includes('"')))
      return { rows: lines.map(({ line, text }) => ({ line, text, cells: text.split(delimiter) })), leftOver: [] };
    const rows: Row[] = [];
    let used = 0;
    const fromNextRow = (own: Line[]) => own.slice(own.findIndex(({ text }) => text.trim() !== ""));
    const addRow = (cells: string[], { lines: end }: { lines: number }) => {
      const own = fromNextRow(lines.slice(used, end));
      rows.push({ line: own[0].line, text: joined(own), cells });
      used = end;
      return null;
    };
    try {
      parse(joined(lines), { ...LENIENT, delimiter, on_record: addRow });
      return { rows, leftOver: [] };
    } catch (error) {
      const leftOver = fromNextRow(lines.slice(used));
      const isOpen = errorCode(error) === "CSV_QUOTE_NOT_CLOSED";
      if (isOpen && !isLast && joined(leftOver).length <= MAX_LINE_LENGTH) return { rows, leftOver };
      const problem = isOpen ? "a quote opens here and never closes" : "its quotes cannot be read";
      throw new InputError(
        `${place(path, leftOver[0].line)}: ${problem}. Close it, or double it ("") inside a quoted cell.`,
      );
    }
  };
}

/** A row of CSV, with its line end. A text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvLine(cells: readonly (string | number)[]): string {
  const inert = cells.map((cell) => (typeof cell === "number" ? cell : cell.replace(FORMULA_START, "$1'$2")));
  return stringify([inert], { quoted_match: ALSO_QUOTED });
}
