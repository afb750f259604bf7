import type { Declaration } from "../../graph/knowledge-graph.js";

export const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
export const RDFS = "http://www.w3.org/2000/01/rdf-schema#";
export const OWL = "http://www.w3.org/2002/07/owl#";
export const XSD = "http://www.w3.org/2001/XMLSchema#";
export const SKOS = "http://www.w3.org/2004/02/skos/core#";
export const SKOS_XL = "http://www.w3.org/2008/05/skos-xl#";
export const OBO = "http://purl.obolibrary.org/obo/";
export const OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#";
export const WIKIDATA = "http://www.wikidata.org/entity/";
export const WIKIDATA_DIRECT = "http://www.wikidata.org/prop/direct/";

export const TYPE = `${RDF}type`;
export const LABEL = `${RDFS}label`;
export const SUBCLASS = `${RDFS}subClassOf`;
export const SUBPROPERTY = `${RDFS}subPropertyOf`;
export const DEPRECATED = `${OWL}deprecated`;
export const NAMESPACE = `${OBO_IN_OWL}hasOBONamespace`;
export const EXACT_SYNONYM = `${OBO_IN_OWL}hasExactSynonym`;
/** The name that an OBO file's comment gives to a term from another file. */
export const COMMENTED_NAME = "urn:semkg:commentedName";

export const schemaOrg = (name: string) => [`http://schema.org/${name}`, `https://schema.org/${name}`];

export const TYPE_PREDICATES = [TYPE, `${WIKIDATA_DIRECT}P31`, "https://w3id.org/biolink/vocab/category"];
export const SYNONYM_PREDICATES = [`${SKOS}altLabel`, `${SKOS_XL}altLabel`, EXACT_SYNONYM];
export const INVERSE_PREDICATES = [`${OWL}inverseOf`, ...schemaOrg("inverseOf")];

/** The terms that RDF and OWL are made of, such as owl:Thing. */
export function isBuiltIn(iri: string): boolean {
  return [RDF, RDFS, OWL, "http://www.w3.org/2001/XMLSchema#"].some((namespace) => iri.startsWith(namespace));
}

type StandardRelation = Declaration & { label: string };

const KIND_OF: StandardRelation = { label: "is a kind of", symmetric: false, transitive: true };
const [BROADER, NARROWER] = ["has broader concept", "has narrower concept"];

/** Relations whose own labels make poor English, with what their standards declare about them. */
export const STANDARD_RELATIONS = new Map<string, StandardRelation>([
  [SUBCLASS, KIND_OF],
  [`${WIKIDATA_DIRECT}P279`, KIND_OF],
  [`${SKOS}broader`, { label: BROADER, inverses: [NARROWER] }],
  [`${SKOS}narrower`, { label: NARROWER, inverses: [BROADER] }],
  [`${SKOS}related`, { label: "is related to", symmetric: true }],
  ...schemaOrg("domainIncludes").map((iri) => [iri, { label: "is a property of" }] as const),
  ...schemaOrg("rangeIncludes").map((iri) => [iri, { label: "has expected type" }] as const),
]);

/** Relations of the OBO Relation Ontology that files often use without naming them. */
export const OBO_RELATION_NAMES = new Map(
  Object.entries({
    BFO_0000050: "part of",
    BFO_0000051: "has part",
    BFO_0000062: "preceded by",
    BFO_0000063: "precedes",
    BFO_0000066: "occurs in",
    RO_0000056: "participates in",
    RO_0000057: "has participant",
    RO_0000087: "has role",
    RO_0001000: "derives from",
    RO_0001025: "located in",
    RO_0002162: "in taxon",
    RO_0002200: "has phenotype",
    RO_0002202: "develops from",
    RO_0002211: "regulates",
    RO_0002212: "negatively regulates",
    RO_0002213: "positively regulates",
    RO_0002215: "capable of",
    RO_0002434: "interacts with",
  }).map(([id, name]) => [OBO + id, name]),
);
