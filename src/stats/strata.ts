import { Buckets } from "../base/structures/buckets.js";
import { compareText } from "../base/text.js";

/** Rows, sorted into strata by the value that each has in one column. */
export interface Strata {
  /** Each value once, in the order in which they are shown. */
  values: string[];
  /** Each row's position in `values`. */
  numbers: Uint32Array;
}

const inOrder = (a: string, b: string) => Number.parseFloat(a) - Number.parseFloat(b) || compareText(a, b);

export function strataOf(cells: readonly string[]): Strata {
  const values = [...new Set(cells)].sort(inOrder);
  const positions = new Map(values.map((value, position) => [value, position]));
  return { values, numbers: Uint32Array.from(cells, (cell) => positions.get(cell) ?? 0) };
}

/** The number of rows in each stratum or, with `amounts`, the sum of theirs. */
export function totalsOf({ values, numbers }: Strata, amounts?: ArrayLike<number>): number[] {
  const totals = values.map(() => 0);
  for (const [row, stratum] of numbers.entries()) totals[stratum] += amounts ? amounts[row] : 1;
  return totals;
}

/** Those of `rows` that are in each stratum, in their own order. */
export function dealRows({ values, numbers }: Strata, rows: Uint32Array): Uint32Array[] {
  const dealt = new Buckets(values.length, (add) => {
    for (const row of rows) add(numbers[row], row);
  });
  return values.map((_, stratum) => dealt.get(stratum));
}
