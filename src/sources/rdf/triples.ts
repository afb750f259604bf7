import { getOrCreate } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { formatCount } from "../../base/text.js";
import { type Datatype, datatypeOf } from "./datatypes.js";

/** A Map holds no more than 2 ** 24 entries. */
const MAX_TERMS = 16_000_000;
const MAX_KEPT_TEXT = 2000;

/** Equal terms are one object. A literal too long to be a name has lost its text. */
export interface Term {
  index: number;
  kind: "iri" | "blank" | "literal";
  value: string;
  language: string;
  datatype?: Datatype;
}

export interface Triple {
  subject: Term;
  object: Term;
  /** Absent if the triple is only implied by its file, and so is not counted. */
  file?: string;
}

/** A term as parsers give it. */
export interface ParsedTerm {
  termType: string;
  value: string;
  language?: string;
  datatype?: { value: string };
}

export const named = (value: string): ParsedTerm => ({ termType: "NamedNode", value });
export const literal = (value: string, language = ""): ParsedTerm => ({ termType: "Literal", value, language });

/** Where a syntax puts the triples of one file. */
export interface TripleSink {
  file: string;
  /** What relative IRIs are resolved against. */
  base: string;
  add(subject: ParsedTerm, predicate: string, object: ParsedTerm): void;
  imply(subject: ParsedTerm, predicate: string, object: ParsedTerm): void;
  /** Reports progress, and throws if the reading was stopped. */
  checkIn(): Promise<void>;
}

/** A slice of a string keeps the whole piece of the file in memory. A copy does not. */
const copied = (text: string) => ` ${text}`.slice(1);

/** All the triples of a reading. They are held, since a name may come long after the facts that use it. */
export class Triples {
  readonly byPredicate = new Map<Term, Triple[]>();
  readonly #terms = new Map<string, Term>();
  readonly #indexes = new Map<string, Map<Term, Term[]>>();
  size = 0;

  /** Blank nodes of different scopes are different, whatever their labels. */
  add(subject: ParsedTerm, predicate: string, object: ParsedTerm, scope: number, file?: string): void {
    const triple = { subject: this.#intern(subject, scope), object: this.#intern(object, scope), file };
    getOrCreate(this.byPredicate, this.iri(predicate), (): Triple[] => []).push(triple);
    this.size++;
  }

  iri(value: string): Term {
    return this.#term("<", "iri", value, "");
  }

  with(predicate: string): readonly Triple[] {
    return this.byPredicate.get(this.iri(predicate)) ?? [];
  }

  /** Only for use once all triples are added. */
  objects(subject: Term, predicate: string): readonly Term[] {
    const index = getOrCreate(this.#indexes, predicate, () => {
      const objects = new Map<Term, Term[]>();
      for (const triple of this.with(predicate))
        getOrCreate(objects, triple.subject, (): Term[] => []).push(triple.object);
      return objects;
    });
    return index.get(subject) ?? [];
  }

  #intern({ termType, value, language = "", datatype: iri }: ParsedTerm, scope: number): Term {
    if (termType === "NamedNode") return this.iri(value);
    if (termType !== "Literal") return this.#term(`_${scope} `, "blank", value, "");
    const tag = language.toLowerCase();
    const datatype = datatypeOf(iri?.value);
    const mark = datatype ? `^${datatype} ` : `@${tag} `;
    return this.#term(mark, "literal", value.length > MAX_KEPT_TEXT ? "" : value, tag, datatype);
  }

  #term(mark: string, kind: Term["kind"], value: string, language: string, datatype?: Datatype): Term {
    const known = this.#terms.get(mark + value);
    if (known) return known;
    if (this.#terms.size >= MAX_TERMS) {
      throw new InputError(`The graph has more than ${formatCount(MAX_TERMS)} distinct terms. Give a part of it.`);
    }
    const key = copied(mark + value);
    const term = { index: this.#terms.size, kind, value: key.slice(mark.length), language: copied(language), datatype };
    this.#terms.set(key, term);
    return term;
  }
}
