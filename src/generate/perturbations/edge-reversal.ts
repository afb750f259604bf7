import { type Fact, withEnds } from "../../graph/fact.js";
import type { Part } from "../part.js";
import type { Perturbation } from "./perturbation.js";

function canReverse({ head, relation, tail }: Fact, part: Part): boolean {
  const { vocabulary, roles } = part.domain;
  return (
    vocabulary.relations[relation].symmetric === false &&
    roles.fit(tail, relation, head) &&
    part.mayInvent(tail, relation, head)
  );
}

/** Swaps a fact's ends. The data cannot show that a relation is directed, so a pack has to say so. */
export const edgeReversal: Perturbation = {
  name: "edge_reversal",
  needs: "a relation that a pack declares directed (`symmetric: false`), with entities that fit both its ends",
  smallest: 1,
  isSite: canReverse,
  *propose(site, { part }) {
    if (canReverse(site, part)) yield { removed: [site], added: [withEnds(site, site.tail, site.head)] };
  },
};
