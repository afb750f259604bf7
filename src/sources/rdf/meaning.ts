import { getOrCreate, increment } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { checkIn } from "../../base/progress.js";
import { compareText, counted, formatCount, someOf } from "../../base/text.js";
import { type Source, tidy } from "../../graph/knowledge-graph.js";
import { hasAddress, localName } from "../../graph/local-name.js";
import { valueId } from "../../graph/value-entity.js";
import type { Reading } from "../../tables/reading.js";
import { type Datatype, hintsFor } from "./datatypes.js";
import { declareRelations } from "./declarations.js";
import { linkNodes } from "./link-nodes.js";
import { Names } from "./names.js";
import { OBSOLETE_MARKS, Ontology } from "./ontology.js";
import { isCredit, plumbingReason, REASONS } from "./plumbing.js";
import type { Term, Triple, Triples } from "./triples.js";
import { isBuiltIn, NAMESPACE, OBO, OWL, RDF, SUBCLASS, TYPE } from "./vocabulary.js";
import { wikidataReason } from "./wikidata.js";

const MAX_LITERAL_LENGTH = 60;
const NO_VALUE = /^(|true|false|unknown|none|null|n\/a)$/i;
/** Midnight after a day, or a time zone after a year, a month or a day. */
const AFTER_DATE = /(?<=^\d{4}-\d\d-\d\d)T00:00:00(\.0+)?Z?$|(?<=^\d{4}(-\d\d){0,2})(Z|[+-]\d\d:\d\d)$/;
const TRIPLES_PER_CHECK_IN = 50_000;
const FILLERS = [`${OWL}someValuesFrom`, `${OWL}hasValue`];
const FIRST = `${RDF}first`;

/** An OBO term goes by its CURIE, whichever syntax it came in. */
function idOf({ value }: Term): string {
  return value.startsWith(OBO) && /^[A-Za-z]+_\w+$/.test(value.slice(OBO.length))
    ? value.slice(OBO.length).replace("_", ":")
    : value;
}

/** Turns triples into facts. Each triple either becomes one or is counted under a reason. */
class Interpreter {
  readonly #ontology: Ontology;
  readonly #names: Names;
  readonly #linkNodes: ReturnType<typeof linkNodes>;
  readonly #entityNames = new Map<Term, string>();
  readonly #relations = new Map<Term, { label: string; isNamed: boolean; plumbing?: string }>();
  readonly #used = new Set<Term>();
  readonly #ids = new Map<Term, string>();
  readonly #reasons = new Map<string, number>();
  readonly #datatypes = new Map<string, Set<Datatype | undefined>>();

  constructor(
    private readonly triples: Triples,
    private readonly reading: Reading,
  ) {
    this.#ontology = new Ontology(triples);
    this.#names = new Names(triples, this.#ontology, reading.language ?? "en");
    this.#linkNodes = linkNodes(triples);
  }

