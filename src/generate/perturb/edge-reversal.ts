import { type Fact, withEnds } from "../../graph/fact.js";
import { mayInvent, mightInvent, type SplitGraph } from "../holdout/split-graph.js";
import { areAlike, isTyped } from "./likeness.js";
import type { Perturbation } from "./perturbation.js";

const reversed = (fact: Fact) => withEnds(fact, fact.tail, fact.head);

function canReverse(fact: Fact, split: SplitGraph, isNew = mayInvent): boolean {
  const { domain } = split;
  const { head, relation, tail } = fact;
  if (domain.vocabulary.relations[relation].symmetric !== false) return false;
  // A child need not be seen as a parent to be believable as one.
  const areOfOneType = isTyped(domain, head) && areAlike(domain, head, tail);
  return (areOfOneType || domain.roles.fit(tail, relation, head)) && isNew(split, reversed(fact));
}

/** Swaps a fact's ends. The data cannot show that a relation is directed, so a pack has to say so. */
export const edgeReversal: Perturbation = {
  name: "edge_reversal",
  needs: "a relation that a pack declares directed (`symmetric: false`), with entities that fit both its ends",
  fewestFacts: 1,
  canEdit: (fact, split) => canReverse(fact, split, mightInvent),
  *propose(fact, { split }) {
    if (canReverse(fact, split)) yield { removed: [fact], added: [reversed(fact)] };
  },
};
