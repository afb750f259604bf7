import { capitalised } from "../../english/inflect.js";
import type { NounPhrase } from "../../english/noun-phrase.js";
import { type Language, listIn } from "../forms/language.js";
import type { Clause, Writing } from "../plan/clauses.js";
import type { Dependent, Sentence } from "../plan/sentences.js";
import { joinedNames, joinedPredicates, withoutVerb } from "./joining.js";
import { Mentions } from "./mentions.js";

const POSSESSIVE = { it: "its", he: "his", she: "her", they: "their" };

/** A clause's words up to its verb, and what the verb agrees with. */
interface Opening {
  text: string;
  /** The same at the start of a sentence. */
  capital: string;
  plural: boolean;
  isPronoun?: boolean;
}

const ownWords = (text: string, plural = false): Opening => ({
  text,
  capital: text[0].toUpperCase() + text.slice(1),
  plural,
});

/** Whether a name reads well before "'s". */
export const canOwn = ({ text, listable }: NounPhrase) =>
  listable && !/['’]|[^\p{L}\d]$/u.test(text.own) && text.own.length < 36;

function withAlso(predicate: string): string {
  return predicate.replace(/^( (?:is|was|are|were|can|ha(?:s|ve)(?= been)))? /, "$1 also ");
}

/** Puts planned sentences into words. */
export class Paragraph {
  readonly #mentions: Mentions;
  /** The clauses so far, but for denials. */
  readonly #told: Clause[] = [];

  constructor(
    private readonly writing: Writing,
    private readonly language: Language,
    private readonly isDated: (clause: Clause) => boolean,
  ) {
    this.#mentions = new Mentions(writing);
  }

  /** `padding` goes before the first word. */
  write(sentences: readonly Sentence[], padding = ""): string {
    const { stop, space } = this.language;
    const texts: string[] = [];
    for (const sentence of sentences) {
      const opening = this.#opening(sentence.predicates[0], !sentence.aside);
      const lead = sentence.mayJoin && opening.isPronoun ? `${texts.pop()}, and ` : texts.length === 0 ? padding : "";
      texts.push(this.#sentence(sentence, opening, lead));
    }
    return texts.map((text) => (text.endsWith(stop) ? text : text + stop)).join(space);
  }

  #sentence({ aside, predicates, relatives, closing }: Sentence, opening: Opening, padding: string): string {
    const [main] = predicates;
    let text = aside ? this.#withAside(opening, aside, padding) : padding ? padding + opening.text : opening.capital;
    text += this.#predicates(predicates, opening.plural);
    for (const relative of relatives) text += `, ${this.#dependent(relative)}`;
    const [subject] = main.firsts;
    // After a clause about something else, "it" would be that thing.
    if (relatives.length > 0 && this.writing.cast.portrait(subject).kind !== "person")
      this.#mentions.setSubject(undefined);
    if (closing.length > 0) text += closing[0].isEcho ? this.#echo(closing[0]) : this.#further(closing, main);
    this.#mentions.endSentence();
    return text;
  }

  #withAside(subject: Opening, aside: Dependent, padding: string): string {
    const words = this.#dependent(aside);
    const isFronted = aside.as === "appositive" && aside.clause.form.complement === "participle" && !padding;
    if (isFronted) return `${capitalised(words)}, ${subject.text}`;
    return `${padding ? padding + subject.text : subject.capital}, ${words},`;
  }

  #opening({ fact, form, firsts, seconds }: Clause, mayBePronoun: boolean): Opening {
    const { cast, voice, random } = this.writing;
    const isSubject = firsts.length === 1 && (form.opensWithSubject || form.possessed !== undefined);
    const pronoun =
      isSubject && mayBePronoun ? this.#mentions.pronoun(firsts[0], fact, !form.opensWithSubject) : undefined;
    this.#mentions.setSubject(isSubject ? firsts[0] : undefined);
    if (pronoun) {
      const text = form.possessed ? `${POSSESSIVE[pronoun]} ${form.possessed}` : pronoun;
      return { ...ownWords(text, pronoun === "they"), isPronoun: true };
    }
    const names = firsts.map((entity) => this.#mentions.name(entity, form.first, isSubject));
    const plural = names.length > 1 || names[0].plural;
    const isValue = cast.portrait(firsts[0]).kind === "value";
    // "The Academy of Sciences's" is hard to say.
    const isAwkward = names[0].name.endsWith("s") && !names[0].plural && cast.portrait(firsts[0]).kind !== "person";
    const owns = form.possessed && !isValue && !isAwkward && canOwn(names[0]) && random() < voice.possessives;
    const after = owns ? `${names[0].plural && names[0].name.endsWith("s") ? "'" : "'s"} ${form.possessed}` : "";
    const listed = (first: string) =>
      listIn(this.language, [first, ...names.slice(1).map(({ text }) => text[form.first])]) + after;
    // After "Italy's capital is Rome", "it" could be the capital. Nothing more is ever said of a figure.
    const isFigure =
      /^\P{L}*\d/u.test(cast.portrait(seconds[0]).phrase.name) && cast.portrait(seconds[0]).kind === "value";
    if (form.possessed && isSubject && !isFigure && (!owns || form.qualifier || /^ (is|was) /.test(form.middle[0])))
      this.#mentions.setSubject(firsts[0], true);
    if (form.lead !== "" && !owns) return ownWords(form.lead + listed(names[0].text[form.first]), plural);
    return { text: listed(names[0].text[form.first]), capital: listed(names[0].capital[form.first]), plural };
  }

  #predicates(clauses: readonly Clause[], plural: boolean): string {
    const repeat = clauses.filter((clause) => this.#isRepeat(clause)).at(0);
    const parts = clauses.map((clause) => {
      const predicate = this.#predicate(clause, plural);
      return clause === repeat ? withAlso(predicate) : predicate;
    });
    return joinedPredicates(parts, clauses, this.language);
  }

  /** Whether the same has been said of the subject with another name, which calls for "also". */
  #isRepeat(clause: Clause): boolean {
    const { fact, form, firsts } = clause;
    if (fact.negated) return false;
    const isOfHead = (told: Clause) => this.writing.choiceFor(told.fact).head === firsts[0];
    const isTold = this.#told.some(
      (told) =>
        told.fact.relation === fact.relation && `${told.firsts}` === `${firsts}` && isOfHead(told) === isOfHead(clause),
    );
    this.#told.push(clause);
    return isTold && form.auxiliary !== undefined && !/ (born|died|buried|also) /.test(form.marked);
  }

  #predicate(clause: Clause, plural: boolean): string {
    const { form, seconds } = clause;
    const names = seconds.map((entity) => this.#mentions.name(entity, form.second));
    const middle = form.middle[plural ? 1 : 0];
    const isPeriod = names[0].isPeriod && this.isDated(clause);
    const trail = form.trail[(form.trailFollowsSecond ? names[0].plural : plural) ? 1 : 0];
    return (
      (isPeriod ? middle.replace(/ on $/, " in ") : middle) + joinedNames(names, form.second, this.language) + trail
    );
  }

  #dependent({ clause, as }: Dependent): string {
    const { cast } = this.writing;
    const [entity] = clause.firsts;
    this.#isRepeat(clause);
    const predicate = this.#predicate(clause, cast.portrait(entity).phrase.plural);
    if (as === "appositive") return withoutVerb(predicate);
    return (clause.form.possessed ? `whose ${clause.form.possessed}` : cast.relativePronoun(entity)) + predicate;
  }

  #echo({ form, firsts }: Clause): string {
    const names = firsts.map((entity) => this.#mentions.name(entity, form.first));
    this.#mentions.setSubject(undefined);
    const verb = form.auxiliary?.[names.length > 1 || names[0].plural ? 1 : 0];
    return `, as ${verb} ${listIn(
      this.language,
      names.map(({ text }) => text[form.first]),
    )}`;
  }

  /** Clauses like "its capital is Rome". They were planned only where the pronoun is clear. */
  #further(clauses: readonly Clause[], main: Clause): string {
    const texts = clauses.map((clause) => {
      const pronoun = this.#mentions.continuing(clause.firsts[0], clause.fact);
      return `${POSSESSIVE[pronoun]} ${clause.form.possessed}${this.#predicates([clause], false)}`;
    });
    const isEven = main.form.possessed && [main, ...clauses].every(({ seconds }) => seconds.length === 1);
    const last = `${isEven ? "" : ","} and ${texts.pop()}`;
    return texts.map((text) => `, ${text}`).join("") + last;
  }
}
