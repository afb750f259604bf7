import { REASONS } from "./plumbing.js";
import type { Term, Triples } from "./triples.js";
import { WIKIDATA, WIKIDATA_DIRECT } from "./vocabulary.js";

const STATEMENT_PART = /^http:\/\/www\.wikidata\.org\/(entity\/statement|reference|value)\//;
const NORMALIZED = "http://www.wikidata.org/prop/direct-normalized/";
const PROPERTY_TYPE = "http://wikiba.se/ontology#propertyType";
const LINK_TYPE = /#(ExternalId|Url|CommonsMedia)$/;
const PAGE = /^https?:\/\/[\w.-]+\.org\/wiki\//;

/** A page of Wikipedia or a sister project, which Wikidata lists as being about an item. */
export function isSitelink(term: Term, triples: Triples): boolean {
  return (
    PAGE.test(term.value) &&
    triples.objects(term, "http://schema.org/about").some(({ value }) => value.startsWith(WIKIDATA))
  );
}

/** Why a triple of Wikidata's is no fact, if it is none. */
export function wikidataReason(subject: Term, predicate: Term, object: Term, triples: Triples): string | undefined {
  if (isSitelink(subject, triples)) return REASONS.sitelink;
  if (STATEMENT_PART.test(subject.value) || STATEMENT_PART.test(object.value)) return REASONS.annotation;
  if (predicate.value.startsWith(NORMALIZED)) return REASONS.externalId;
  if (!predicate.value.startsWith(WIKIDATA_DIRECT)) return undefined;
  const property = triples.iri(predicate.value.replace(WIKIDATA_DIRECT, WIKIDATA));
  if (triples.objects(property, PROPERTY_TYPE).some(({ value }) => LINK_TYPE.test(value))) return REASONS.externalId;
  // Other graphs borrow Wikidata's properties for entities of their own.
  const leadsOut = subject.value.startsWith(WIKIDATA) && object.kind === "iri" && !object.value.startsWith(WIKIDATA);
  return leadsOut ? REASONS.link : undefined;
}
