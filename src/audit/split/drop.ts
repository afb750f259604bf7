import { SPLITS, type Split } from "../../dataset/rows.js";
import { type NearDuplicateOptions, nearMatches } from "../../stats/near-duplicates/index.js";
import type { Links } from "./links.js";

/**
 * The rows that are directly linked to a row that a later split keeps. A chain through a dropped row is broken, and
 * costs nothing more. With `groups`, a row takes the rest of its group along.
 */
export async function leakingRows(
  { statements, keyCount, keysOf }: Links,
  splitOf: readonly Split[],
  groups: readonly string[] | undefined,
  options: NearDuplicateOptions,
): Promise<Set<number>> {
  const dropped = new Set<number>();
  const isKept = new Uint8Array(keyCount);
  for (const split of [...SPLITS].reverse()) {
    const rows = [...splitOf.keys()].filter((row) => splitOf[row] === split);
    const isOwn = new Uint8Array(keyCount);
    for (const row of rows) for (const key of keysOf.get(row)) isOwn[key] = 1;
    let own = [...statements.keys()].filter((key) => isOwn[key] && !isKept[key]);
    const kept = statements.filter((_, key) => isKept[key]);
    const isBarred = isKept.slice();
    // Among very many look-alikes the search is bounded, and can find more once its matches are gone.
    while (own.length > 0 && kept.length > 0) {
      const matches = await nearMatches(
        kept,
        own.map((key) => statements[key]),
        options,
      );
      for (const { later } of matches) isBarred[own[later]] = 1;
      own = matches.length > 0 ? own.filter((key) => !isBarred[key]) : [];
    }
    const leaks = (row: number) => keysOf.get(row).some((key) => isBarred[key]);
    const lostGroups = new Set(groups ? rows.filter(leaks).map((row) => groups[row]) : []);
    for (const row of rows) {
      if (leaks(row) || (groups?.[row] && lostGroups.has(groups[row]))) dropped.add(row);
      else for (const key of keysOf.get(row)) isKept[key] = 1;
    }
  }
  return dropped;
}
