import type { WorkbookArchive } from "./workbook-archive.js";

/** Rows count from 1 and columns from 0. Both ends belong to the range. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** "C7" gives 2. */
export function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}(?![A-Z])/.exec(address)?.[0];
  if (!letters) throw new Error(`"${address}" is no cell's address`);
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}

/** Reads "A2:C7" or "A2". */
export function rangeOf(reference: string): Range {
  const [first, last = first] = reference.split(":");
  const lineOf = (address: string) => Number(address.replace(/\D+/, ""));
  return { top: lineOf(first), bottom: lineOf(last), left: columnOf(first), right: columnOf(last) };
}

/** A sheet lists its merged ranges after its rows. To search for them takes a fraction of the time of parsing it twice. */
export async function mergedRanges(archive: WorkbookArchive, part: string): Promise<Range[]> {
  const ranges: Range[] = [];
  for await (const tags of archive.tags(part)) {
    for (const [, reference] of tags.matchAll(/[<:]mergeCell\s+ref=["']([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)/g))
      ranges.push(rangeOf(reference));
  }
  return ranges.sort((first, second) => first.top - second.top);
}

/**
 * Copies the first cell of each merged range to its others. Rows must come in order.
 * The function gives the number of ranges from rows above that put a text in this one.
 */
export function mergeFiller(ranges: readonly Range[]): (line: number, cells: string[]) => number {
  let open: (Range & { text: string })[] = [];
  let next = 0;
  return (line, cells) => {
    for (; ranges[next]?.top <= line; next++) {
      const text = ranges[next].top === line && cells[ranges[next].left];
      if (text) open.push({ ...ranges[next], text });
    }
    open = open.filter(({ bottom }) => bottom >= line);
    for (const { left, right, text } of open) {
      while (cells.length <= right) cells.push("");
      cells.fill(text, left, right + 1);
    }
    return open.filter(({ top }) => top < line).length;
  };
}
