import { InputError, place } from "../base/errors.js";
import { readLines } from "../base/files/text-file.js";
import type { Reading } from "../tables/reading.js";
import { literal, named, type ParsedTerm, type TripleSink } from "./rdf/triples.js";
import {
  COMMENTED_NAME,
  DEPRECATED,
  EXACT_SYNONYM,
  LABEL,
  NAMESPACE,
  OBO,
  OBO_IN_OWL,
  OWL,
  RDFS,
  SUBCLASS,
  SUBPROPERTY,
  TYPE,
} from "./rdf/vocabulary.js";

const STANZA_TYPES = new Map(Object.entries({ Term: "Class", Typedef: "ObjectProperty", Instance: "NamedIndividual" }));

const PROPERTY_TRAITS = new Map(
  Object.entries({
    is_symmetric: "SymmetricProperty",
    is_asymmetric: "AsymmetricProperty",
    // A fact never joins an entity to itself, and then the two are the same.
    is_anti_symmetric: "AsymmetricProperty",
    is_transitive: "TransitiveProperty",
  }),
);

const LOGICAL_TAGS = /^(disjoint_|union_of|domain|range|holds_over|transitive_over|equivalent_to_chain)/;
/** With one of these, a line says "none", "only" or "in some cases". */
const WEAKENING = /\b(gci_relation|all_only\s*=\s*"?true|(min_?)?cardinality\s*=\s*"?0|max_?cardinality)/i;
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", W: " " }));

/** A line `tag: value {qualifiers} ! comment`. The value still has its escapes. */
interface Clause {
  line: number;
  tag: string;
  value: string;
  qualifiers: string;
  comment: string;
}

interface Stanza {
  kind: string;
  line: number;
  clauses: Clause[];
}

const unescaped = (text: string) => text.replace(/\\(.)/gsu, (_, letter: string) => ESCAPES.get(letter) ?? letter);

function clauseOf(text: string, line: number): Clause | undefined {
  const [head, tag] = /^([\w.-]+)\s*:/.exec(text) ?? [];
  if (!head) return undefined;
  const rest = text.slice(head.length);
  // With escapes and quoted text masked, the marks that remain are syntax.
  const mask = (part: string) => "x".repeat(part.length);
  const masked = rest.replace(/\\./gs, mask).replace(/"[^"]*"/g, mask);
  const bang = masked.search(tag === "name" ? /\s!(\s|$)/ : /\s?!/);
  const body = (bang < 0 ? masked : masked.slice(0, bang)).trimEnd();
  const brace = body.lastIndexOf("{");
  // Chemical names have braces too, but no "=" within them.
  const end = brace >= 0 && body.endsWith("}") && body.includes("=", brace) ? brace : body.length;
  const comment = bang < 0 ? "" : rest.slice(bang).replace(/^\s?!/, "").trim();
  return { line, tag, value: rest.slice(0, end).trim(), qualifiers: rest.slice(end, body.length), comment };
}

