import { maxBy, tally } from "../collections.js";
import type { Line } from "../files/text-file.js";

export interface Row extends Line {
  cells: string[];
}

/** Splits a batch of lines. Those of a row that may go on in the next batch are left over. */
export type Splitter = (lines: Line[], isLast: boolean) => { rows: Row[]; leftOver: Line[] };

export function commonest(counts: readonly number[]): number {
  return maxBy([...tally(counts)], ([value, times]) => times + value / 1e6)?.[0] ?? 0;
}
