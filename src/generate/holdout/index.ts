import { sum } from "../../base/collections.js";
import { joinHashes } from "../../base/hash.js";
import { type Random, randomStream } from "../../base/random.js";
import { sharedFrom } from "../../base/structures/shared-memory.js";
import type { Domain } from "../domain.js";
import type { Settings } from "../settings.js";
import { splitNames } from "./by-entity.js";
import { splitFacts } from "./by-triple.js";
import { joinFamilies } from "./families.js";
import { entityGraph, nameGraph } from "./name-graph.js";
import type { Cut } from "./split-graph.js";

/** `pinned` holds the splits that earlier domains gave to names, or -1. A family follows such a name. */
function cutByEntity(domain: Domain, shares: readonly number[], pinned: Int8Array, random: Random): Cut {
  const families = joinFamilies(
    domain.index,
    shares.map((share) => share / sum(shares)),
  );
  const nodeOf = (name: number) => families?.firstOf[name] ?? name;
  const pinnedNodes = pinned.slice();
  pinned.forEach((split, name) => {
    if (split >= 0) pinnedNodes[nodeOf(name)] = split;
  });
  const splitOfNode = splitNames(entityGraph(domain, families?.firstOf), shares, pinnedNodes, random);
  const splitOfName = pinned.map((split, name) => (split >= 0 ? split : splitOfNode[nodeOf(name)]));
  return { splitOfName: sharedFrom(Int8Array, splitOfName), partedFamilies: families?.parted };
}

/** Cuts each domain, before anything is sampled. A name has one split in all domains. Each `attempt` cuts anew. */
export function cutDomains(domains: readonly Domain[], settings: Settings, attempt = 0): Cut[] {
  const shares = Object.values(settings.splits);
  const earlier = new Map<number, number>();
  return domains.map((domain, position): Cut => {
    if (settings.holdout === "subgraph") return {};
    const { index } = domain;
    const random = randomStream(settings.seed, "holdout", attempt * domains.length + position);
    if (settings.holdout === "triple")
      return { splitOfFact: sharedFrom(Int8Array, splitFacts(nameGraph(domain), index, shares, random)) };
    const [high, low] = index.nameHashes;
    const pinned = new Int8Array(index.nameCount).map(
      (_, name) => earlier.get(joinHashes(high[name], low[name])) ?? -1,
    );
    const cut = cutByEntity(domain, shares, pinned, random);
    if (position < domains.length - 1)
      for (const [name, split] of cut.splitOfName?.entries() ?? [])
        earlier.set(joinHashes(high[name], low[name]), split);
    return cut;
  });
}