function termOf(id: string): ParsedTerm {
  const plain = unescaped(id);
  if (/^https?:\/\//.test(plain)) return named(plain);
  if (plain.startsWith("owl:")) return named(OWL + plain.slice(4));
  return named(OBO + plain.replace(":", "_").replace(/[%/#?]/g, encodeURIComponent));
}

/** Says what a clause says, as OWL would. A relationship is stated directly, not as a restriction. */
function translate(kind: string, clause: Clause, refuse: (wanted: string) => never): [string, ParsedTerm] {
  const { tag, value, qualifiers } = clause;
  const ids = value.split(/\s+/, 3).filter(Boolean);
  const target = () => (ids.length === 1 ? termOf(ids[0]) : refuse("one id"));
  const quoted = () => {
    const end = value.replace(/\\./gs, "xx").indexOf('"', 1);
    if (!value.startsWith('"') || end < 0) refuse("a text in quotes");
    return { text: literal(unescaped(value.slice(1, end))), after: value.slice(end + 1) };
  };
  const trait = PROPERTY_TRAITS.get(tag);
  if (trait && value === "true") return [TYPE, named(OWL + trait)];
  if (LOGICAL_TAGS.test(tag) || WEAKENING.test(qualifiers)) return [`${OWL}axiom`, literal("")];
  switch (tag) {
    case "name":
      return [LABEL, literal(unescaped(value))];
    case "namespace":
      return [NAMESPACE, literal(unescaped(value))];
    case "is_obsolete":
      return [DEPRECATED, literal(value)];
    case "is_a":
      return [kind === "Typedef" ? SUBPROPERTY : SUBCLASS, target()];
    case "instance_of":
      return [TYPE, target()];
    case "inverse_of":
      return [`${OWL}inverseOf`, target()];
    case "equivalent_to":
      return [OWL + (kind === "Typedef" ? "equivalentProperty" : "equivalentClass"), target()];
    case "exact_synonym":
      return [EXACT_SYNONYM, quoted().text];
    case "synonym": {
      const { text, after } = quoted();
      return [/^\s*EXACT\b/.test(after) ? EXACT_SYNONYM : `${OBO_IN_OWL}hasRelatedSynonym`, text];
    }
    case "xref":
    case "xref_analog":
    case "alt_id":
      return [`${OBO_IN_OWL}hasDbXref`, literal("")];
    case "intersection_of":
    case "relationship":
      if (kind === "Typedef") break;
      if (tag === "intersection_of" && ids.length === 1) return [SUBCLASS, target()];
      return ids.length >= 2 ? [termOf(ids[0]).value, termOf(ids[1])] : refuse("a relation and an id");
    case "property_value": {
      if (kind !== "Instance" || ids.length < 2) break;
      const text = /^\S+\s+"([^"]*)"/.exec(value)?.[1];
      return [termOf(ids[0]).value, text === undefined ? termOf(ids[1]) : literal(unescaped(text))];
    }
  }
  return [`${RDFS}comment`, literal("")];
}

/** Adds one triple for each line of a stanza. */
function addStanza({ kind, line, clauses }: Stanza, defaultNamespace: string | undefined, sink: TripleSink): void {
  const type = STANZA_TYPES.get(kind);
  if (!type) {
    for (const _ of clauses) sink.add(named(sink.base), `${RDFS}comment`, literal(""));
    return;
  }
  const [id, second] = clauses.filter(({ tag }) => tag === "id");
  if (!id?.value)
    throw new InputError(`${place(sink.file, line)}: this [${kind}] has no id. Add a line such as "id: GO:0000001".`);
  if (second)
    throw new InputError(`${place(sink.file, second.line)}: a second id. Is a [${kind}] line missing above it?`);
  const subject = termOf(id.value);
  const isMetadata = clauses.some(({ tag, value }) => tag === "is_metadata_tag" && value === "true");
  sink.add(subject, TYPE, named(OWL + (isMetadata ? "AnnotationProperty" : type)));
  if (defaultNamespace && !clauses.some(({ tag }) => tag === "namespace"))
    sink.imply(subject, NAMESPACE, literal(defaultNamespace));
  for (const clause of clauses) {
    if (clause === id) continue;
    const [predicate, object] = translate(kind, clause, (wanted) => {
      throw new InputError(`${place(sink.file, clause.line)}: "${clause.tag}" needs ${wanted}. Mend the line.`);
    });
    sink.add(subject, predicate, object);
    // After a relationship, the comment may hold the relation's name too.
    if (predicate === SUBCLASS && clause.comment) sink.imply(object, COMMENTED_NAME, literal(clause.comment));
  }
}

/** Reads OBO 1.2 and 1.4. */
export async function readObo(sink: TripleSink, reading: Reading): Promise<void> {
  let stanza: Stanza | undefined;
  let defaultNamespace: string | undefined;
  for await (const lines of readLines(sink.file, reading)) {
    for (const { line, text: raw } of lines) {
      const text = raw.trim();
      if (text === "" || text.startsWith("!")) continue;
      const kind = /^\[(\w+)\]\s*(!|$)/.exec(text)?.[1];
      if (kind) {
        if (stanza) addStanza(stanza, defaultNamespace, sink);
        stanza = { kind, line, clauses: [] };
        continue;
      }
      const clause = clauseOf(text, line);
      if (!clause) {
        throw new InputError(
          `${place(sink.file, line)}: this is not valid OBO: "${text.slice(0, 40)}" is neither "tag: value" nor a heading such as [Term]. Mend the line.`,
        );
      }
      if (stanza) stanza.clauses.push(clause);
      else if (clause.tag === "default-namespace") defaultNamespace = unescaped(clause.value);
    }
    await sink.checkIn();
  }
  if (stanza) addStanza(stanza, defaultNamespace, sink);
}
