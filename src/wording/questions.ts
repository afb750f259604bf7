import { pick, type Random } from "../base/random.js";
import { tagsOf } from "../base/words/dictionary.js";
import { PREPOSITIONS } from "../base/words/stop-words.js";
import { baseOfPast, endsInS, isAdverb, pluralOf, singularOf, withoutS } from "../english/inflect.js";
import { labelWords, relationShape } from "../english/relation-shape.js";
import { namesPerson } from "../english/short-name.js";
import type { Fact } from "../graph/fact.js";
import type { Cast } from "./entities/cast.js";
import { type Form, HEAD } from "./forms/form.js";
import { headOf, nounClasses } from "./labels/label-nouns.js";
import type { Relation } from "./vocabulary.js";
import type { Writer } from "./writer.js";

/** A relation's later forms are those that people would not think of when they ask. */
const FORMS_ASKED = 2;
/** The kinds that a question can name, as in "Which languages does he speak?". Not "disease", which symptoms are too. */
const ASKED_BY_KIND = /^(organisation|event|product|vehicle|building|organism|gene|substance|language)$/;

/** Of a place's many types, these are the ones that people ask for. */
const PLACE_SORTS = ["continent", "country", "city"];

/** How a question names what it is about: "Euler", or "the director of Alien". */
interface Subject {
  text: string;
  /** As in "the drug class X". A description cannot stand there. */
  afterNoun?: string;
  plural: boolean;
}

/** What a question asks for. */
interface Wanted {
  isList: boolean;
  /** "who", "which genes" or, failing those, "what". */
  opener: string;
  isPlural: boolean;
}

/** "capital" for "the capital of H is T", which says that there is just one. */
export function soleNounOf({ headFirst, possessed, qualifier = "", middle }: Form): string | undefined {
  return headFirst && /^ (is|was) $/.test(middle[0].slice(qualifier.length)) ? possessed : undefined;
}

/** Whether a question would end on a preposition far from its verb: "What was he on the staff of?". */
function strands(question: string, { headFirst, auxiliary, middle, second }: Form): boolean {
  const last = question.split(" ").at(-1) ?? "";
  if (last === "including") return true;
  const words = middle[0].split(" ").filter((word) => word && word !== auxiliary?.[0] && !isAdverb(word));
  const isPlain = words.length === 2 || second === "apposition" || / [io]n the \S+ of $/.test(middle[0]);
  return headFirst && PREPOSITIONS.has(last) && words.includes(last) && !isPlain;
}

const asQuestion = (text: string) => `${text[0].toUpperCase()}${text.slice(1).replace(/\?$/, "")}?`;

/** "was Euler born in " for "H was born in T". Undefined if the form has no verb to put first. */
function inverted({ auxiliary, middle }: Form, { text, plural }: Subject): string | undefined {
  const [verb, ...rest] = middle[0].trimStart().split(" ");
  if (!auxiliary || isAdverb(verb)) return undefined;
  const base =
    auxiliary[0] === verb
      ? []
      : [verb === "has" || verb === "had" ? "have" : endsInS(verb) ? withoutS(verb) : baseOfPast(verb)];
  return [auxiliary[plural ? 1 : 0], text, ...base, ...rest].join(" ");
}

/** "which genes are expressed in the liver" for "T is expressed in H". A bare "what" would be too vague there. */
function askForSubject(form: Form, subject: Subject, { isList, opener, isPlural }: Wanted): string | undefined {
  const named = form.second === "own" ? subject.text : form.second === "apposition" && subject.afterNoun;
  // "Who is a child of H?" asks for any one of them, so that an incomplete list would answer it.
  const asksForAny = form.needsSingular && (isList || / (an?|one) /.test(form.middle[0]));
  if (!form.auxiliary || !named || opener === "what" || form.first === "a" || asksForAny) return undefined;
  return opener + form.middle[Number(isPlural)] + named;
}

/** Words questions about the facts of one group, from their relations' own questions or else from their forms. */
export class Questions {
  constructor(
    private readonly writer: Writer,
    private readonly relations: readonly Relation[],
    private readonly cast: Cast,
    private readonly random: Random,
  ) {}

