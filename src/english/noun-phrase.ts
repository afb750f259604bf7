import { foldName } from "../base/text.js";
import { canBe, tagsOf } from "../base/words/dictionary.js";
import { DETERMINERS, PREPOSITIONS } from "../base/words/stop-words.js";
import type { Entity } from "../graph/knowledge-graph.js";
import { isDefinite, isIndefinite } from "./articles.js";
import { PERSON_TYPE, QUOTED_TYPE } from "./entity-types.js";
import { capitalised, indefiniteArticle, isPast, withoutS } from "./inflect.js";
import { isPlaceInRegion, shapeOf } from "./name-shape.js";
import { midSentence } from "./ordinary-phrase.js";
import { isPlural } from "./plural-names.js";
import { isRegion } from "./proper-nouns.js";

/** In words. A longer name needs quotes to show where it ends. */
const LONGEST_UNQUOTED = 7;

/**
 * What a form asks of a name: an article, none because a noun introduces it, none if it is a common noun ("bare"), or
 * whatever the name itself takes.
 */
export type Determiner = "a" | "the" | "apposition" | "bare" | "own";

export interface NounPhrase {
  /** The name as statements spell it. */
  name: string;
  folded: string;
  text: Record<Determiner, string>;
  /** The same, at the start of a sentence. */
  capital: Record<Determiner, string>;
  plural: boolean;
  /** It reads as a year or a month. */
  isPeriod: boolean;
  /** Whether it can stand in a list without blurring where it ends. */
  listable: boolean;
  hasComma: boolean;
  /** If it could be read as several names, those names, folded. */
  pieces: string[];
}

/** An underscore between words stands for a blank, except in an address or in a code such as NM_000546. */
export function spelledName(name: string): string {
  if (!name.includes("_") || /:\/\/|\S@\S|^(?=.*\d)[A-Z][A-Z\d_.:-]+$/.test(name)) return name;
  return name.replace(/(?<=[^_ ])_(?=[^_ ])/g, " ");
}

/** "abrogates" in "HHAT abrogates palmitoylation": a word in -s, inside a name, that can only be a verb. */
function hasInnerVerb(name: string): boolean {
  const inner = name.match(/(?<= )\p{Ll}{3,}s(?= )/gu) ?? [];
  return inner.some((word) => canBe("verb", withoutS(word)) && !canBe("noun", withoutS(word)) && !canBe("noun", word));
}

/** Such a name is quoted, so that its words are not taken for the sentence's. */
function readsLikeClause(name: string): boolean {
  if (!name.includes(" ") || name.includes('"')) return false;
  if (/[;?!] | (is|are) /.test(name) || hasInnerVerb(name)) return true;
  // "Blood pressure increased".
  if (isPast(/^\p{Lu}.* (\p{Ll}+ed)$/u.exec(name)?.[1] ?? "")) return true;
  // "oxidoreductase activity, acting on paired donors".
  const afterCommas = name.match(/(?<=, )\p{Ll}+(?= )/gu) ?? [];
  if (afterCommas.some((word) => word.endsWith("ing") || PREPOSITIONS.has(word))) return true;
  // "Chemokine receptors bind chemokines".
  const afterPlurals = name.match(/(?<=^\p{Lu}.*\p{L}{2}[^\Wsui]s )\p{Ll}+(?= )/gu) ?? [];
  return afterPlurals.some((word) => canBe("verb", word) && !PREPOSITIONS.has(word));
}

/** The names that a reader could take a name to list. */
function piecesOf(name: string): string[] {
  const pieces = name.split(/,? and |, |\. /i);
  return pieces.length === 1 || /^\p{L}+ \d\d?, \d{4}$/u.test(name) || isPlaceInRegion(name)
    ? []
    : pieces.map(foldName);
}

