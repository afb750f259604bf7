import { pick, type Random } from "../../../base/random.js";
import { type Fact, factsAt, touches } from "../../../graph/fact.js";
import { isValue } from "../../../graph/graph-index.js";
import type { Domain } from "../../domain.js";
import { isImplied } from "../../perturb/implied.js";
import type { EditedSubgraph } from "../../stratum.js";

/** A changed fact that the passage gives no ground for, and the true one that it is made from. */
export function focusOf({
  stratum,
  original,
  netEdit,
  site,
  random,
}: EditedSubgraph): [right: Fact, wrong: Fact] | undefined {
  const { domain } = stratum.split;
  const isGroundless = (fact: Fact) =>
    !domain.logic.entails(original, fact) && !isImplied(domain, original, original, { removed: [], added: [fact] });
  const groundless = netEdit.added.filter(isGroundless);
  const wrong =
    groundless.find(
      (fact) => fact.relation === site.relation && (fact.head === site.head || fact.tail === site.tail),
    ) ?? groundless.at(0);
  if (!wrong) return undefined;
  // An added fact's twin has its relation, or that would tell the label.
  const twins = netEdit.removed.length > 0 ? [site] : original.filter(({ relation }) => relation === wrong.relation);
  return twins.length > 0 ? [pick(random, twins), wrong] : undefined;
}

export function inverseOf(domain: Domain, { head, relation, tail }: Fact): Fact | undefined {
  const { relations } = domain.vocabulary;
  const inverse = relations[relation].inverses.find(
    (other) => relations[other].label >= 0 && relations[other].isVouchedFor,
  );
  return inverse === undefined ? undefined : domain.invent(tail, inverse, head);
}

/**
 * The facts that a claim may add to its focus. They decide its subject, and so its voice. Where the ends are exchanged they
 * come from either end equally often, or the passive would mark the wrong claims.
 */
export function factsBeside(
  { index }: Domain,
  [right, wrong]: [Fact, Fact],
  rest: readonly Fact[],
  random: Random,
): Fact[] {
  const shared = [right.head, right.tail].filter((end) => touches(wrong, end) && !isValue(index, end));
  if (wrong.head !== right.tail) return rest.filter((fact) => shared.some((end) => touches(fact, end)));
  const sides = shared.map((end) => factsAt(rest, end));
  return sides.every(({ length }) => length > 0) ? pick(random, sides) : [];
}
