import { getOrCreate } from "../../base/collections.js";
import type { Term, Triples } from "./triples.js";
import {
  DEPRECATED,
  isBuiltIn,
  OBO_IN_OWL,
  OWL,
  RDF,
  SUBCLASS,
  SUBPROPERTY,
  schemaOrg,
  TYPE,
  TYPE_PREDICATES,
} from "./vocabulary.js";

/** A class expression of more parts than this is not a simple one. */
const MAX_EXPRESSION_PARTS = 1000;
const DOCUMENT_TYPES = [`${OWL}Ontology`, "http://rdfs.org/ns/void#Dataset", "http://rdfs.org/ns/void#Linkset"];

export const OBSOLETE_MARKS = [DEPRECATED, ...schemaOrg("supersededBy")];

/** What the triples say about their own terms: which are classes, properties, obsolete, or parts of definitions. */
export class Ontology {
  readonly classes = new Set<Term>();
  readonly properties = new Set<Term>();
  readonly obsolete = new Set<Term>();
  /** Terms that stand for the file itself. */
  readonly documents = new Set<Term>();
  /** For a restriction or a cell of an intersection's list, the named things of which it is true. */
  readonly owners = new Map<Term, Set<Term>>();

  constructor(private readonly triples: Triples) {
    for (const { subject, object } of triples.with(TYPE)) {
      if (DOCUMENT_TYPES.includes(object.value)) this.documents.add(subject);
      if (!isBuiltIn(object.value)) continue;
      if (object.value.endsWith("Class")) this.classes.add(subject);
      if (object.value.endsWith("Property")) this.properties.add(subject);
      if (object.value.startsWith(`${OWL}Deprecated`)) this.obsolete.add(subject);
    }
    for (const { subject, object } of triples.with(SUBCLASS)) {
      this.classes.add(subject).add(object);
      if (object.value === `${OBO_IN_OWL}ObsoleteClass`) this.obsolete.add(subject).add(object);
    }
    for (const { subject } of triples.with(`${OWL}equivalentClass`)) this.classes.add(subject);
    for (const { subject, object } of OBSOLETE_MARKS.flatMap((mark) => triples.with(mark))) {
      if (object.kind !== "literal" || /^(true|1)$/i.test(object.value.trim())) this.obsolete.add(subject);
    }
    for (const predicate of [SUBCLASS, `${OWL}equivalentClass`, TYPE]) {
      for (const { subject, object } of triples.with(predicate)) {
        if (subject.kind === "iri" && object.kind === "blank") this.#own(subject, object);
      }
    }
    for (const { subject, object } of triples.with(`${OWL}intersectionOf`)) {
      if (subject.kind === "iri") this.#own(subject, object);
    }
  }

  isVocabulary(term: Term): boolean {
    return this.classes.has(term) || this.properties.has(term);
  }

  isMostlyAboutVocabulary(predicate: Term): boolean {
    const rows = this.triples.with(predicate.value);
    return rows.filter(({ subject }) => this.isVocabulary(subject)).length > 0.75 * rows.length;
  }

  /** Whether a term is declared to be of an OWL class, such as "SymmetricProperty". */
  is(term: Term, owlClass: string): boolean {
    return this.triples.objects(term, TYPE).some(({ value }) => value === OWL + owlClass);
  }

  typesOf(term: Term): Term[] {
    return TYPE_PREDICATES.flatMap((predicate) => this.triples.objects(term, predicate));
  }

  /** Direct or not. */
  superProperties(property: Term): Term[] {
    const found = new Set([property]);
    for (const term of found) for (const parent of this.triples.objects(term, SUBPROPERTY)) found.add(parent);
    return [...found].slice(1);
  }

  /** Only intersections are entered: what is in a union or a complement need not be true of the owner. */
  #own(owner: Term, expression: Term): void {
    const parts = new Set([expression]);
    for (const part of parts) {
      for (const step of [`${OWL}intersectionOf`, `${RDF}first`, `${RDF}rest`]) {
        for (const next of this.triples.objects(part, step)) if (next.kind === "blank") parts.add(next);
      }
      if (parts.size > MAX_EXPRESSION_PARTS) return;
    }
    for (const part of parts) getOrCreate(this.owners, part, () => new Set<Term>()).add(owner);
  }
}