  /** Asks for the tails of facts that differ in nothing else. With `hop`, their head is described as that fact's tail. */
  forTails(facts: readonly Fact[], hop?: Fact): string {
    const [fact] = facts;
    const described = hop && this.description(hop);
    const subject = described ? { text: described, plural: false } : this.#named(fact.head);
    const { questions = [], name } = this.relations[fact.relation];
    if (questions.length > 0)
      return pick(this.random, questions)
        .replace(/^What(?= (is|are|was|were) the )/, (what) => (this.#areNamedPeople(facts) ? "Who" : what))
        .replace(HEAD, () => subject.text)
        .replace(/^./, (first) => first.toUpperCase());
    const wanted = this.#wanted(facts);
    const derived = this.#forms(fact).flatMap((form) => {
      const text = form.headFirst ? this.#invert(form, fact, subject, wanted) : askForSubject(form, subject, wanted);
      return text && !form.closesSentence && form.trail[0] === "" ? { text, isStranded: strands(text, form) } : [];
    });
    const natural = derived.filter(({ isStranded }) => !isStranded);
    if (derived.length > 0)
      return asQuestion(pick(this.random, (natural.length > 0 ? natural : derived).slice(0, FORMS_ASKED)).text);
    const label = labelWords(name).join(" ");
    return asQuestion(
      relationShape(name).kind === "attribute"
        ? `what is the ${label} of ${subject.text}`
        : `for ${subject.text}, what is the "${label}"`,
    );
  }

  /** Asks whether a fact holds. */
  whether(fact: Fact): string {
    const tail = this.cast.portrait(fact.tail).phrase;
    for (const form of this.#forms(fact)) {
      const opening = form.headFirst && inverted(form, this.#named(fact.head));
      if (opening)
        return asQuestion(
          (tail.isPeriod ? opening.replace(/ on $/, " in ") : opening) + tail.text[form.second] + form.trail[0],
        );
    }
    const described = this.description(fact);
    // After a name that ends in a number, a value would run on: "the total of Invoice 9 21".
    const valueLast = this.cast.portrait(fact.tail).kind === "value" && !/\d$/.test(described ?? "");
    if (described && !tail.plural)
      return asQuestion(valueLast ? `is ${described} ${tail.text.own}` : `is ${tail.text.own} ${described}`);
    return `Is this true? ${this.writer.plainWording([fact])}`;
  }

  /** Asks which of two heads has the greater value, or the smaller. Undefined if the relation has no noun. */
  which(facts: readonly Fact[], comparative: string): string | undefined {
    const form = this.#forms(facts[0]).find(soleNounOf);
    if (!form) return undefined;
    const [first, second] = facts.map(({ head }) => this.#named(head).text);
    const opener = this.#isPerson(facts[0].head) ? "who" : "which";
    const has = form.qualifier && form.middle[0].endsWith(" was ") ? "had" : "has";
    return asQuestion(`${opener} ${has} the ${comparative} ${form.possessed}${form.qualifier}, ${first} or ${second}`);
  }

  /** "the director of Alien", if the relation has such a noun. */
  description(fact: Fact): string | undefined {
    const form = this.#forms(fact).find(soleNounOf);
    return form && form.lead + this.#named(fact.head).text + form.qualifier;
  }

  #forms(fact: Fact): Form[] {
    const { phrases, head = fact.head } = this.writer.choiceFor(fact, this.cast);
    return phrases.map(({ form }) => (head === fact.head ? form : { ...form, headFirst: !form.headFirst }));
  }

  #named(entity: number): Subject {
    const { text, plural } = this.cast.portrait(entity).phrase;
    return { text: text.own, afterNoun: text.apposition, plural };
  }

