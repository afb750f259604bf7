import { getOrCreate } from "../../base/collections.js";
import type { GraphBuilder } from "../../graph/graph-builder.js";
import type { Ontology } from "./ontology.js";
import type { Term, Triples } from "./triples.js";
import { INVERSE_PREDICATES, isBuiltIn, OWL, STANDARD_RELATIONS, SUBPROPERTY } from "./vocabulary.js";

function bothWays(triples: Triples, predicates: readonly string[]): (term: Term) => Term[] {
  const partners = new Map<Term, Term[]>();
  for (const { subject, object } of predicates.flatMap((predicate) => triples.with(predicate))) {
    getOrCreate(partners, subject, (): Term[] => []).push(object);
    getOrCreate(partners, object, (): Term[] => []).push(subject);
  }
  return (term) => partners.get(term) ?? [];
}

function reachable(start: Iterable<Term>, next: (term: Term) => Term[]): Term[] {
  const found = new Set(start);
  for (const term of found) for (const other of next(term)) found.add(other);
  return [...found];
}

/** Declares the logic of the relations in use, and of those that they lead to. */
export function declareRelations(
  used: Iterable<Term>,
  { triples, ontology, builder }: { triples: Triples; ontology: Ontology; builder: GraphBuilder },
  labelOf: (relation: Term) => string,
): void {
  const isProperty = ({ kind, value }: Term) => kind === "iri" && (!isBuiltIn(value) || STANDARD_RELATIONS.has(value));
  const [inverse, equivalent] = [
    bothWays(triples, INVERSE_PREDICATES),
    bothWays(triples, [`${OWL}equivalentProperty`]),
  ];
  const inversesOf = (term: Term) => inverse(term).filter(isProperty);
  const impliedBy = (term: Term) => [...triples.objects(term, SUBPROPERTY), ...equivalent(term)].filter(isProperty);
  const linked = (term: Term) => [...inversesOf(term), ...impliedBy(term)];
  const isAsymmetric = (term: Term) =>
    ontology.is(term, "AsymmetricProperty") ||
    (ontology.is(term, "TransitiveProperty") && ontology.is(term, "IrreflexiveProperty"));

  for (const relation of reachable(used, linked)) {
    const label = labelOf(relation);
    if (label === "") continue;
    const others = (terms: Term[]) => terms.map(labelOf).filter((other) => other !== label && other !== "");
    const isEither = (owlClass: string) =>
      [relation, ...inversesOf(relation)].some((term) => ontology.is(term, owlClass));
    const isSymmetric = isEither("SymmetricProperty") || inversesOf(relation).includes(relation);
    // What implies an asymmetric relation, either way round, is asymmetric itself.
    const symmetric = isSymmetric ? true : reachable([relation], linked).some(isAsymmetric) ? false : undefined;
    const transitive = isEither("TransitiveProperty") || undefined;
    const [inverses, implies] = [others(inversesOf(relation)), others(impliedBy(relation))];
    if (symmetric !== undefined || transitive || inverses.length + implies.length > 0) {
      builder.declare(label, { symmetric, transitive, inverses, implies });
    }
    const { label: _, ...standard } = STANDARD_RELATIONS.get(relation.value) ?? {};
    if (Object.keys(standard).length > 0) builder.declare(label, standard);
  }
}
