import { shuffled } from "../../base/random.js";
import type { Fact } from "../../graph/fact.js";
import { isValue } from "../../graph/graph-index.js";
import { mayInvent, mightInvent, type SplitGraph } from "../holdout/split-graph.js";
import { isBelievable } from "./likeness.js";
import type { Perturbation } from "./perturbation.js";

/** The contrasts, then the relations that fit both ends. Even a contrast must join types that it joins somewhere. */
function alternativesTo(
  { head, relation, tail }: Fact,
  { domain: { index, vocabulary, roles } }: SplitGraph,
): number[][] {
  if (isValue(index, tail)) return [[], []];
  const { relations } = vocabulary;
  const contrasts = relations[relation].contrasts.filter(
    (other) => relations[other].label >= 0 && roles.joinsTypes(head, other, tail),
  );
  return [contrasts, roles.relationsBetween(head, tail)];
}

function canReplace({ head, relation, tail }: Fact, other: number, split: SplitGraph, isNew = mayInvent): boolean {
  const [old, next] = [relation, other].map((id) => split.domain.vocabulary.relations[id]);
  // "Is by" and "was produced by" may say the same, for all that their labels and their facts show.
  const areToldApart = (old.isVouchedFor && next.isVouchedFor) || old.contrasts.includes(other);
  if (!areToldApart) return false;
  return !split.domain.logic.areAkin(relation, other) && isNew(split, split.domain.invent(head, other, tail));
}

/** Changes a fact's relation to a contrast or, failing that, to another that fits both ends. */
export const edgeReplacement: Perturbation = {
  name: "edge_replacement",
  needs: "two relations that fit the same entities, and that a pack or opposite labels tell apart",
  fewestFacts: 1,
  paperRate: { min: 0.01, max: 0.1 },
  canEdit: (fact, split) =>
    alternativesTo(fact, split).some((relations) =>
      relations.some((other) => canReplace(fact, other, split, mightInvent)),
    ),
  *propose(fact, { split, facts, random }) {
    const [contrasts, fitting] = alternativesTo(fact, split).map((relations) => shuffled(random, relations));
    for (const other of [...contrasts, ...fitting]) {
      if (!canReplace(fact, other, split)) continue;
      const added = split.domain.invent(fact.head, other, fact.tail);
      // A pack vouches that a contrast fits wherever its counterpart does.
      const { isVouchedFor, isSingle } = split.domain.vocabulary.relations[other];
      const isKnownToFit = contrasts.includes(other) && isVouchedFor && !isSingle;
      if (isKnownToFit || isBelievable(split, added, facts, random)) yield { removed: [fact], added: [added] };
    }
  },
};
