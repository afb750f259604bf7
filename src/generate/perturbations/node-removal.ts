import { mapped } from "../../base/collections.js";
import { shuffled } from "../../base/random.js";
import { touches } from "../../graph/fact.js";
import type { Perturbation } from "./perturbation.js";

/** Drops a node with its facts. */
export const nodeRemoval: Perturbation = {
  name: "node_removal",
  needs: "subgraphs of two facts or more",
  smallest: 2,
  isSite: () => true,
  *propose(site, { facts, random }) {
    const choices = mapped(shuffled(random, [site.head, site.tail]), (entity) =>
      facts.filter((fact) => touches(fact, entity)),
    );
    // The end with fewer facts first: losing half of a text is a change that any method sees.
    choices.sort((first, second) => first.length - second.length);
    for (const removed of choices) if (removed.length < facts.length) yield { removed, added: [] };
  },
};
