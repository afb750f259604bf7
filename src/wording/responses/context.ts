import type { Random } from "../../base/random.js";
import { valueEntity } from "../../graph/value-entity.js";
import { valueName } from "../../values/compare.js";
import type { Quantity } from "../../values/value.js";
import type { Cast } from "../entities/cast.js";
import type { Language } from "../forms/language.js";
import type { Phrasing } from "../packs/phrases.js";
import { joinedNames } from "../realise/joining.js";
import type { Relation } from "../vocabulary.js";
import type { Writer } from "../writer.js";
import type { Assertion } from "./structure.js";

/** What all the texts of one group are written with. */
export interface Context {
  writer: Writer;
  relations: readonly Relation[];
  language: Language;
  cast: Cast;
  phrasing: Phrasing;
}

export type Stated = Extract<Assertion, { kind: "fact" }>;

export const isStated = (assertion: Assertion): assertion is Stated => assertion.kind === "fact";

/** The items, unless one is missing. */
export function allOf<Item>(items: (Item | undefined)[]): Item[] | undefined {
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** "Euler, Gauss and Noether". */
export function namesOf(entities: readonly number[], { cast, language }: Context): string {
  const phrases = entities.map((entity) => cast.portrait(entity).phrase);
  return joinedNames(phrases, "own", language);
}

/** An amount that the source need not hold, written as those of its relation are. */
export function amountText(amount: Quantity, relation: number, { writer, relations }: Context): string {
  return writer.portraits.ofMeasure(valueEntity(relations[relation].name, valueName(amount), amount)).phrase.name;
}

/** A fact's tail, or "about 70". Undefined if there is no phrase to mark a rounded amount. */
export function tailText({ fact, rounded }: Stated, context: Context, random: Random): string | undefined {
  if (!rounded) return context.cast.portrait(fact.tail).phrase.name;
  return context.phrasing.say("rounded", random, { amount: amountText(rounded, fact.relation, context) });
}
