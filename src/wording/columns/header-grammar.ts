import { canBe, isUncountable, sensesOf, tagsOf } from "../../base/words/dictionary.js";
import { AUXILIARIES, NEGATIONS, PREPOSITIONS, RELATIVES, STOP_WORDS } from "../../base/words/stop-words.js";
import { WORDS } from "../../base/words/word-lists.js";
import { isCountNoun } from "../../english/count-nouns.js";
import { endsInS, isAdverb, isPast, isThirdPerson, singularOf, withoutS } from "../../english/inflect.js";
import { headOf, nounClasses } from "../labels/label-nouns.js";

/** What the main noun of a header is, which decides the frames that it can stand in. */
type NounSort =
  /** "price", "enrollment": a row can have one of some size. */
  | "abstract"
  /** "zone", "year": its number names something. */
  | "identifier"
  /** "fat", "sugars". */
  | "stuff"
  /** "bedroom", "owner". */
  | "thing"
  /** "exp", "mfr": in no dictionary, and most likely a noun cut short. */
  | "unknown";

export interface HeaderNoun {
  sort: NounSort;
  isPlural: boolean;
  /** It has a plural that is safe to use. */
  isCounted: boolean;
}

const MOST_WORDS = 5;
const PLAIN_WORD = /^[\p{L}\d]+([/&'-][\p{L}\d]+)*$/u;

const likeliestTag = (word: string) => tagsOf(word)[0] ?? "";

function isAdjective(word: string): boolean {
  return tagsOf(word).length > 0 ? likeliestTag(word) === "JJ" : canBe("adj", word) && !canBe("noun", word);
}

/** "contains", but not "reviews", which is more often a noun. */
function isVerbInS(word: string): boolean {
  return isThirdPerson(word) && (likeliestTag(word) === "VBZ" || (canBe("verb", withoutS(word)) && !isNoun(word)));
}

const isNoun = (word: string) => canBe("noun", word) || canBe("noun", withoutS(word));

function sortOf(written: string): NounSort | undefined {
  if (/^\p{Lu}{2,}s?$/u.test(written)) return "abstract";
  const word = written.toLowerCase();
  if (!/^\p{L}[\p{L}-]{2,}$/u.test(word) || STOP_WORDS.has(word) || isPast(word) || isAdverb(word)) return undefined;
  // "in-state" and "on-time" are adjectives.
  if (PREPOSITIONS.has(word.split("-")[0])) return undefined;
  const lemma = singularOf(word.replace(/.*-/, ""));
  const classes = nounClasses(lemma);
  if (WORDS.identifiers.has(lemma)) return "identifier";
  if (classes.length === 0) {
    if (likeliestTag(lemma).startsWith("NN")) return "abstract";
    return tagsOf(lemma).length + sensesOf(lemma).length === 0 ? "unknown" : undefined;
  }
  if (classes.some((name) => /substance|food/.test(name))) return "stuff";
  // A "total" is a noun too, but "unemployed" and "low" hardly are.
  if (/^(JJ|RB)/.test(likeliestTag(word)) && !classes.some((name) => /cognition|quantity/.test(name))) return undefined;
  return classes.every((name) => /animal|artifact|body|location|object|person|plant/.test(name)) ? "thing" : "abstract";
}

/** Undefined unless the words are plainly a noun phrase, as "net weight" is and "km driven" and "1 kg" are not. */
export function asNoun(phrase: string): HeaderNoun | undefined {
  const written = phrase.split(" ");
  const words = written.map((word) => word.toLowerCase());
  const [first, last] = [words[0], words[words.length - 1]];
  const isClause = words.some((word) => AUXILIARIES.has(word) || RELATIVES.has(word) || NEGATIONS.has(word));
  const opensWithVerb = isVerbInS(first) || (likeliestTag(first) === "VB" && !canBe("noun", first));
  const isPlain = words.length <= MOST_WORDS && words.every((word) => PLAIN_WORD.test(word) && /\p{L}/u.test(word));
  // "US" is no pronoun.
  const opensWithStopWord = STOP_WORDS.has(first) && !/^\p{Lu}{2,} .*\p{Ll}/u.test(phrase);
  if (!isPlain || isClause || opensWithVerb || opensWithStopWord || STOP_WORDS.has(last)) return undefined;
  const head = headOf(written);
  const sort = sortOf(head);
  // In "compare at price", the word before the preposition is a verb.
  if (!sort || (head !== written.at(-1) && likeliestTag(head) === "VB")) return undefined;
  const isPlural = likeliestTag(head) === "NNS" || /\p{Lu}s$/u.test(head) || (endsInS(head) && !canBe("noun", head));
  // In "windows on demand cost", the last word may as well be the main one, and the verb's number is unknown.
  const rest = words.slice(written.indexOf(head) + 1);
  if (isPlural && rest.length > 2 && !/^(of|per)$/.test(rest[0]) && !endsInS(last)) return undefined;
  return { sort, isPlural, isCounted: canBe("noun", head) && !isUncountable(head) && !head.endsWith("ing") };
}

/** Whether the words go between a row and a name: "treats", "reports to", "cleared by", "part of". */
export function isPredicate(phrase: string, isGiven = false): boolean {
  const words = phrase.split(" ");
  if (!words.every((word) => /^\p{Ll}[\p{Ll}-]*$/u.test(word))) return false;
  const [first = "", ...rest] = words.filter((word) => !isAdverb(word));
  if (!PREPOSITIONS.has(rest.at(-1) ?? "")) {
    // "use" is mostly a noun, so "uses" may as well head what a row is used for.
    const isSure = isVerbInS(first) && (rest.length > 0 || likeliestTag(withoutS(first)) !== "NN");
    return !AUXILIARIES.has(first) && (isSure || (isGiven && tagsOf(first).includes("VBZ")));
  }
  const isParticiple = isPast(first) || likeliestTag(first) === "VBN";
  // "check in" and "add on" are nouns.
  const opensPredicate = AUXILIARIES.has(first) || isThirdPerson(first) || isParticiple || isAdjective(first);
  return isGiven || opensPredicate || rest.at(-1) === "of";
}

/** The verb with which a yes/no header can be said of a row as it stands: "is" for "generic", "requires" for "requires shipping". */
export function verbOfFlag(phrase: string): string | undefined {
  const [first, ...rest] = phrase.split(" ");
  // Nobody "is survived".
  if (rest.length === 0) return isAdjective(first) && !isPast(first) ? "is" : undefined;
  const last = rest[rest.length - 1];
  if (/^(is|was)$/.test(first)) return rest.length === 1 && (canBe("adj", last) || isPast(last)) ? first : undefined;
  const object = asNoun(rest.join(" "));
  const isArticleKnown = object?.isPlural || last.endsWith("ing") || isUncountable(last) || isCountNoun(last);
  return (first === "has" || isVerbInS(first)) && object && isArticleKnown ? first : undefined;
}
