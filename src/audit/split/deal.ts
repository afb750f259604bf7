import { increment, maxBy, tally } from "../../base/collections.js";
import { SPLITS, type Split } from "../../dataset/rows.js";

export type Shares = Partial<Record<Split, number>>;

/** Stands for all classes together, so that a split's size counts as well as its labels. */
const ALL = null;

/**
 * Gives each row the split of its cluster. The largest clusters go first, each to where it adds least to the
 * chi-square distance from the counts asked for; the small ones then even out what is left.
 */
export function deal(clusters: readonly (readonly number[])[], classes: readonly string[], shares: Shares): Split[] {
  const totals = tally<string | null>(classes).set(ALL, classes.length);
  const hands = SPLITS.flatMap((split) =>
    shares[split] ? { split, share: shares[split], held: new Map<string | null, number>() } : [],
  );
  const splitOf = new Array<Split>(classes.length).fill(hands[0].split);
  for (const [position, rows] of [...clusters].sort((a, b) => b.length - a.length).entries()) {
    const counts = tally<string | null>(rows.map((row) => classes[row])).set(ALL, rows.length);
    const empty = hands.filter(({ held }) => held.size === 0);
    const chosen = maxBy(clusters.length - position <= empty.length ? empty : hands, ({ share, held }) => {
      let cost = 0;
      for (const [name, count] of counts)
        cost += (count * (2 * (held.get(name) ?? 0) + count)) / (share * (totals.get(name) ?? 1));
      return -cost;
    });
    for (const [name, count] of counts) increment(chosen.held, name, count);
    for (const row of rows) splitOf[row] = chosen.split;
  }
  return splitOf;
}

/** Cuts the largest cluster into a run of rows for each split. Links cross the cuts, so rows must then be dropped. */
export function cutLargest(clusters: readonly number[][], shares: Shares): number[][] {
  const largest = maxBy(clusters, (rows) => rows.length);
  let [start, reached] = [0, 0];
  const pieces = [...SPLITS].reverse().map((split) => {
    reached += shares[split] ?? 0;
    const piece = largest.slice(start, Math.round(reached * largest.length));
    start += piece.length;
    return piece;
  });
  return [...pieces.filter((piece) => piece.length > 0), ...clusters.filter((rows) => rows !== largest)];
}
