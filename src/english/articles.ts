import { canBe, sensesOf, tagsOf } from "../base/words/dictionary.js";
import { WORDS } from "../base/words/word-lists.js";
import { isCountNoun } from "./count-nouns.js";
import { ANATOMY_TYPE, BRAND_TYPE, CRAFT_TYPE, PARTY_TYPE, PERSON_TYPE, PUBLIC_BODY_TYPE } from "./entity-types.js";
import { isPlaceInRegion, isTeam, type Shape } from "./name-shape.js";
import { isEveryday } from "./ordinary-phrase.js";
import { isCurrency, isGivenName, isNationality, isRegion } from "./proper-nouns.js";

/** Only a title gives a capital to such words: "Fortunes Of War". */
const TITLE_CASE = /\p{Ll} (Of|The|And|In|For|To) \p{Lu}/u;

function isCreature({ core, head }: Shape): boolean {
  const nouns = sensesOf(head).filter((sense) => sense.startsWith("noun."));
  const living = /^noun\.(animal|plant)$/;
  // A capital marks a genus, as in Quercus robur; a final -a is mostly one in lower case, or a remedy.
  if (/^\p{Lu}/u.test(core[0]) || head.endsWith("a") || tagsOf(head)[0] === "JJ") return false;
  return (
    nouns.some((sense) => living.test(sense)) && nouns.every((sense) => living.test(sense) || /food|person/.test(sense))
  );
}

/** "the brown bear", but "a reptile": one everyday word names a class. */
function isSpecies(name: string, shape: Shape): boolean {
  if (shape.complement || shape.kind === "substance" || !isCreature(shape)) return false;
  return shape.core.length > 1 || !isIndefinite(name, shape);
}

/** A place, body or event that "of" picks out: the Isle of Man, the Battle of Hastings, but Anne of Cleves. */
function isPickedOut({ head, isCommon, complement = "" }: Shape): boolean {
  if (isCommon || !/^of (the )?\p{Lu}/u.test(complement) || / \p{Ll}{4}/u.test(complement)) return false;
  const senses = sensesOf(head);
  const isThing = senses.some((sense) => /^noun\.(group|location|object|act)$/.test(sense));
  return isThing && !senses.includes("noun.person");
}

/** "the euro", "the Sri Lankan rupee". */
function isMoney({ core, head, isCommon }: Shape): boolean {
  const senses = sensesOf(head);
  if (core.length === 1) return head === "euro" || (senses.join() === "noun.quantity" && isCurrency(head));
  const owner = core.slice(0, -1).join(" ");
  if (!/^\p{Lu}/u.test(owner) || !(isCurrency(head) || senses.join() === "noun.quantity")) return false;
  return isNationality(owner) || isRegion(owner) || (isCommon && isCurrency(head));
}

/** A body whose name describes it: the Eastern Orthodox Church, the Arab Monetary Fund, the Centre for Policy Studies. */
function isInstitution({ core, head, isCommon, kind, complement = "", is }: Shape): boolean {
  if (
    isCommon ||
    !(WORDS.institutionHeads.has(head) || (is(PUBLIC_BODY_TYPE) && sensesOf(head).includes("noun.group")))
  )
    return false;
  if (/^(for|on) /.test(complement)) return kind !== "work";
  if (core.length === 1) return false;
  const first = core[0].toLowerCase();
  const describes =
    canBe("adj", first) ||
    /^(world|u\.?[sn]\.?)$/.test(first) ||
    isRegion(first) ||
    (!/^(bank|corporation|group)$/.test(head) &&
      sensesOf(core[core.length - 2].toLowerCase()).includes("adj.pertainym")) ||
    (is(PUBLIC_BODY_TYPE) && core.every(isPlainWord));
  return describes && (kind !== "place" || core.length > 2) && !isGivenName(first);
}

const isPlainWord = (word: string) => isEveryday(word.toLowerCase());

/** A singular that needs an article. A word alone, of which nothing is known, may be meant as a word. */
function isCounted({ core, head, isCommon, complement, kind, is }: Shape): boolean {
  if (kind === "person" || kind === "disease") return false;
  // An event's title, as in "Press Conference", picks out one.
  if (!WORDS.countHeads.has(head)) return !isCommon && is(/^event$/i) && isCountNoun(head) && core.every(isPlainWord);
  if (isCommon) return kind !== undefined || (core.length > 1 && !complement);
  return is(/^(event|concept)$/i) || kind === "event" || (core.length > 1 && kind === "thing");
}

/** "the IRS" and "the FBI" are spelt out, unlike NASA. The dictionary lists public bodies, but no firms. */
function isSpeltOutBody(name: string, { kind = "thing", is }: Shape): boolean {
  if (is(/ value$/) || !/^[A-Z]{3}$/.test(name) || /^[^AEIOU][AEIOU][^AEIOU]$/.test(name)) return false;
  return /^(organisation|thing)$/.test(kind) && sensesOf(name.toLowerCase()).join() === "noun.group";
}

