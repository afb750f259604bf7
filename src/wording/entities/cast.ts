import { getOrCreate } from "../../base/collections.js";
import { foldName, words } from "../../base/text.js";
import type { NounPhrase } from "../../english/noun-phrase.js";
import { entitiesOf, type Fact, factsAt } from "../../graph/fact.js";
import { TAIL } from "../forms/form.js";
import type { Slot } from "../forms/list-forms.js";
import { isMutual, type Relation } from "../vocabulary.js";
import type { Voice } from "../voices.js";
import { agreedKind } from "./entity-kinds.js";
import type { Portrait, Portraits } from "./portraits.js";
import { Spellings } from "./spellings.js";

export type Pronoun = "it" | "he" | "she" | "they";

/** The entities of a group's statements, and what each can be called among the others. */
export class Cast {
  readonly #portraits = new Map<number, Portrait>();
  readonly #dead: number[];
  readonly #hasList = new Map<string, boolean>();
  /** "She" would tell a fact that an edit may have taken away. */
  readonly mayTellGender: boolean;

  constructor(
    private readonly facts: readonly Fact[],
    private readonly known: Portraits,
    private readonly relations: readonly Relation[],
  ) {
    const telling = (what: string) => facts.filter(({ relation }) => relations[relation].tells === what);
    this.#dead = telling("death").map(({ head }) => head);
    this.mayTellGender = telling("gender").length === 0;
    const kindHere = (entity: number) =>
      agreedKind(
        factsAt(facts, entity).map(({ head, relation }) => relations[relation][head === entity ? "head" : "tail"]),
      );
    const entities = entitiesOf(facts);
    const invented = (entity: number) => facts.find(({ tail }) => tail === entity)?.invented;
    const all = entities.map((entity) => {
      const value = entity < 0 ? invented(entity) : undefined;
      return value ? known.ofMeasure(value) : known.of(entity);
    });
    for (const [at, entity] of entities.entries()) {
      const portrait = all[at];
      const others = () => all.filter((other) => other !== portrait);
      const isOwn = (name?: NounPhrase) => name && !others().some((other) => mayBeCalled(other, name));
      // "The disease" could be a side effect or a symptom too.
      const isOnlyOfItsKind = () =>
        !others().some(
          (other) => other.kind === portrait.kind && (other.kind === "disease" || areOfOneType(other, portrait)),
        );
      const { phrase, unqualified } = portrait;
      const needsBrackets = !unqualified || others().some((other) => isNamesake(other, unqualified));
      this.#portraits.set(entity, {
        ...portrait,
        phrase: needsBrackets ? phrase : unqualified,
        kind: portrait.kind ?? kindHere(entity),
        short: isOwn(portrait.short) ? portrait.short : undefined,
        common: isOwn(portrait.common) && isOnlyOfItsKind() ? portrait.common : undefined,
        // Equal values never meet, so a value's spellings are its own.
        formats: portrait.hasEverydayNames ? portrait.formats.filter(isOwn) : portrait.formats,
      });
    }
  }

  portrait(entity: number): Portrait {
    return this.#portraits.get(entity) ?? this.known.of(entity);
  }

  /** One of the group's facts of a relation, which shows what its tails are like. */
  exampleOf(relation: number): Fact | undefined {
    return this.facts.find((fact) => fact.relation === relation);
  }

  /**
   * Whether a statement may hold only a part of a list in this slot of a relation. The answer is the same for all of the
   * group's facts of that relation, so that the wording does not show the edit.
   */
  hasList(relation: number, slot: Slot): boolean {
    return getOrCreate(this.#hasList, slot + relation, () => {
      const { lists } = this.known;
      const facts = this.facts.filter((fact) => fact.relation === relation);
      const ownersIn = ({ head, tail }: Fact) =>
        isMutual(this.relations[relation]) ? [head, tail] : [slot === TAIL ? head : tail];
      const owners = facts.flatMap(ownersIn);
      // An edit may lengthen a list of one. Where nobody has a list, two items are an old one and its replacement.
      const mayGrow = new Set(owners).size < owners.length && !this.relations[relation].isKnownSingle;
      return mayGrow ? lists.hasAny(relation, slot) : owners.some((owner) => lists.hasSeveral(owner, relation, slot));
    });
  }

  /** The same, but two amounts are always written in the second's unit. Undefined if nobody would write the first so. */
  inUnitOf(first: number, second: number): Cast | undefined {
    const unitOf = ({ name }: NounPhrase) => name.replace(/^\S+ |s$/g, "");
    const [own, other] = [this.portrait(first), this.portrait(second)];
    const phrase = own.units.find((candidate) => unitOf(candidate) === unitOf(other.phrase));
    if (!phrase) return undefined;
    const cast = new Cast(this.facts, this.known, this.relations);
    cast.#portraits.set(first, { ...own, phrase, formats: [], units: [] });
    cast.#portraits.set(second, { ...other, formats: [], units: [] });
    return cast;
  }

  /** How some statements of these entities spell them. */
  spellingsIn(statements: readonly string[]): Spellings {
    return new Spellings([...this.#portraits.values()], statements);
  }

  /** An invented death counts in all of a group's statements, so that the tense does not show the edit. */
  isDead(entity: number): boolean {
    const { isDead, kind } = this.portrait(entity);
    return isDead || (kind === "person" && this.#dead.includes(entity));
  }

  /** Whether no name reads like a list of others, as "Canada and Mexico" does beside "Canada". */
  get isClear(): boolean {
    const phrases = [...this.#portraits.values()].map(({ phrase }) => phrase);
    const isName = (piece: string) => phrases.some(({ folded }) => folded === piece);
    return phrases.every(({ name, pieces }) =>
      / and |\. /i.test(name) ? !pieces.some(isName) : pieces.length === 0 || !pieces.every(isName),
    );
  }

  relativePronoun(entity: number): string | undefined {
    const { kind, phrase } = this.portrait(entity);
    if (kind === "person") return "who";
    return kind !== "value" && (kind !== undefined || !/\p{Lu}/u.test(phrase.name)) ? "which" : undefined;
  }

  /** The pronoun for one end of a fact, if none of the other entities just named could be meant by it. */
  pronoun(entity: number, fact: Fact, justNamed: readonly number[], { singularThey }: Voice): Pronoun | undefined {
    const own = this.portrait(entity);
    if (!this.relativePronoun(entity)) return undefined;
    const others = justNamed.filter((other) => other !== entity);
    // Any two names could be taken together.
    if (own.phrase.plural) {
      const things = others.map((other) => this.portrait(other)).filter(({ kind }) => kind !== "value");
      return things.length > 1 || things[0]?.phrase.plural ? undefined : "they";
    }
    if (own.kind === "person") {
      const told = this.mayTellGender ? own.gender : undefined;
      const isRival = ({ kind, gender = told, phrase }: Portrait) =>
        told ? (kind ?? "person") === "person" && gender === told : kind === "person" || phrase.plural;
      if (others.some((other) => isRival(this.portrait(other)))) return undefined;
      if (!told) return singularThey && this.relations[fact.relation].column ? "they" : undefined;
      return told === "male" ? "he" : "she";
    }
    const isRival = (other: number) => {
      const rival = this.portrait(other);
      if (rival.kind === "person" || rival.kind === "value") return false;
      const isAlike = (!rival.kind || !own.kind || rival.kind === own.kind) && areOfOneType(rival, own);
      return isAlike || this.known.couldBe(other, fact.relation, fact.head === entity);
    };
    return others.some(isRival) ? undefined : "it";
  }
}

/** As far as is known. */
function areOfOneType(first: Portrait, second: Portrait): boolean {
  return (
    first.types.length === 0 || second.types.length === 0 || first.types.some((type) => second.types.includes(type))
  );
}

/** Whether only brackets, or nothing, set an entity's names apart from this one. */
function isNamesake({ phrase, aliases, formats, short }: Portrait, { name }: NounPhrase): boolean {
  const bare = (text: string) => foldName(text.replace(/ \(.*\)$/, ""));
  return [phrase, short, ...aliases, ...formats].some((own) => own && bare(own.name) === bare(name));
}

const spaced = (text: string) => ` ${words(text).join(" ")} `;

function mayBeCalled({ phrase, aliases, short, common }: Portrait, name: NounPhrase): boolean {
  const holdsName = (own?: NounPhrase) =>
    own?.folded.includes(name.folded) && spaced(own.folded).includes(spaced(name.folded));
  return holdsName(phrase) || holdsName(short) || holdsName(common) || aliases.some(holdsName);
}
