import { shuffled } from "../../base/random.js";
import { factsAt } from "../../graph/fact.js";
import type { Perturbation } from "./perturbation.js";

/** Drops a node with its facts. */
export const nodeRemoval: Perturbation = {
  name: "node_removal",
  needs: "subgraphs of two facts or more",
  smallest: 2,
  isSite: () => true,
  *propose(site, { facts, random }) {
    const ends = shuffled(random, [site.head, site.tail]);
    const choices = [factsAt(facts, ends[0]), factsAt(facts, ends[1])];
    // The end with fewer facts first: losing half of a text is a change that any method sees.
    if (choices[1].length < choices[0].length) choices.reverse();
    for (const removed of choices) if (removed.length < facts.length) yield { removed, added: [] };
  },
};
