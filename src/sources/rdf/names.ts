import { getOrCreate } from "../../base/collections.js";
import { compareText, foldLabel, wordSet, words } from "../../base/text.js";
import { tidy } from "../../graph/knowledge-graph.js";
import { hasAddress, isOpaque, localName, propertyKey, readable, relationWords } from "../../graph/local-name.js";
import { falseNames, noNameWarning } from "../../tables/nodes/name-check.js";
import type { Ontology } from "./ontology.js";
import type { Term, Triples } from "./triples.js";
import {
  COMMENTED_NAME,
  LABEL,
  OBO,
  OBO_RELATION_NAMES,
  SKOS_XL,
  STANDARD_RELATIONS,
  SYNONYM_PREDICATES,
  WIKIDATA,
  WIKIDATA_DIRECT,
} from "./vocabulary.js";
import { isSitelink } from "./wikidata.js";

/** The folded local names of the properties that give names, the best first. */
const NAME_PROPERTIES = [
  "preflabel preferredlabel preferredname preferredterm prefname",
  "label",
  "name fullname displayname fn formattedname",
  "officialname commonname legalname scientificname canonicalname englishname",
  "givenname firstname",
  "title headline",
  "symbol shortname",
].map(wordSet);
const [PLAIN_LABEL, PLAIN_NAME, GIVEN_NAME] = [1, 2, 4];
const OTHER_NAME = NAME_PROPERTIES.length;
const FAMILY_NAME = /^(familyname|lastname|surname)$/;
/** These say "Dr" or "Director". */
const HONORIFIC = /(foaf\/0\.1\/|vcard\/ns#)title$/;

/** How well a text's language fits, the best first. */
const [ASKED, DIALECT, UNTAGGED, ENGLISH, FOREIGN] = [0, 1, 2, 3, 4];

interface Label {
  text: string;
  language: string;
  fit: number;
  rank: number;
}

const primary = (language: string) => language.split("-")[0];
const compareLabels = (first: Label, second: Label) =>
  first.fit - second.fit ||
  first.rank - second.rank ||
  compareText(first.language, second.language) ||
  first.text.length - second.text.length ||
  compareText(first.text, second.text);

function keepBest(labels: Map<Term, Label>, subject: Term, label: Label): void {
  const best = labels.get(subject);
  if (!best || compareLabels(label, best) < 0) labels.set(subject, label);
}

/** Chooses what things and relations are called. No choice depends on the order of the triples. */
export class Names {
  /** The properties that give names. */
  readonly predicates = new Set<Term>();
  /** The languages that names come in. */
  readonly languages = new Set<string>();
  readonly warnings = new Set<string>();
  readonly #labels = new Map<Term, Label>();
  readonly #fits = new Map<string, number>();
  readonly #language: string;

  constructor(
    private readonly triples: Triples,
    private readonly ontology: Ontology,
    language: string,
  ) {
    this.#language = language.toLowerCase().replace("_", "-");
    const families = [...triples.byPredicate.keys()].filter(({ value }) => FAMILY_NAME.test(propertyKey(value)));
    for (const predicate of families) this.predicates.add(predicate);
    const offers = [...triples.byPredicate.keys()].flatMap((predicate) => {
      const rank = this.#rank(predicate);
      return rank === undefined ? [] : [{ predicate, rank, labels: this.#labelsBy(predicate, rank, families) }];
    });
    const plainNames = offers.filter(({ rank }) => rank === PLAIN_NAME).map(({ labels }) => labels);
    for (const { predicate, rank, labels } of offers) {
      const judged = [...labels].filter(([subject]) => subject.kind === "iri" && !isSitelink(subject, triples));
      const refuse = (reason: string) => this.warnings.add(noNameWarning(localName(predicate.value), reason));
      if (rank === PLAIN_LABEL && this.#labelsSomethingElse(predicate, judged, plainNames)) {
        refuse("it disagrees with the entities' other names");
        continue;
      }
      const items = judged.map(([subject, { text }]) => ({ subject, text, type: this.#typeKey(subject) }));
      for (const [{ subject }, reason] of falseNames(items)) {
        labels.delete(subject);
        refuse(reason);
      }
      this.predicates.add(predicate);
      for (const [subject, label] of labels) keepBest(this.#labels, subject, label);
    }
  }

  /** Whether a text is in the language asked for, or in none. */
  suits(language: string): boolean {
    return this.#fit(language) <= UNTAGGED;
  }

  /** A thing's name, unless it has only an opaque IRI. */
  of(term: Term): string | undefined {
    const label = this.#labels.get(term);
    const local = localName(term.value);
    if (isOpaque(local)) return label && !/^(Q\d+|[A-Za-z]+[:_]\d{4,})$/.test(label.text) ? label.text : undefined;
    if (this.ontology.properties.has(term)) return this.ofRelation(term);
    // The local names of an ontology are more likely to be understood than its translations.
    if (!label || label.fit === FOREIGN) return readable(local) || label?.text;
    const isIdentifier = this.ontology.isVocabulary(term) && !label.text.includes(" ");
    return isIdentifier && /\p{Lu}|_/u.test(label.text) ? readable(label.text) : label.text;
  }

  /** A relation's name, unless it has only an opaque IRI. */
  ofRelation(term: Term): string | undefined {
    const standard = STANDARD_RELATIONS.get(term.value);
    if (standard) return standard.label;
    const label =
      this.#labels.get(term) ?? this.#labels.get(this.triples.iri(term.value.replace(WIKIDATA_DIRECT, WIKIDATA)));
    const local = localName(term.value);
    if (label && (label.fit < FOREIGN || isOpaque(local))) return relationWords(label.text) || undefined;
    return OBO_RELATION_NAMES.get(term.value) ?? (isOpaque(local) ? undefined : relationWords(local));
  }

  aliases(term: Term, name: string): string[] {
    const own = this.#labels.get(term);
    return SYNONYM_PREDICATES.flatMap((predicate) => this.triples.objects(term, predicate))
      .flatMap((object) => this.#texts(object, 0))
      .filter(({ fit, language }) => fit <= UNTAGGED || (own?.text === name && language === own.language))
      .map(({ text }) => text)
      .filter((text) => text.toLowerCase() !== name.toLowerCase());
  }

  #typeKey(subject: Term): string {
    return [...new Set(this.ontology.typesOf(subject).map(({ index }) => index))].sort((a, b) => a - b).join();
  }

  /** The best text that a property gives each of its subjects. */
  #labelsBy(predicate: Term, rank: number, families: readonly Term[]): Map<Term, Label> {
    const labels = new Map<Term, Label>();
    for (const { subject, object } of this.triples.with(predicate.value)) {
      for (const label of this.#texts(object, rank)) {
        if (rank === GIVEN_NAME) this.#addFamilyName(label, subject, families);
        keepBest(labels, subject, label);
        if (label.language) this.languages.add(label.language);
      }
    }
    return labels;
  }

  /** Whether a graph's own `label` is like an album's record label: its texts share no word with the things' names. */
  #labelsSomethingElse(predicate: Term, labels: [Term, Label][], names: Map<Term, Label>[]): boolean {
    if ([predicate, ...this.ontology.superProperties(predicate)].some(({ value }) => value === LABEL)) return false;
    // An IRI may well differ from a true label, so it counts only against one that repeats or also links to things.
    const isSuspect =
      new Set(labels.map(([, { text }]) => text)).size < labels.length ||
      this.triples.with(predicate.value).some(({ object }) => object.kind === "iri");
    const agreements = labels.flatMap(([subject, { text }]) => {
      const local = localName(subject.value);
      const others = names.flatMap((named) => named.get(subject)?.text ?? []);
      if (isSuspect && !isOpaque(local)) others.push(readable(local));
      const known = new Set(others.flatMap((other) => words(other.toLowerCase())));
      return others.length > 0 ? [words(text.toLowerCase()).some((word) => known.has(word))] : [];
    });
    return 2 * agreements.filter(Boolean).length < agreements.length;
  }

  #rank(predicate: Term): number | undefined {
    const iri = predicate.value;
    if (iri === COMMENTED_NAME) return OTHER_NAME + 1;
    if (HONORIFIC.test(iri) || SYNONYM_PREDICATES.includes(iri)) return undefined;
    const keys = [propertyKey(iri), ...this.triples.objects(predicate, LABEL).map(({ value }) => foldLabel(value))];
    const rank = NAME_PROPERTIES.findIndex((names) => keys.some((key) => names.has(key)));
    if (rank >= 0) return rank;
    if (/synonym|alt|hidden|abbrev/.test(keys.join())) return undefined;
    const isKindOfName = this.ontology
      .superProperties(predicate)
      .some(({ value }) => /^(label|name|preflabel)$/.test(propertyKey(value)));
    return isKindOfName || iri === `${OBO}IAO_0000111` || this.#namesItsClass(predicate) ? OTHER_NAME : undefined;
  }

  /** Whether it is like `drugName` on a Drug, and not like `manufacturerName`. */
  #namesItsClass(predicate: Term): boolean {
    const owner = /^(.+)(name|label|title)$/.exec(propertyKey(predicate.value))?.[1];
    const isOwner = ({ value }: Term) => foldLabel(localName(value)) === owner;
    return (
      owner !== undefined &&
      this.triples.with(predicate.value).some(({ subject }) => this.ontology.typesOf(subject).some(isOwner))
    );
  }

  #addFamilyName(label: Label, subject: Term, families: readonly Term[]): void {
    const parts = families.flatMap(({ value }) => this.triples.objects(subject, value));
    const [family] = parts.flatMap((part) => this.#texts(part, 0)).sort(compareLabels);
    if (family) label.text += ` ${family.text}`;
  }

  /** A literal, or the forms of a SKOS-XL label. */
  #texts(object: Term, rank: number): Label[] {
    const forms = object.kind === "literal" ? [object] : this.triples.objects(object, `${SKOS_XL}literalForm`);
    return forms
      .map(({ value, language }) => ({ text: tidy(value), language, fit: this.#fit(language), rank }))
      .filter(({ text }) => text !== "" && !hasAddress(text));
  }

  #fit(language: string): number {
    return getOrCreate(this.#fits, language, () => {
      if (language === this.#language) return ASKED;
      if (primary(language) === primary(this.#language)) return DIALECT;
      if (/^(|mul|und)$/.test(language)) return UNTAGGED;
      return primary(language) === "en" ? ENGLISH : FOREIGN;
    });
  }
}
