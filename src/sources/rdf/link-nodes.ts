import { getOrCreate } from "../../base/collections.js";
import { wordSet } from "../../base/text.js";
import { propertyKey } from "../../graph/local-name.js";
import type { Term, Triples } from "./triples.js";
import { isBuiltIn, TYPE } from "./vocabulary.js";

/** Properties that say no more than "the other end". */
const POINTERS = wordSet("target object value to");

type Link = [predicate: Term, other: Term];

/**
 * Blank nodes that only carry a link, as in `:Ada :taught [ :target :Bo ]` or schema.org's roles, which repeat the
 * property. Gives, for each, the predicates and subjects that lead to it. In `:Ada :knows [ :livesIn :Rome ]` the
 * blank node is somebody, and Ada does not know Rome.
 */
export function linkNodes(triples: Triples): Map<Term, Link[]> {
  const [incoming, outgoing] = [new Map<Term, Link[]>(), new Map<Term, Link[]>()];
  for (const [predicate, rows] of triples.byPredicate) {
    if (predicate.value === TYPE) continue;
    for (const { subject, object } of rows) {
      if (subject.kind === "blank") getOrCreate(outgoing, subject, (): Link[] => []).push([predicate, object]);
      else if (object.kind === "blank" && !isBuiltIn(predicate.value))
        getOrCreate(incoming, object, (): Link[] => []).push([predicate, subject]);
    }
  }
  const carries = ([node, sources]: [Term, Link[]]) =>
    (outgoing.get(node) ?? []).every(([inner, { kind, datatype }]) => {
      const key = propertyKey(inner.value);
      // A truth value may deny the link.
      if (kind === "literal") return datatype !== "boolean" && !key.includes("negat");
      return kind === "iri" && (POINTERS.has(key) || sources.every(([outer]) => propertyKey(outer.value) === key));
    });
  return new Map([...incoming].filter(carries));
}
