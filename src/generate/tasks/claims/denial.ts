import { type Fact, factsAt } from "../../../graph/fact.js";
import { edgeNegation } from "../../perturb/edge-negation.js";
import type { Perturbation } from "../../perturb/perturbation.js";
import type { EditedSubgraph } from "../../stratum.js";
import { isExclusive, isFlag, wrongTails } from "../directed.js";

/**
 * If all denials were wrong, "not" would tell the label. So a wrong tail is denied as well, which the right one implies.
 * A yes/no column has true denials of its own.
 */
export const denial: Perturbation = {
  name: edgeNegation.name,
  needs: "a yes/no column or a relation with one value for each head, and `negated` forms",
  fewestFacts: 1,
  canEdit: (fact, split) =>
    (isFlag(fact, split) || isExclusive(split.domain, fact)) && edgeNegation.canEdit(fact, split),
  *propose(fact, editing) {
    if (isFlag(fact, editing.split)) yield* edgeNegation.propose(fact, editing);
    else if (factsAt(editing.facts, fact.head).filter(({ relation }) => relation === fact.relation).length === 1)
      yield* wrongTails(fact, editing);
  },
};

export const deniesWrongTail = ({ stratum, site }: EditedSubgraph) =>
  stratum.perturbation === denial && !isFlag(site, stratum.split);

/** To deny the wrong fact is right, and to deny the right one is wrong. */
export function denialsOf([right, wrong]: [Fact, Fact]): [right: Fact, wrong: Fact] {
  return [
    { ...wrong, negated: true },
    { ...right, negated: true },
  ];
}
