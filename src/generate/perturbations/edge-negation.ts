import { type Fact, newFact } from "../../graph/fact.js";
import type { Part } from "../part.js";
import type { Perturbation } from "./perturbation.js";

function canNegate({ relation }: Fact, { domain }: Part): boolean {
  return domain.vocabulary.relations[relation].negated.length > 0;
}

/** Denies a fact, unless the others imply it: the statement would contradict itself. */
export const edgeNegation: Perturbation = {
  name: "edge_negation",
  needs: "a relation with `negated` forms",
  smallest: 1,
  isSite: canNegate,
  *propose(site, { part, facts }) {
    if (
      !canNegate(site, part) ||
      part.domain.logic.entails(
        facts.filter((fact) => fact !== site),
        site,
      )
    )
      return;
    yield { removed: [site], added: [newFact(site.head, site.relation, site.tail, site.label, true)] };
  },
};
