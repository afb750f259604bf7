import { mapped } from "../../base/collections.js";
import { shuffled } from "../../base/random.js";
import { entitiesOf, touches, without } from "../../graph/fact.js";
import { canStandFor, mayBeOneEntity, renamed } from "./nodes.js";
import type { Perturbation } from "./perturbation.js";

/** Two like nodes trade places. The words stay the same, so only a method that reads roles can tell. */
export const nodeSwap: Perturbation = {
  name: "node_swap",
  needs: "like entities close to each other",
  smallest: 1,
  isSite: ({ relation }, { holders, domain: { roles } }) =>
    holders.size(roles.ofHead(relation)) > 1 || holders.size(roles.ofTail(relation)) > 1,
  *propose(site, { part: { domain }, original, facts, random }) {
    const partners = shuffled(random, entitiesOf(facts));
    for (const first of shuffled(random, [site.head, site.tail])) {
      for (const second of partners) {
        if (
          first === second ||
          !canStandFor(domain, second, first, facts) ||
          !canStandFor(domain, first, second, facts)
        )
          continue;
        if (mayBeOneEntity(domain, first, second)) continue;
        const before = facts.filter((fact) => touches(fact, first) || touches(fact, second));
        const after = mapped(before, (fact) =>
          renamed(fact, (end) => (end === first ? second : end === second ? first : end)),
        );
        const removed = without(before, after);
        // A later swap leaves an earlier one's facts alone, or it could undo it.
        if (without(removed, original).length === 0) yield { removed, added: without(after, before) };
      }
    }
  },
};
