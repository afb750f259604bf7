import { getOrCreate } from "../../base/collections.js";
import { Buckets } from "../../base/structures/buckets.js";
import { Domain } from "../domain.js";
import type { Settings } from "../settings.js";
import type { Stratum } from "../stratum.js";
import { perturbationsOf } from "../tasks/index.js";

function postDomain({ name, index, vocabulary, roles, writer }: Domain) {
  // Packs hold functions, which cannot be posted, and the relations have taken from them all that drawing needs.
  const relations = vocabulary.relations.map((relation) => ({ ...relation, pack: undefined }));
  return {
    name,
    index,
    vocabulary: { ...vocabulary, relations, packs: [] },
    roles: roles.tables,
    names: writer.portraits.names,
  };
}

type PostedDomain = ReturnType<typeof postDomain>;

function reviveDomain({ name, index, vocabulary, roles, names }: PostedDomain): Domain {
  return new Domain(name, index, vocabulary, names, {
    ...roles,
    fitting: Buckets.revive(roles.fitting),
    seen: Buckets.revive(roles.seen),
  });
}

/** The strata as data that can be posted to a thread. The large tables are shared, not copied. */
export function postStrata(strata: readonly Stratum[], settings: Settings) {
  const domains = new Map<Domain, PostedDomain>();
  return strata.map(({ split, perturbation, ...rest }) => ({
    ...rest,
    split: { ...split, domain: getOrCreate(domains, split.domain, () => postDomain(split.domain)) },
    perturbation: perturbationsOf(settings).indexOf(perturbation),
  }));
}

export type PostedStratum = ReturnType<typeof postStrata>[number];

/** Posting keeps which objects are one and the same, but not their classes. */
export function reviveStrata(strata: readonly PostedStratum[], settings: Settings): Stratum[] {
  const domains = new Map<PostedDomain, Domain>();
  return strata.map(({ split, perturbation, ...rest }) => {
    for (const buckets of [
      split.usable,
      split.byColumn,
      split.incident,
      split.runs,
      split.holders,
      rest.editable.byColumn,
    ])
      Buckets.revive(buckets);
    const domain = getOrCreate(domains, split.domain, () => reviveDomain(split.domain));
    return { ...rest, split: { ...split, domain }, perturbation: perturbationsOf(settings)[perturbation] };
  });
}
