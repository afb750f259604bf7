import { mapped } from "../../base/collections.js";
import { below, shuffled } from "../../base/random.js";
import { type Fact, factsAt } from "../../graph/fact.js";
import type { Domain } from "../domain.js";
import type { Part } from "../part.js";
import { canStandFor, mayBeOneEntity, renamed } from "./nodes.js";
import type { Perturbation } from "./perturbation.js";

const TRIES = 30;

function roleAt(site: Fact, entity: number, { domain: { roles } }: Part): number {
  return site.head === entity ? roles.ofHead(site.relation) : roles.ofTail(site.relation);
}

function isNamedIn(facts: readonly Fact[], entity: number, { index: { nameOf } }: Domain): boolean {
  const name = nameOf[entity];
  for (const { head, tail } of facts) if (nameOf[head] === name || nameOf[tail] === name) return true;
  return false;
}

function replaced(facts: readonly Fact[], entity: number, newcomer: number): Fact[] {
  return mapped(facts, (fact) => renamed(fact, (end) => (end === entity ? newcomer : end)));
}

/** Puts a like entity, new to the subgraph, in a node's place. */
export const nodeReplacement: Perturbation = {
  name: "node_replacement",
  needs: "several entities that can take the same role",
  smallest: 1,
  isSite: (fact, part) => [fact.head, fact.tail].some((entity) => part.holders.size(roleAt(fact, entity, part)) > 1),
  *propose(site, { part, original, facts, random }) {
    const { domain, holders } = part;
    for (const entity of shuffled(random, [site.head, site.tail])) {
      if (factsAt(original, entity).length === 0) continue;
      const removed = factsAt(facts, entity);
      const role = roleAt(site, entity, part);
      const count = holders.size(role);
      for (let tries = 0; tries < TRIES && count > 0; tries++) {
        const newcomer = holders.values[holders.starts[role] + below(random, count)];
        if (!canStandFor(domain, newcomer, entity, removed)) continue;
        if (isNamedIn(original, newcomer, domain) || isNamedIn(facts, newcomer, domain)) continue;
        if (!mayBeOneEntity(domain, newcomer, entity)) yield { removed, added: replaced(removed, entity, newcomer) };
      }
    }
  },
};
