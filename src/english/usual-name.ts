import { canBe, sensesOf, tagsOf } from "../base/words/dictionary.js";
import { dayFormats, numberFormats } from "./dates-and-amounts.js";
import { singularOf, withoutS } from "./inflect.js";
import { spelledName } from "./noun-phrase.js";
import { withProperCapitals } from "./proper-capitals.js";
import { isProperNoun, isRegion } from "./proper-nouns.js";
import { labelWords } from "./relation-shape.js";
import { withoutShouting } from "./shouting.js";

const DATE = /^"?(\d{3,4}(-\d\d){0,2}(T.*)?|\d\d?[./]\d\d?[./]\d{2,4}|(\d\d? )?\p{L}+\.? (\d\d?,? )?\d{4})"?$/u;
const LITERAL = /^"([^"]+)"(?:@[a-z]{2}(?:-\w+)?|\^\^\S+)?$/;
const IRI_OR_PATH = /^<?(https?:\/\/[^/\s]+(?=[/#])|(?=\/[^/]+\/))([^\s?<>]+)>?$/;
const PREFIXED = /^[a-z]+:(\p{Lu}\p{Ll}[^\s:@]*)$/u;
const WORD_SENSE = /^(.+)\.([nvasr])\.(\d\d)$/;
const QUALIFIED = /^([\p{Lu}\d][^()]*) \(([^()]+)\)$/u;
const INVERTED = /^((?:\p{Lu}\p{Ll}+ )*(\p{Lu}\p{Ll}+))((?:, \p{Lu}\p{Ll}+)+)$/u;

const PARTS_OF_SPEECH: Record<string, string> = { n: "noun", v: "verb", a: "adjective", s: "adjective", r: "adverb" };

export const readsAsDate = (name: string) => DATE.test(name);

const unquoted = (name: string) => LITERAL.exec(name)?.[1].trim() || name;

function decoded(text: string): string {
  try {
    const plain = decodeURIComponent(text);
    return /\p{C}/u.test(plain) ? text : plain;
  } catch {
    return text;
  }
}

/** The name at the end of an IRI or a path. The address of a site or a file is no name, and stays whole. */
function localName(name: string): string | undefined {
  const [, host, path] = IRI_OR_PATH.exec(name) ?? [];
  if (!path) return PREFIXED.exec(name)?.[1];
  const [local, parent] = path.split(/[/#]/).reverse();
  const isPage =
    /\.[a-z]{2,4}$/.test(local) || (host.includes("//www.") && !path.includes("#") && /^\p{Ll}/u.test(local));
  if (isPage || local.length === 0) return undefined;
  if (/^\d+$/.test(local)) return /^\p{L}{3,}$/u.test(parent) ? `${parent} ${local}` : undefined;
  return host || /^\p{L}[\p{L}_-]+$/u.test(local) ? decoded(local).trim() : undefined;
}

/** Brackets that tell namesakes apart say what or where a thing is. Others, as in "Glucose (low)", are part of the name. */
function onlyTellsApart(qualifier: string): boolean {
  if (!/\p{Ll}$/u.test(qualifier)) return /^U[KS]A?$/.test(qualifier);
  const word = labelWords(qualifier).at(-1) ?? "";
  if (/^(JJ|VB[GN])/.test(tagsOf(word)[0] ?? "")) return false;
  const senses = sensesOf(word);
  if (/^\p{Lu}\p{Ll}/u.test(qualifier) && (senses.includes("noun.location") || isRegion(qualifier))) return true;
  // A plural is a genre, as in "(comics)", or else picks out a part, as in "(reserves)".
  if (senses.length === 0) return word.endsWith("ics") && sensesOf(withoutS(word)).length > 0;
  return senses.some((sense) => /^noun\.(tops|person|group|location|object|artifact|communication|food)$/.test(sense));
}

/** "The Final Cut" for "The Final Cut (album)". Undefined if the name has no brackets that it can do without. */
export function withoutQualifier(name: string): string | undefined {
  const [, bare, qualifier] = QUALIFIED.exec(name) ?? [];
  // After an ordinary phrase, brackets narrow its meaning: "Arterial embolism (limb)".
  return bare && !/ \p{Ll}+$/u.test(bare) && onlyTellsApart(qualifier) ? bare : undefined;
}

/** The tagger knows a word's commonest use, and the dictionary the rarer words. */
function isAdjective(word: string): boolean {
  const [tag] = tagsOf(word);
  return tag === undefined ? canBe("adj", word) : tag === "JJ";
}

/** An index's "Hearing Loss, Sudden": a condition or a phrase of plain words, then what narrows it. "Smith, Young" is neither. */
function uninverted(name: string): string | undefined {
  const [, heading, head, rest] = INVERTED.exec(name) ?? [];
  if (!heading) return undefined;
  const modifiers = rest.slice(2).split(", ").reverse();
  const senses = sensesOf(singularOf(head.toLowerCase()));
  if (senses.length === 0 || senses.some((sense) => /person|location|object/.test(sense))) return undefined;
  const isPlain = heading.includes(" ") && heading.split(" ").every((word) => !isProperNoun(word));
  const isCondition = senses.some((sense) => /^noun\.(state|process)$/.test(sense));
  const narrows = (word: string) => isAdjective(word) || (word.endsWith("ic") && tagsOf(word).length === 0);
  const isIndexed = (isCondition || isPlain) && modifiers.every((word) => narrows(word.toLowerCase()));
  return isIndexed ? [...modifiers, heading].join(" ") : undefined;
}

function rewritings(name: string, isAmount: boolean): string[] {
  const [value] = [...dayFormats(name), ...numberFormats(name, isAmount)];
  if (value) return [value];
  const [, word, part, sense] = WORD_SENSE.exec(name) ?? [];
  if (word) {
    const endings = ["", ` (${PARTS_OF_SPEECH[part]})`, ` (${PARTS_OF_SPEECH[part]}, sense ${+sense})`];
    return endings.map((end) => withProperCapitals(word) + end);
  }
  const changed = withoutQualifier(name) ?? uninverted(name) ?? withoutShouting(name);
  return changed ? [changed] : [];
}

/**
 * How people write a name that a database spells in its own way, the best first: "call", then "call (verb)". Empty if
 * they write it as it is. `isAmount` says that a bare number is no year or code.
 */
export function usualNames(name: string, isAmount = false): string[] {
  const literal = unquoted(name);
  const plain = spelledName(localName(literal) || literal);
  const given = spelledName(name);
  return [...new Set([...rewritings(plain, isAmount), plain])].filter((text) => text !== given);
}

export const usualName = (name: string): string | undefined => usualNames(name)[0];

/** Exact ways to write a date or an amount other than `usual`, the one that statements use. Empty for other names. */
export function otherFormats(fullName: string, usual = usualName(fullName) ?? fullName): string[] {
  const value = spelledName(unquoted(fullName));
  const isGrouped = /\d,\d/.test(usual);
  return [...dayFormats(value), ...numberFormats(value, isGrouped)].filter((text) => text !== usual);
}
