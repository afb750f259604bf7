export const PERSON_TYPE = /^(human|person|people|character|(.* )?deity)$/i;
/** A person or a firm, which only the name and the relations can tell. */
export const PARTY_TYPE =
  /^(buyer|carrier|client|contractor|customer|dealer|distributor|insurer|manufacturer|partner|publisher|retailer|seller|shipper|sponsor|supplier|vendor)$/i;
/** What no longer exists is told of in the past. */
export const BYGONE_TYPE = /^((historical|former) (country|state)|defunct .+)$/i;
/** People put the titles of these in quotes. */
export const QUOTED_TYPE = /^(track|song|episode|poem)$/i;
export const ANATOMY_TYPE = /^anatom(y|ical.?(entity|structure))$|^cell(ular)?.?component$/i;
/** Craft take "the", by class or by name: the X-wing, the Titanic. */
export const CRAFT_TYPE = /^(vehicle|(star|space|war)?ship|(air|space|water)craft)$/i;
/** The words of a brand or a title do not describe it, so they decide neither article nor number. */
export const BRAND_TYPE = /^(comp(any)?|business|enterprise|brand|team|club|work|film|movie|book|album|song|track)$/i;
/** A development bank may be listed as a business too, but its name describes it. */
export const PUBLIC_BODY_TYPE = /\b(international|intergovernmental|government)\b/i;
/** Their names are symbols, which keep their case. */
export const GENE_TYPE = /^(gene|protein)\b/i;
export const SINGULAR_TYPE =
  /^(gene|protein|compound|drug|pathway|language|playlist)$|country|state|city|place|location|planet|taxon/i;
export const PLACE_TYPE = /^(city|continent|country|county|province|region|town|village)$/i;

/** The kind that a type leaves no doubt of. */
export function kindNamedBy(type: string): string | undefined {
  return PERSON_TYPE.test(type) ? "person" : PLACE_TYPE.test(type) ? "place" : undefined;
}