  #isPerson(entity: number): boolean {
    return this.cast.portrait(entity).kind === "person";
  }

  /** Whether a column's noun can mean a person, and these cells hold people's names. */
  #areNamedPeople(facts: readonly Fact[]): boolean {
    const { column } = this.relations[facts[0].relation];
    const noun = column && singularOf(headOf(column.words.split(" ")));
    if (!noun || !nounClasses(noun).some((name) => name.includes("person"))) return false;
    return facts.every(({ tail }) => this.#isPerson(tail) || namesPerson(this.cast.portrait(tail).phrase.name));
  }

  /** What an entity is, by its one type if that is a plain noun, and else by the kind that the relation leads to. */
  #sortOf({ relation, tail }: Fact): string | undefined {
    const { types, kind } = this.cast.portrait(tail);
    if (kind === "value") return undefined;
    const place = PLACE_SORTS.find((sort) => types.includes(sort));
    const type = place ?? (types.length === 1 ? labelWords(types[0]).join(" ") : "");
    const noun = /^(?:[a-z]+ )?([a-z]+)$/.exec(type)?.[1];
    if (noun && !endsInS(noun) && tagsOf(pluralOf(noun)).includes("NNS")) return type;
    return ASKED_BY_KIND.exec(this.relations[relation].tail ?? "")?.[0];
  }

  #wanted(facts: readonly Fact[]): Wanted {
    const isList = facts.length > 1;
    // In "she is a chemist", the tail is what she is, and nobody in particular.
    if (this.#forms(facts[0]).some(({ headFirst, second }) => headFirst && second === "a"))
      return { isList, opener: "what", isPlural: false };
    if (facts.every(({ tail }) => this.#isPerson(tail))) return { isList, opener: "who", isPlural: false };
    // A sort that only some of the tails have would ask for those alone.
    const [sort, ...others] = new Set(facts.map((fact) => this.#sortOf(fact)));
    return sort && others.length === 0
      ? { isList, opener: `which ${isList ? pluralOf(sort) : sort}`, isPlural: isList }
      : { isList, opener: "what", isPlural: false };
  }

  /** Turns a form that opens with the head into a question. */
  #invert(form: Form, fact: Fact, subject: Subject, { isList, opener }: Wanted): string | undefined {
    const what = opener === "who" ? "who" : "what";
    if (form.possessed) {
      if (!/^ \S+ $/.test(form.middle[0])) return undefined;
      const isPast = / (was|were|included) /.test(form.middle[0]);
      const isPlural = / (are|were|included?) /.test(form.middle[0]);
      const noun = isList && !isPlural && !form.possessed.includes(" of ") ? pluralOf(form.possessed) : form.possessed;
      const verb = isPlural || noun !== form.possessed ? (isPast ? "were" : "are") : isPast ? "was" : "is";
      return `${what} ${verb} the ${noun} of ${subject.text}`;
    }
    const [, measured] = / an? ([\p{L} -]+) of $/u.exec(form.middle[0]) ?? [];
    if (measured && this.cast.portrait(fact.tail).kind === "value") return `what is the ${measured} of ${subject.text}`;
    const rest = inverted(form, subject)?.trimEnd();
    // "What is Euler?" and "What does it have a dose of?" are no way to ask.
    if (
      !rest ||
      form.middle[0].trim().split(" ").length < (form.second === "a" ? 2 : 1) ||
      /^ (is|was|has|had) $|^ ha[sd] an? /.test(form.middle[0])
    )
      return undefined;
    if (form.second === "apposition") {
      const [, before, noun] = /^(.*) the (.+)$/.exec(rest) ?? [];
      const asked = noun && isList ? pluralOf(noun) : noun;
      if (noun && before.endsWith(" have")) return `${what} ${isList ? "are" : "is"} the ${asked} of ${subject.text}`;
      return noun && `which ${asked} ${before}`;
    }
    // "Which genre does he work in?", not "What does he work in the genre of?".
    const [, opening, sort] = /^(.* [io]n) the (\S+) of$/.exec(rest) ?? [];
    if (sort) return `which ${isList ? pluralOf(sort) : sort} ${opening}`;
    const [, stem, last = ""] = /^(.*) (\S+)$/.exec(rest) ?? [];
    const { kind, isDate } = this.cast.portrait(fact.tail);
    if (isDate && /^(on|in)$/.test(last)) return `when ${stem}`;
    const isPlace =
      [kind, this.relations[fact.relation].tail].includes("place") ||
      /^ (is (located|situated)|lies) in $/.test(form.middle[0]);
    if (kind === "organisation" && last === "at") return `where ${stem}`;
    // "Where is it a country?" is no question, and "Where does it lie?" does not ask for a continent.
    const saysWhere = isPlace && !form.needsSingular && !opener.includes("continent");
    if (saysWhere && /^(in|at|from)$/.test(last)) return `where ${last === "from" ? rest : stem}`;
    if (kind === "value" && !PREPOSITIONS.has(last) && last !== "cost") return undefined;
    return `${form.second === "own" ? opener : what} ${rest}`;
  }
}