  take(predicate: Term, { subject, object, file }: Triple, isRepeat: boolean): void {
    if (file === undefined) return;
    const source = { file };
    const owners = this.#ontology.owners.get(subject);
    const restricted = owners && this.#restricted(subject, predicate, object);
    const links = object.kind === "iri" && predicate.value !== TYPE ? this.#linkNodes.get(subject) : undefined;
    if (isRepeat && (restricted || this.#objection(subject, predicate, object)))
      this.reading.builder.skip(REASONS.repeat, source);
    else if (links) for (const [relation, head] of links) this.#state(head, relation, object, source);
    else if (!restricted) this.#state(subject, predicate, object, source);
    else for (const owner of owners) this.#state(owner, restricted, object, source);
  }

  finish(what: string): void {
    const { builder, language } = this.reading;
    if (this.#used.size === 0) throw this.#noFacts(what);
    for (const warning of [...this.#names.warnings].sort(compareText)) builder.warn(warning);
    const labelOf = (relation: Term) => this.#relation(relation).label;
    declareRelations(this.#used, { triples: this.triples, ontology: this.#ontology, builder }, labelOf);
    for (const [relation, datatypes] of this.#datatypes) builder.hint(relation, hintsFor(datatypes));
    const unnamed = [...this.#used].filter((relation) => !this.#relation(relation).isNamed).map(labelOf);
    if (unnamed.length > 0) {
      builder.warn(
        `No name is given for ${counted(unnamed.length, "relation")}: ${someOf(unnamed.sort(compareText))}. Add the file that labels them, word them in a template pack, or exclude them.`,
      );
    }
    const languages = [...this.#names.languages].sort(compareText);
    if (language && languages.length > 0 && !languages.some((other) => this.#names.suits(other))) {
      builder.warn(`No name is marked as "${language}". The languages of the names are: ${someOf(languages, 12)}.`);
    }
  }

  #noFacts(what: string): InputError {
    const reasons = [...this.#reasons].sort(([a, few], [b, many]) => many - few || compareText(a, b));
    const left = reasons.map(([reason, count]) => `${reason} ${formatCount(count)}`).join(", ");
    const remedy = this.#reasons.has(REASONS.unnamed)
      ? "Add the file that holds the entities' labels."
      : this.#reasons.has(REASONS.literal)
        ? "Let short values in with --literals, or give a file that links entities which have IRIs."
        : "Give a file that links entities which have IRIs.";
    return new InputError(`${what}: no facts between named entities${left && ` (left out: ${left})`}. ${remedy}`);
  }

  /** The relation in which the owners of a class expression stand to this triple's object. */
  #restricted(part: Term, predicate: Term, object: Term): Term | undefined {
    if (object.kind === "blank") return undefined;
    if (predicate.value === FIRST) return this.triples.iri(SUBCLASS);
    const properties = new Set(FILLERS.includes(predicate.value) ? this.triples.objects(part, `${OWL}onProperty`) : []);
    const [property] = properties;
    return properties.size === 1 && property.kind === "iri" ? property : undefined;
  }

  #state(subject: Term, predicate: Term, object: Term, source: Source): void {
    const reason = this.#objection(subject, predicate, object);
    if (reason === REASONS.literal && this.#isFit(object) && this.#areNamed(subject, predicate, object))
      this.reading.builder.unusedLiteral(this.#relation(predicate).label, tidy(object.value));
    if (reason) {
      increment(this.#reasons, reason);
      this.reading.builder.skip(reason, source);
      return;
    }
    const { label } = this.#relation(predicate);
    const tail =
      object.kind === "literal" ? this.#describeValue(object, label, source) : this.#describe(object, source);
    this.#used.add(predicate);
    this.reading.builder.fact(this.#describe(subject, source), label, tail, source);
  }

  #objection(subject: Term, predicate: Term, object: Term): string | undefined {
    const { obsolete, documents, classes } = this.#ontology;
    if (subject.kind !== "iri" || object.kind === "blank" || predicate.value.startsWith("_:")) return REASONS.blank;
    if (obsolete.has(subject) && OBSOLETE_MARKS.includes(predicate.value)) return REASONS.obsolete;
    if (obsolete.has(subject) || obsolete.has(predicate) || obsolete.has(object)) return REASONS.aboutObsolete;
    if (documents.has(subject)) return REASONS.annotation;
    const wikidata = wikidataReason(subject, predicate, object, this.triples);
    if (wikidata) return wikidata;
    if (object.kind === "literal" && this.#names.predicates.has(predicate)) return REASONS.name;
    const { plumbing } = this.#relation(predicate);
    if (plumbing) return plumbing;
    if (this.#ontology.isVocabulary(subject) && isCredit(predicate)) return REASONS.annotation;
    if (predicate.value === SUBCLASS && !classes.has(subject)) return REASONS.axiom;
    if (object.kind === "literal") {
      if (!this.reading.literals) return REASONS.literal;
      if (!this.#isFit(object)) return REASONS.unfitLiteral;
    } else if (isBuiltIn(subject.value) || isBuiltIn(object.value)) return REASONS.axiom;
    return this.#areNamed(subject, predicate, object) ? undefined : REASONS.unnamed;
  }

  #areNamed(subject: Term, predicate: Term, object: Term): boolean {
    const { label } = this.#relation(predicate);
    return label !== "" && this.#name(subject) !== "" && (object.kind === "literal" || this.#name(object) !== "");
  }

  #isFit({ value, language, datatype }: Term): boolean {
    if (datatype === "boolean") return false;
    const text = tidy(value);
    return (
      text.length <= MAX_LITERAL_LENGTH && !NO_VALUE.test(text) && !hasAddress(text) && this.#names.suits(language)
    );
  }

  #relation(predicate: Term) {
    return getOrCreate(this.#relations, predicate, () => {
      const name = this.#names.ofRelation(predicate);
      const code = tidy(localName(predicate.value));
      const label = name ?? (hasAddress(code) ? "" : code);
      return { label, isNamed: name !== undefined, plumbing: plumbingReason(predicate, name, this.#ontology) };
    });
  }

  #name(term: Term): string {
    return getOrCreate(this.#entityNames, term, () => this.#names.of(term) ?? "");
  }

  #types(term: Term): string[] {
    const declared = this.#ontology.typesOf(term).filter(({ kind, value }) => kind === "iri" && !isBuiltIn(value));
    const names = declared.map((type) => this.#name(type)).filter(Boolean);
    if (names.length > 0) return names;
    // An unnamed type still tells which entities are alike.
    const codes = declared.map(({ value }) => localName(value));
    const namespaces = this.triples.objects(term, NAMESPACE).map(({ value }) => value.replaceAll("_", " "));
    const others = [...codes, ...namespaces].filter((type) => type !== "" && !hasAddress(type));
    if (others.length > 0) return others;
    return this.#ontology.properties.has(term) ? ["property"] : this.#ontology.classes.has(term) ? ["class"] : [];
  }

  /** What the user's node table says about an entity prevails. */
  #describe(term: Term, source: Source): string {
    return getOrCreate(this.#ids, term, () => {
      const { builder } = this.reading;
      const [id, name] = [idOf(term), this.#name(term)];
      if (!builder.isDescribed(id)) {
        builder.describe({ id, name, types: this.#types(term), aliases: this.#names.aliases(term, name) }, source);
      }
      return id;
    });
  }

  /** A value belongs to its relation, so that a height is replaced only by another height. */
  #describeValue({ value, datatype }: Term, relation: string, source: Source): string {
    const name = tidy(value).replace(AFTER_DATE, "");
    const id = valueId(relation, name);
    getOrCreate(this.#datatypes, relation, () => new Set<Datatype | undefined>()).add(datatype);
    const { builder } = this.reading;
    if (!builder.isDescribed(id))
      builder.describe({ id, name, types: [`${relation} value`], article: "none", plural: false }, source);
    return id;
  }
}

const compareTriples = (first: Triple, second: Triple) =>
  first.subject.index - second.subject.index || first.object.index - second.object.index;

export async function addMeaning(triples: Triples, what: string, reading: Reading): Promise<void> {
  const interpreter = new Interpreter(triples, reading);
  let done = 0;
  for (const [predicate, rows] of triples.byPredicate) {
    const sorted = rows.filter(({ file }) => file !== undefined).sort(compareTriples);
    for (const [position, triple] of sorted.entries()) {
      // Texts that were not kept cannot be compared.
      const isRepeat = position > 0 && triple.object.value !== "" && compareTriples(sorted[position - 1], triple) === 0;
      interpreter.take(predicate, triple, isRepeat);
      if (++done % TRIPLES_PER_CHECK_IN === 0)
        await checkIn(reading, { stage: "Finding facts", done, total: triples.size });
    }
  }
  interpreter.finish(what);
}
