import { increment, maxBy, range, sum } from "../../base/collections.js";
import { type Random, shuffled } from "../../base/random.js";
import type { GraphIndex } from "../../graph/graph-index.js";
import { Balance } from "./balance.js";
import { atNames, type NameGraph } from "./name-graph.js";

const LARGEST_BUNDLE = 12;
const FEWEST_BUNDLES = 20;

/**
 * Gives each fact a split, or -1 if it joins namesakes. All facts between two names go together, which covers twins and
 * inverses whether declared or not. They are dealt in small connected bundles, so that a sparse graph is not shredded.
 */
export function splitFacts(graph: NameGraph, index: GraphIndex, shares: readonly number[], random: Random): Int8Array {
  const splitOf = new Int8Array(index.size).fill(-1);
  const limit = Math.min(LARGEST_BUNDLE, index.size / FEWEST_BUNDLES);
  const balance = new Balance(graph.relationCounts, shares);
  const { starts, values } = atNames(graph, (fact) => fact);
  const unseen = starts.slice();
  const bundle: number[] = [];
  const claim = (fact: number) => {
    if (splitOf[fact] < 0) bundle.push(fact);
    splitOf[fact] = 0;
    return false;
  };
  const claimPair = (fact: number) => {
    index.someFact(index.heads[fact], index.tails[fact], claim);
    index.someFact(index.tails[fact], index.heads[fact], claim);
  };
  const claimOneAt = (name: number) => {
    while (unseen[name] < starts[name + 1] && splitOf[values[unseen[name]]] >= 0) unseen[name]++;
    if (unseen[name] < starts[name + 1] && bundle.length < limit) claimPair(values[unseen[name]]);
  };
  for (const seed of shuffled(random, range(index.size))) {
    if (splitOf[seed] >= 0 || graph.from[seed] === graph.to[seed]) continue;
    bundle.length = 0;
    claimPair(seed);
    for (const fact of bundle) for (const name of [graph.from[fact], graph.to[fact]]) claimOneAt(name);
    const counts = new Map<number, number>();
    for (const fact of bundle) increment(counts, graph.relationOf[fact]);
    const split = maxBy(range(shares.length), (candidate) =>
      sum([...counts].map(([relation, count]) => balance.gain(relation, candidate, count))),
    );
    for (const [relation, count] of counts) balance.add(relation, split, count);
    for (const fact of bundle) splitOf[fact] = split;
  }
  return splitOf;
}
