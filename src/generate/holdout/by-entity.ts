import { maxBy, range } from "../../base/collections.js";
import { pickWeighted, type Random, shuffled } from "../../base/random.js";
import { Buckets } from "../../base/structures/buckets.js";
import { Balance } from "./balance.js";
import { moverOf } from "./mover.js";
import { atNames, type entityGraph } from "./name-graph.js";

const LARGEST_CLUSTER = 30;
const FEWEST_CLUSTERS = 40;
const PASSES = 3;

/** Each name's leader: its only neighbour, without which it is in no fact, or else itself. */
function leadersOf(neighbours: Buckets, pinned: Int8Array): Uint32Array {
  const leaders = Uint32Array.from(pinned.keys());
  for (let name = 0; name < leaders.length; name++) {
    const others = neighbours.get(name);
    if (others.length === 0 || pinned[name] >= 0) continue;
    const [first] = others;
    if (leaders[first] === first && others.every((other) => other === first)) leaders[name] = first;
  }
  return leaders;
}

/** Small neighbourhoods that move as one at first. Dealing names one by one would shred a sparse graph. */
function clustersOf(neighbours: Buckets, leaders: Uint32Array, pinned: Int8Array, order: number[]): Uint32Array {
  const limit = Math.min(LARGEST_CLUSTER, leaders.length / FEWEST_CLUSTERS);
  const clusterOf = new Int32Array(leaders.length).fill(-1);
  const isFree = (name: number) => clusterOf[name] < 0 && leaders[name] === name;
  for (const seed of order) {
    if (!isFree(seed)) continue;
    clusterOf[seed] = seed;
    const members = pinned[seed] < 0 ? [seed] : [];
    for (const member of members) {
      for (const next of neighbours.get(member)) {
        if (members.length >= limit) break;
        // Hubs stay out, or the first cluster to meet them would take them all to one split.
        if (!isFree(next) || pinned[next] >= 0 || neighbours.size(next) > LARGEST_CLUSTER) continue;
        clusterOf[next] = seed;
        members.push(next);
      }
    }
  }
  return leaders.map((leader) => clusterOf[leader]);
}

/** Deals nodes that have no links, such as a table's rows: the largest first, each to the split furthest behind its share. */
function dealUnlinked(nodes: number[], ownFacts: Uint32Array, shares: readonly number[], splitOf: Int8Array): void {
  const splits = range(shares.length);
  const dealt = splits.map(() => 0);
  for (const node of nodes.sort((a, b) => ownFacts[b] - ownFacts[a])) {
    splitOf[node] = maxBy(splits, (split) => -dealt[split] / shares[split]);
    dealt[splitOf[node]] += ownFacts[node];
  }
}

/** Gives each name a split. `pinned` holds the splits that earlier domains gave, or -1. */
export function splitNames(
  graph: ReturnType<typeof entityGraph>,
  shares: readonly number[],
  pinned: Int8Array,
  random: Random,
): Int8Array {
  const splits = range(shares.length);
  const order = shuffled(random, range(graph.names));
  const neighbours = atNames(graph, (_, neighbour) => neighbour);
  const leaders = leadersOf(neighbours, pinned);
  const clusters = clustersOf(neighbours, leaders, pinned, order);
  const first = pinned.map((split) =>
    split >= 0 ? split : pickWeighted(random, splits, (candidate) => shares[candidate]),
  );
  const splitOf = Int8Array.from(clusters, (cluster) => first[cluster]);
  const balance = new Balance(graph.relationCounts, shares);
  graph.from.forEach((from, fact) => {
    if (from !== graph.to[fact] && splitOf[from] === splitOf[graph.to[fact]])
      balance.add(graph.relationOf[fact], splitOf[from], 1);
  });

  const move = moverOf(graph, neighbours, splitOf, balance, splits.length);
  for (const unitOf of [clusters, leaders]) {
    const units = new Buckets(graph.names, (add) => {
      for (let name = 0; name < graph.names; name++) add(unitOf[name], name);
    });
    for (let pass = 0; pass < PASSES; pass++) {
      for (const unit of order)
        if (units.size(unit) > 0 && neighbours.size(unit) > 0 && pinned[unit] < 0) move(units.get(unit));
    }
  }
  const unlinked = order.filter((name) => graph.ownFacts[name] > 0 && neighbours.size(name) === 0 && pinned[name] < 0);
  dealUnlinked(unlinked, graph.ownFacts, shares, splitOf);
  return splitOf;
}
