import { Buckets } from "../../base/structures/buckets.js";
import { isValue } from "../../graph/graph-index.js";
import type { Domain } from "../domain.js";

/** The graph as the hold-out sees it: namesakes are one node, and facts between them are left out. */
export interface NameGraph {
  names: number;
  from: Uint32Array;
  to: Uint32Array;
  relationOf: Uint32Array;
  relationCounts: number[];
}

export function nameGraph({ index, vocabulary, columns }: Domain): NameGraph {
  const names = index.nameCount;
  const [from, to] = [index.heads, index.tails].map((ends) => ends.map((entity) => index.nameOf[entity]));
  const relationOf = index.labelOf.map((label) => columns.columnOf(vocabulary.relationOf[label]));
  const relationCounts = vocabulary.relations.map(() => 0);
  for (const relation of relationOf) relationCounts[relation]++;
  return { names, from, to, relationOf, relationCounts };
}

/**
 * The graph for the entity hold-out, in which a family is one node. A value is not held out, so its fact leads back to
 * the head. `ownFacts` counts the facts that a node so keeps in any split.
 */
export function entityGraph(domain: Domain, firstOf?: Uint32Array): NameGraph & { ownFacts: Uint32Array } {
  const graph = nameGraph(domain);
  const { from, to } = graph;
  const ownFacts = new Uint32Array(graph.names);
  domain.index.tails.forEach((tail, fact) => {
    const joinsNamesakes = from[fact] === to[fact];
    from[fact] = firstOf?.[from[fact]] ?? from[fact];
    to[fact] = isValue(domain.index, tail) ? from[fact] : (firstOf?.[to[fact]] ?? to[fact]);
    if (from[fact] === to[fact] && !joinsNamesakes) ownFacts[from[fact]]++;
  });
  return { ...graph, ownFacts };
}

/** For each name, a value for each of its facts. */
export function atNames({ names, from, to }: NameGraph, value: (fact: number, neighbour: number) => number): Buckets {
  return new Buckets(names, (add) => {
    for (let fact = 0; fact < from.length; fact++) {
      if (from[fact] === to[fact]) continue;
      add(from[fact], value(fact, to[fact]));
      add(to[fact], value(fact, from[fact]));
    }
  });
}
