import { getOrCreate, maxBy, range } from "../../base/collections.js";
import type { Buckets } from "../../base/structures/buckets.js";
import type { Balance } from "./balance.js";
import { atNames, type NameGraph } from "./name-graph.js";

/** Stands for the split of the names being moved. */
const MOVING = -1;

/** Returns a function that moves some names, which share a split, to the split where they do the balance most good. */
export function moverOf(
  graph: NameGraph,
  neighbours: Buckets,
  splitOf: Int8Array,
  balance: Balance,
  splitCount: number,
) {
  const splits = range(splitCount);
  const relations = atNames(graph, (fact) => graph.relationOf[fact]);

  /** By relation, the facts that the names would keep in each split. */
  function factsKept(names: Uint32Array): Map<number, number[]> {
    const kept = new Map<number, number[]>();
    for (const name of names) {
      neighbours.get(name).forEach((neighbour, at) => {
        const counts = getOrCreate(kept, relations.at(name, at), () => splits.map(() => 0));
        if (splitOf[neighbour] !== MOVING) counts[splitOf[neighbour]]++;
        // A fact between two of the names is kept anywhere, and is met from both its ends.
        else for (const split of splits) counts[split] += 0.5;
      });
    }
    return kept;
  }

  return (names: Uint32Array): void => {
    const current = splitOf[names[0]];
    for (const name of names) splitOf[name] = MOVING;
    const kept = [...factsKept(names)];
    for (const [relation, counts] of kept) balance.add(relation, current, -counts[current]);
    const gainIn = (split: number) =>
      kept.reduce((gain, [relation, counts]) => gain + balance.gain(relation, split, counts[split]), 0);
    // The current split comes first, so that the names stay on a tie.
    const best = maxBy([current, ...splits.filter((split) => split !== current)], gainIn);
    for (const [relation, counts] of kept) balance.add(relation, best, counts[best]);
    for (const name of names) splitOf[name] = best;
  };
}
