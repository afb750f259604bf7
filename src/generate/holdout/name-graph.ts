import { Buckets } from "../../base/buckets.js";
import type { Domain } from "../domain.js";

/** The graph as the hold-out sees it: namesakes are one node, and facts between them are left out. */
export interface NameGraph {
  names: number;
  from: Uint32Array;
  to: Uint32Array;
  relationOf: Uint32Array;
  relationCounts: number[];
}

export function nameGraph({ index, vocabulary }: Domain): NameGraph {
  const names = index.nameCount;
  const [from, to] = [index.heads, index.tails].map((ends) => ends.map((entity) => index.nameOf[entity]));
  const relationOf = index.labelOf.map((label) => vocabulary.relationOf[label]);
  const relationCounts = vocabulary.relations.map(() => 0);
  for (const relation of relationOf) relationCounts[relation]++;
  return { names, from, to, relationOf, relationCounts };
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
