import { getOrCreate } from "../../base/collections.js";
import { compareText } from "../../base/text.js";
import type { JudgedSplit } from "./data.js";
import type { RankerResult } from "./results.js";

/** Sets each wrong candidate against each relevant one of its query, and counts its wins by perturbation, ties half. */
export function outranking(
  scores: Float64Array,
  { columns, rowsOf, relevance }: JudgedSplit,
): RankerResult["outranking"] {
  const kinds = columns.get("perturbation");
  if (!kinds) return [];
  const counts = new Map<string, { comparisons: number; won: number }>();
  for (const all of rowsOf.values()) {
    const rows = all.filter((row) => !Number.isNaN(scores[row]));
    const right = rows.filter((row) => relevance[row] > 0);
    for (const wrong of rows.filter((row) => relevance[row] <= 0)) {
      for (const row of right) {
        const count = getOrCreate(counts, kinds[wrong], () => ({ comparisons: 0, won: 0 }));
        count.comparisons++;
        count.won += (Math.sign(scores[wrong] - scores[row]) + 1) / 2;
      }
    }
  }
  return [...counts]
    .sort(([first], [second]) => compareText(first, second))
    .map(([perturbation, { comparisons, won }]) => ({ perturbation, comparisons, wins: (100 * won) / comparisons }));
}
