import { parse } from "csv-parse/sync";
import type { Line } from "../files/text-file.js";
import { commonest, type Row, type Splitter } from "./row.js";

const MAX_LINES_IN_CELL = 20;

const isQuoted = (cell: string) =>
  cell.length > 1 && cell[0] === '"' && cell.endsWith('"') && !cell.slice(1, -1).replaceAll('""', "").includes('"');

/**
 * In tab-separated files a quote is usually just a character. Quotes are taken off only where the writer plainly
 * put them on: around every text cell of the first row, or around a cell whose inner quotes are doubled.
 */
function lineSplitter(lines: readonly Line[]): (line: Line) => Row {
  const first = lines.find(({ text }) => text.includes("\t"))?.text.split("\t") ?? [];
  const quotesAll = first.filter(isQuoted).length > 1 && first.every((cell) => isQuoted(cell) || !/\p{L}/u.test(cell));
  const unquote = (cell: string) => {
    if (!isQuoted(cell)) return cell;
    const inner = cell.slice(1, -1);
    return quotesAll || inner.includes('""') ? inner.replaceAll('""', '"') : cell;
  };
  return ({ line, text }) => {
    const cells = text.split("\t");
    return { line, text, cells: text.includes('"') ? cells.map(unquote) : cells };
  };
}

const opensQuote = (cell: string) => cell[0] === '"' && !cell.slice(1).replaceAll('""', "").includes('"');

/**
 * A spreadsheet quotes a tab-separated cell that holds a tab or a line break. Such quotes count only
 * where the lines have the wrong width without them and the right one with them.
 */
function quotedTabRow(lines: readonly Line[], width: number): { row: Row; used: number } | undefined {
  const { line } = lines[0];
  let text = "";
  for (const [at, next] of lines.entries()) {
    text += (at > 0 ? "\n" : "") + next.text;
    if (text.split('"').length % 2 === 0) continue;
    if (lines.slice(0, at + 1).every((part) => part.text.split("\t").length === width)) return undefined;
    try {
      const [cells, ...rest] = parse(text, { delimiter: "\t" });
      return cells.length === width && rest.length === 0 ? { row: { line, text, cells }, used: at + 1 } : undefined;
    } catch {
      return undefined;
    }
  }
  return undefined;
}

export function tsvSplitter(sample: readonly Line[]): Splitter {
  const split = lineSplitter(sample);
  const width = commonest(sample.map(({ text }) => text.split("\t").length));
  return (lines, isLast) => {
    const rows: Row[] = [];
    let at = 0;
    while (at < lines.length) {
      const row = split(lines[at]);
      const isOpen = row.text.includes('"') && row.cells.some(opensQuote);
      if (isOpen && !isLast && at + MAX_LINES_IN_CELL > lines.length) break;
      const joined = isOpen ? quotedTabRow(lines.slice(at, at + MAX_LINES_IN_CELL), width) : undefined;
      rows.push(joined?.row ?? row);
      at += joined?.used ?? 1;
    }
    return { rows, leftOver: lines.slice(at) };
  };
}
