import { shuffled } from "../../base/random.js";
import { type Fact, withEnds } from "../../graph/fact.js";
import { isValue, kindOf } from "../../graph/graph-index.js";
import type { SplitGraph } from "../holdout/split-graph.js";
import type { Perturbation } from "./perturbation.js";

function canSwap({ relation, tail, invented }: Fact, { domain: { index }, usable }: SplitGraph): boolean {
  return !invented && isValue(index, tail) && kindOf(index, tail) !== "flag" && usable.size(relation) > 1;
}

/** Two entities trade their values of one relation. The words stay the same, so only a method that reads roles can tell. */
export const valueSwap: Perturbation = {
  name: "value_swap",
  needs: "two entities with different values of one relation",
  needsValues: true,
  fewestFacts: 2,
  canEdit: canSwap,
  prepare: (fact, subgraph) => subgraph.addCounterpart(fact),
  *propose(fact, { split, original, facts, random }) {
    if (!canSwap(fact, split)) return;
    for (const other of shuffled(random, facts)) {
      if (other.relation !== fact.relation || other.head === fact.head || !original.includes(other)) continue;
      if (!canSwap(other, split)) continue;
      yield {
        removed: [fact, other],
        added: [withEnds(fact, fact.head, other.tail), withEnds(other, other.head, fact.tail)],
      };
    }
  },
};
