import { mapped } from "../../base/collections.js";
import { pick, shuffled } from "../../base/random.js";
import { type Fact, touches } from "../../graph/fact.js";
import type { Part } from "../part.js";
import { canStandFor, mayBeOneEntity, renamed } from "./nodes.js";
import type { Perturbation, Scene } from "./perturbation.js";

const TRIES = 30;

function roleAt(site: Fact, entity: number, { domain: { roles } }: Part): number {
  return site.head === entity ? roles.ofHead(site.relation) : roles.ofTail(site.relation);
}

function isNameTaken(entity: number, { part, original, facts }: Scene): boolean {
  const { nameOf } = part.domain.index;
  const names = ({ head, tail }: Fact) => nameOf[head] === nameOf[entity] || nameOf[tail] === nameOf[entity];
  return original.some(names) || facts.some(names);
}

/** Puts a like entity, new to the subgraph, in a node's place. */
export const nodeReplacement: Perturbation = {
  name: "node_replacement",
  needs: "several entities that can take the same role",
  smallest: 1,
  isSite: (fact, part) => [fact.head, fact.tail].some((entity) => part.holders.size(roleAt(fact, entity, part)) > 1),
  *propose(site, scene) {
    const { part, original, facts, random } = scene;
    const { domain } = part;
    for (const entity of shuffled(random, [site.head, site.tail])) {
      if (!original.some((fact) => touches(fact, entity))) continue;
      const removed = facts.filter((fact) => touches(fact, entity));
      const holders = part.holders.get(roleAt(site, entity, part));
      for (let tries = 0; tries < TRIES && holders.length > 0; tries++) {
        const newcomer = pick(random, holders);
        if (!canStandFor(domain, newcomer, entity, removed) || isNameTaken(newcomer, scene)) continue;
        if (mayBeOneEntity(domain, newcomer, entity)) continue;
        yield { removed, added: mapped(removed, (fact) => renamed(fact, (end) => (end === entity ? newcomer : end))) };
      }
    }
  },
};
