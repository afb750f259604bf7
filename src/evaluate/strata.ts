import { Buckets } from "../base/buckets.js";
import { shared } from "../base/shared-memory.js";
import { compareText } from "../base/text.js";

/** A stratum's number must fit in a byte. */
export const MOST_STRATA = 200;

/** A column of the test pairs, in a form that threads share. */
export interface Strata {
  /** Each value once, in the order in which they are shown. */
  values: string[];
  /** Each pair's position in `values`. */
  numbers: Uint8Array;
}

const inOrder = (a: string, b: string) => Number(a) - Number(b) || compareText(a, b);

export function strataOf(cells: readonly string[]): Strata {
  const values = [...new Set(cells)].sort(inOrder);
  const positions = new Map(values.map((value, position) => [value, position]));
  const numbers = shared(Uint8Array, cells.length);
  for (let pair = 0; pair < cells.length; pair++) numbers[pair] = positions.get(cells[pair]) ?? 0;
  return { values, numbers };
}

/** The number of pairs in each stratum or, with `amounts`, the sum of theirs. */
export function totalsOf({ values, numbers }: Strata, amounts?: ArrayLike<number>): number[] {
  const totals = values.map(() => 0);
  for (let pair = 0; pair < numbers.length; pair++) totals[numbers[pair]] += amounts ? amounts[pair] : 1;
  return totals;
}

/** Those of `rows` that are in each stratum, in their own order. */
export function dealRows({ values, numbers }: Strata, rows: Uint32Array): Uint32Array[] {
  const dealt = new Buckets(values.length, (add) => {
    for (let at = 0; at < rows.length; at++) add(numbers[rows[at]], rows[at]);
  });
  return values.map((_, stratum) => dealt.get(stratum));
}
