import { getOrCreate } from "../../base/collections.js";
import { pick } from "../../base/random.js";
import type { Determiner, NounPhrase } from "../../english/noun-phrase.js";
import type { Fact } from "../../graph/fact.js";
import type { Pronoun } from "../entities/cast.js";
import type { Writing } from "../plan/clauses.js";

/** Chooses what to call an entity each time that a statement mentions it. */
export class Mentions {
  /** The name that each entity was introduced by. */
  readonly #names = new Map<number, NounPhrase>();
  /** The entities of the sentence before and of this one. */
  #before: number[] = [];
  #here: number[] = [];
  /** A pronoun only ever stands for the latest subject. */
  #subject?: number;
  /** It stood in a phrase like "Italy's capital", which "its" can take up, but hardly "it". */
  #isBuried = false;
  #pronounsInARow = 0;
  readonly #format: number | undefined;

  constructor(private readonly writing: Writing) {
    this.#format = writing.random() < writing.voice.otherFormats ? writing.random() : undefined;
    if (writing.after) this.#goOnFrom(writing.after);
  }

  #goOnFrom({ subject, tails }: NonNullable<Writing["after"]>): void {
    const { cast } = this.writing;
    const { phrase, kind } = cast.portrait(subject);
    this.#names.set(subject, phrase);
    this.#before = [subject, ...tails];
    this.setSubject(subject, kind !== "person" && tails.some((tail) => cast.portrait(tail).kind !== "value"));
  }

  setSubject(entity: number | undefined, isBuried = false): void {
    this.#subject = entity;
    this.#isBuried = isBuried;
  }

  endSentence(): void {
    [this.#before, this.#here] = [this.#here, []];
  }

  /** The pronoun to use for a fact's subject, if the voice wants one and it is clear. */
  pronoun(entity: number, fact: Fact, isOwner: boolean): Pronoun | undefined {
    const { cast, voice, random } = this.writing;
    const isClear = this.#subject === entity && (isOwner || !this.#isBuried);
    const isWanted = isClear && this.#pronounsInARow < 3 && random() < voice.pronouns;
    const justNamed = this.#here.length > 0 ? this.#here : this.#before;
    const pronoun = isWanted ? cast.pronoun(entity, fact, justNamed, voice) : undefined;
    this.#pronounsInARow = pronoun ? this.#pronounsInARow + 1 : 0;
    if (pronoun) this.#here.push(entity);
    return pronoun;
  }

  /** The pronoun for a sentence's subject in a further clause of that sentence. */
  continuing(entity: number, fact: Fact): Pronoun {
    this.#here.push(entity);
    return this.writing.cast.pronoun(entity, fact, [], this.writing.voice) ?? "it";
  }

  /** The full name at first, and later a short one where the form leaves the article to the name. */
  name(entity: number, determiner: Determiner, isSubject = false): NounPhrase {
    const { short, common } = this.writing.cast.portrait(entity);
    const isFresh = this.#before.includes(entity) || this.#here.includes(entity);
    const shorter = this.#names.has(entity) && determiner === "own" && (short ?? (isSubject && isFresh && common));
    this.#here.push(entity);
    if (shorter) return shorter;
    const known = this.#names.get(entity);
    // "A cell" again would be another cell.
    if (known && known.text.own === known.text.a && !known.plural)
      return {
        ...known,
        text: { ...known.text, own: known.text.the },
        capital: { ...known.capital, own: known.capital.the },
      };
    return getOrCreate(this.#names, entity, () => this.#introduce(entity));
  }

  #introduce(entity: number): NounPhrase {
    const { cast, voice, random, standIns } = this.writing;
    const standIn = standIns?.get(entity);
    if (standIn) return standIn;
    const { phrase, aliases, formats, units, hasEverydayNames } = cast.portrait(entity);
    if (units.length > 0 && random() < voice.otherUnits) return pick(random, units);
    // One number picks the format of all values, so that a statement writes its dates alike.
    const choices = hasEverydayNames ? formats : [...formats, ...formats, phrase];
    if (formats.length > 0 && this.#format !== undefined) return choices[Math.floor(this.#format * choices.length)];
    return aliases.length > 0 ? pick(random, [phrase, ...aliases]) : phrase;
  }
}