export function nounPhrase(entity: Entity, kind?: string): NounPhrase {
  const given = spelledName(entity.name);
  const spelled = readsLikeClause(given) ? given : midSentence(given, entity.types, kind);
  const shape = shapeOf(spelled, entity.types, kind);
  // "The Bank of Mexico" has an ordinary article, unlike "The Beatles".
  const name = spelled.startsWith("The ") && isDefinite(spelled.slice(4), shape) ? `t${spelled.slice(1)}` : spelled;
  const isTitle = kind === "work" && shape.is(QUOTED_TYPE) && !name.includes('"');
  return phraseOf(name, shape.core, {
    article: entity.article ?? (isDefinite(name, shape) ? "the" : isIndefinite(name, shape) ? "a" : "none"),
    plural: entity.plural ?? isPlural(shape),
    isQuoted: isTitle || (readsLikeClause(name) && !shape.is(PERSON_TYPE)),
  });
}

/** A name from a table's cell, as it is written. Only a place may get an article: "the Netherlands". */
export function cellPhrase(entity: Entity, kind?: string): NounPhrase {
  const name = spelledName(entity.name);
  const shape = shapeOf(name, entity.types, kind);
  const isTitle = shape.is(QUOTED_TYPE) || shape.core.length > LONGEST_UNQUOTED || readsLikeClause(name);
  return phraseOf(name, shape.core, {
    article: entity.article ?? ((kind === "place" || isRegion(name)) && isDefinite(name, shape) ? "the" : "none"),
    plural: entity.plural ?? false,
    // A flag's forms bring their own quotes.
    isQuoted: isTitle && kind !== "person" && entity.value?.kind !== "flag" && !name.includes('"'),
  });
}

type Grammar = Required<Pick<Entity, "article" | "plural">> & { isQuoted: boolean };

function phraseOf(name: string, core: readonly string[], { article, plural, isQuoted }: Grammar): NounPhrase {
  const body = isQuoted ? `"${name}"` : name;
  const hasDeterminer = core.length > 1 && DETERMINERS.has(core[0].toLowerCase()) && core[0] !== "A";
  const the = hasDeterminer ? body : `the ${body}`;
  // Nobody is "a military personnel".
  const isCollective = /^\p{Ll}[\p{Ll} ]*[^s]$/u.test(name) && tagsOf(core.at(-1) ?? "")[0] === "NNS";
  const a = hasDeterminer || plural || isCollective ? body : `${indefiniteArticle(name)} ${body}`;
  const own = { a, the, none: body }[article];
  const bare = /^\p{Ll}/u.test(name) ? body : own;
  // Brackets show where their own commas belong.
  const outside = name.replace(/ \([^()]*\)/g, "");
  // After a noun, as in "the pathway …", a phrase needs quotes to show where it starts and ends.
  const isLong = / .* /.test(outside) && / \P{Lu}/u.test(outside);
  const isPhrase = name.includes(" ") && (hasDeterminer || isLong);
  const apposition = isPhrase && !name.includes('"') ? `"${name}"` : body;
  const isEnclosed = /^".*"$/.test(body);
  const hasComma = !isEnclosed && outside.includes(", ");
  return {
    name,
    folded: foldName(name),
    text: { a, the, own, bare, apposition },
    capital: { a: capitalised(a), the: capitalised(the), own: capitalised(own), bare: capitalised(bare), apposition },
    plural,
    isPeriod: /^"?(\d{3,4}(-\d\d)?|\p{L}+\.? \d{4})"?$/u.test(name),
    listable: isEnclosed || !(hasComma || / (and|or|&) /i.test(outside)),
    hasComma,
    pieces: isEnclosed ? [] : piecesOf(outside),
  };
}

/** A name in another language: it takes no article and has no number. */
export function bareName(entity: Entity): NounPhrase {
  const name = spelledName(entity.name);
  const everywhere = <T>(value: T) => ({ a: value, the: value, own: value, bare: value, apposition: value });
  const hasComma = /[,，、]/.test(name);
  const [text, capital] = [everywhere(name), everywhere(capitalised(name))];
  return {
    name,
    folded: foldName(name),
    text,
    capital,
    plural: false,
    isPeriod: false,
    listable: !hasComma,
    hasComma,
    pieces: [],
  };
}
