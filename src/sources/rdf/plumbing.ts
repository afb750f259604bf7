import { foldLabel, wordSet } from "../../base/text.js";
import { localName } from "../../graph/local-name.js";
import type { Ontology } from "./ontology.js";
import type { Term } from "./triples.js";
import {
  INVERSE_PREDICATES,
  isBuiltIn,
  NAMESPACE,
  OBO,
  OBO_IN_OWL,
  SKOS,
  SKOS_XL,
  STANDARD_RELATIONS,
  SYNONYM_PREDICATES,
  TYPE_PREDICATES,
} from "./vocabulary.js";

/** Why a triple is no fact, as it is counted. */
export const REASONS = {
  name: "name or synonym",
  type: "type",
  annotation: "annotation",
  link: "cross-reference",
  sitelink: "sitelink",
  externalId: "external identifier",
  axiom: "axiom",
  obsolete: "obsolete term",
  aboutObsolete: "about an obsolete term",
  blank: "blank node",
  unnamed: "unnamed entity",
  repeat: "repeated triple",
  literal: "literal",
  unfitLiteral: "literal unfit for a statement",
} as const;

const LINKS = wordSet(`
  sameas seealso isdefinedby equivalentclass exactmatch closematch broadmatch narrowmatch relatedmatch mappingrelation
  xref dbxref crossreference alternativeid identifier id url uri link externallink homepage website officialwebsite
  webpage page weblog workplacehomepage schoolhomepage mainentityofpage primarytopic isprimarytopicof wasderivedfrom
  image img imageurl depiction thumbnail thumbnailurl logo photo picture mbox email downloadurl accessurl landingpage`);

const NOTES = wordSet(`
  comment description desc definition abstract note notes summary versioninfo license licence rights conformsto created
  modified edited updated datemodified providedby indataset termstatus alternatename alternative synonym`);

const ANNOTATION_NAMESPACES = [
  SKOS,
  SKOS_XL,
  OBO_IN_OWL,
  `${OBO}IAO_`,
  `${OBO}OMO_`,
  "http://rdfs.org/ns/void#",
  "http://wikiba.se/",
];

/** Said of a book, these are facts. Said of a class or a property, they tell who wrote its entry. */
const CREDITS =
  /^https?:\/\/(purl\.org\/(dc|pav)\/|www\.w3\.org\/ns\/prov#|schema\.org\/(source|contributor|creator|author|isPartOf)$)/;

export function isCredit(predicate: Term): boolean {
  return CREDITS.test(predicate.value);
}

/** Why no triple of this predicate is a fact, if none is. `label` is what the file calls it. */
export function plumbingReason(predicate: Term, label: string | undefined, ontology: Ontology): string | undefined {
  const iri = predicate.value;
  if (STANDARD_RELATIONS.has(iri)) return undefined;
  if (TYPE_PREDICATES.includes(iri) || iri === NAMESPACE) return REASONS.type;
  if (SYNONYM_PREDICATES.includes(iri)) return REASONS.name;
  const keys = [localName(iri), label ?? ""].map((name) => foldLabel(name).replace(/^has/, ""));
  if (keys.some((key) => LINKS.has(key) || key.startsWith("wikipage"))) return REASONS.link;
  const isRelation = ontology.is(predicate, "ObjectProperty");
  if (!isRelation && keys.some((key) => NOTES.has(key))) return REASONS.annotation;
  if (isBuiltIn(iri) || INVERSE_PREDICATES.includes(iri)) return REASONS.axiom;
  if (iri.startsWith(SKOS) || (isCredit(predicate) && ontology.isMostlyAboutVocabulary(predicate)))
    return REASONS.annotation;
  const isAnnotation =
    ontology.is(predicate, "AnnotationProperty") ||
    ANNOTATION_NAMESPACES.some((namespace) => iri.startsWith(namespace));
  return isAnnotation && !isRelation ? REASONS.annotation : undefined;
}