/** One of a series, picked out by its year: the 1969 Cincinnati Open, but neither 1901 Main Street nor 2001 Einstein. */
function isEdition({ core, head, kind = "" }: Shape): boolean {
  const [year, ...rest] = core;
  if (!/^(1[89]|20)\d\d([–-]\d{2,4})?$/.test(year) || /^(work|person|value|place|building)$/.test(kind)) return false;
  const isAmount = rest.length === 1 && /^\p{Ll}/u.test(rest[0]);
  if (isAmount || /^(street|avenue|road|drive|boulevard|lane|way)$/.test(head)) return false;
  return rest.length > 1 || (/\p{Ll}/u.test(rest[0] ?? "") && tagsOf(head).length > 0);
}

/** A class of things that are counted, named in lower case: "a cell", "a medical device". */
export function isIndefinite(name: string, { core, head, complement, kind = "thing", is }: Shape): boolean {
  // "new wave" is no wave.
  if (is(/\b(genre|movement|style)$/i)) return false;
  if (!/^\p{Ll}[\p{Ll} -]+$/u.test(name) || /^of \S+ /.test(complement ?? "") || core.includes("and")) return false;
  // Things of these kinds mostly stand bare, so only the surest nouns get an article.
  const isSure = /^(process|substance|organism|disease)$/.test(kind) && WORDS.countNouns.has(head);
  if (!isSure && !/^(thing|concept|product|vehicle|building|organisation|event)$/.test(kind)) return false;
  // "carson city" is a proper name that has lost its capitals.
  if (
    isGivenName(core[0]) ||
    (core.length > 1 && sensesOf(core[0]).join() === "noun.person" && tagsOf(core[0]).length === 0)
  )
    return false;
  // A word alone may be meant as a verb.
  const mayBeVerb = canBe("verb", head) && tagsOf(head)[0] !== "NN";
  return isCountNoun(head) && (core.length > 1 || !mayBeVerb);
}

/** Where nothing else is known of a name, the dictionary can tell: "the lung", "the thoracic mammary gland". */
function isBodyPart({ core, head, kind }: Shape): boolean {
  const senses = sensesOf(head);
  const mayBeOther = senses.some((sense) => /^noun\.(state|artifact|communication|substance|act|process)$/.test(sense));
  return kind === undefined && /^\p{Ll}/u.test(core[0]) && senses.includes("noun.body") && !mayBeOther;
}

/** A missing article reads better than a wrong one, so any doubt means none. */
export function isDefinite(name: string, shape: Shape): boolean {
  const { core, head, isCommon } = shape;
  if (shape.is(PERSON_TYPE) || (TITLE_CASE.test(name) && /^(work|thing)$/.test(shape.kind ?? ""))) return false;
  // A subtitle marks a title too, and a part of speech a word.
  if (/: |\((noun|verb|adjective|adverb)\b/.test(name)) return false;
  if (isTeam(shape)) return !shape.is(PARTY_TYPE);
  if (shape.is(BRAND_TYPE) && !shape.is(PUBLIC_BODY_TYPE)) return false;
  if (core.length > 1 && WORDS.foreignInstitutions.has(core[0].toLowerCase())) return true;
  if (WORDS.definiteNames.has(name.replaceAll(".", ""))) return true;
  if (isSpeltOutBody(name, shape) || isEdition(shape)) return true;
  if (shape.kind === "organisation" && /^G-?\d\d?$/.test(name)) return true;
  const isOwned = /['’]s? /.test(core.join(" ")) && !/people['’]s/i.test(name);
  if (isOwned || (!/\p{Ll}/u.test(name) && !shape.is(CRAFT_TYPE))) return false;
  if (shape.is(CRAFT_TYPE)) return !/ (\d+|[IVX]+)$/.test(name);
  if (shape.kind === "person" && core.length > 1 && isGivenName(core[0])) return false;
  if (isCommon && (shape.is(ANATOMY_TYPE) || shape.kind === "anatomy" || isBodyPart(shape)))
    return !WORDS.bodyStuff.has(head);
  if (isCounted(shape) || isMoney(shape) || /^\p{Lu}\p{Ll}+ language$/u.test(name)) return true;
  // In lower case, "political party" names a class, but "Swedish government" one of a kind.
  if (/^\p{Ll}/u.test(name)) return isCommon && isSpecies(name, shape);
  if (isPickedOut(shape)) return shape.kind !== "person";
  // "Golgi organization" is a process.
  if (isCommon && /(ion|assembly)$/.test(head)) return false;
  // "Fall River, Massachusetts" is a town.
  return (WORDS.definiteHeads.has(head) || isInstitution(shape)) && !isPlaceInRegion(name);
}
