import { type Fact, touches } from "../../graph/fact.js";
import type { Perturbation } from "./perturbation.js";

function isMentionedElsewhere(entity: number, site: Fact, facts: readonly Fact[]): boolean {
  for (const fact of facts) if (fact !== site && touches(fact, entity)) return true;
  return false;
}

/** Drops a fact whose two ends are still mentioned, so that the names alone do not show it. */
export const edgeDeletion: Perturbation = {
  name: "edge_deletion",
  needs: "a fact whose ends both have other facts",
  smallest: 2,
  isSite: ({ head, tail }, { incident }) => incident.size(head) > 1 && incident.size(tail) > 1,
  prepare(site, growth) {
    for (const entity of [site.head, site.tail])
      if (!isMentionedElsewhere(entity, site, growth.facts)) growth.extend(entity);
  },
  propose(site, { facts }) {
    const isHidden = isMentionedElsewhere(site.head, site, facts) && isMentionedElsewhere(site.tail, site, facts);
    return isHidden ? [{ removed: [site], added: [] }] : [];
  },
};
