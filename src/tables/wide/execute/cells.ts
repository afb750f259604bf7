import { parseTruth } from "../../../base/formats/columns.js";
import type { ColumnOrigin } from "../../../graph/knowledge-graph.js";
import { valueName } from "../../../values/compare.js";
import { valueReader } from "../../../values/format.js";
import { mayBeGap } from "../../../values/gaps.js";
import type { Value } from "../../../values/value.js";
import { flagName } from "../flags.js";
import { itemsOf } from "../lists.js";
import type { ColumnPlan, Stated } from "../plan.js";

const MOST_REMEMBERED = 20_000;
const LONGEST_ITEM = 120;
const CATEGORY: Value = { kind: "category" };

/** What a cell says. Without a value, it names an entity. */
export interface Tail {
  name: string;
  value?: Value;
}

/** Gives undefined for a cell that cannot be read. */
type TailReader = (cell: string, unitCell?: string) => Tail[] | undefined;

/** A cell, or what it stands for if it is a code. A gap is empty. */
export function cellOf({ gaps, codes }: ColumnPlan, cell: string): string {
  if (gaps.includes(cell)) return "";
  return codes && Object.hasOwn(codes, cell) ? codes[cell] : cell;
}

function flagReader({ words }: ColumnOrigin): TailReader {
  return (cell) => {
    const isTrue = parseTruth(cell);
    return isTrue === undefined ? undefined : [{ name: flagName(words), value: { kind: "flag", isTrue } }];
  };
}

function readerOf(column: ColumnPlan & Stated): TailReader {
  if (column.as === "flag") return flagReader(column.relation);
  if (column.as === "link") return (cell) => [{ name: cell }];
  if ("format" in column) {
    const read = valueReader(column.format);
    return (cell, unitCell) => {
      const value = read(cell, unitCell);
      return value && [{ name: valueName(value), value }];
    };
  }
  const usual = new Map(column.spellings);
  const value = column.as === "category" ? CATEGORY : undefined;
  return (cell) => {
    const items = itemsOf(cell, column.list).filter((item) => item === cell || !mayBeGap(item));
    if (items.some((item) => item.length > LONGEST_ITEM)) return undefined;
    return items.map((item) => ({ name: cellOf(column, usual.get(item) ?? item) || item, value }));
  };
}

/** Reads a column's cells that are no gaps. It remembers them, since most recur. */
export function tailReader(column: ColumnPlan & Stated): TailReader {
  const read = readerOf(column);
  const remembered = new Map<string, Tail[] | undefined>();
  return (cell, unitCell) => {
    const text = unitCell === undefined ? cell : `${cell}\t${unitCell}`;
    if (remembered.has(text)) return remembered.get(text);
    // A copy does not keep the file's chunk alive.
    const tails = read(structuredClone(cell), unitCell);
    if (remembered.size < MOST_REMEMBERED) remembered.set(structuredClone(text), tails);
    return tails;
  };
}
