import { getOrCreate } from "../base/collections.js";
import { canBe, irregularBase, irregularParticiple, sensesOf, tagsOf } from "../base/words/dictionary.js";
import { singular } from "../base/words/singular.js";
import { AUXILIARIES, PREPOSITIONS } from "../base/words/stop-words.js";
import { pastOfBase, pluralOfNoun } from "./compromise.js";

const PLURAL_VERBS = new Map([
  ["is", "are"],
  ["was", "were"],
  ["has", "have"],
  ["does", "do"],
  ["isn't", "aren't"],
  ["wasn't", "weren't"],
  ["hasn't", "haven't"],
  ["doesn't", "don't"],
]);

/** Auxiliaries, and verbs with two pasts: what lies in a valley never "lied" there. */
const PAST_VERBS = new Map(
  Object.entries({
    ...{ is: "was", are: "were", has: "had", have: "had", does: "did", do: "did", can: "could", cannot: "could not" },
    ...{ will: "would", may: "might", must: "had to", lies: "lay", lie: "lay" },
    ...{ "isn't": "wasn't", "aren't": "weren't", "hasn't": "hadn't", "haven't": "hadn't" },
    ...{ "doesn't": "didn't", "don't": "didn't", "can't": "couldn't" },
  }),
);

function cached(inflect: (word: string) => string): (word: string) => string {
  const known = new Map<string, string>();
  return (word) => getOrCreate(known, word, () => inflect(word));
}

/** The simple past of a finite verb: "spoke" for "speaks", "speak" and "spoke". */
export const pastOf = cached((verb) => {
  const listed = PAST_VERBS.get(verb);
  if (listed) return listed;
  if (AUXILIARIES.has(verb) || verb.endsWith("n't") || isPast(verb) || tagsOf(verb).includes("VBD")) return verb;
  return pastOfBase(withoutAnyS(verb));
});

export function participleOf(base: string): string {
  return irregularParticiple(base) ?? pastOfBase(base);
}

/** Where a noun phrase has its head: last, or before its first preposition. */
export function headAt(words: readonly string[]): number {
  const preposition = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  return (preposition < 0 ? words.length : preposition) - 1;
}

/** A noun in the singular, if the dictionary confirms that it is a plural. "Data", "news" and "sales" stay. */
export function singularOf(noun: string): string {
  const isPluralInS = endsInS(noun) && !/(series|species|ics|news|quarters|alias|sales|earnings)$/.test(noun);
  if (!isPluralInS && noun !== "children" && noun !== "people") return noun;
  // The library takes "sagas" for a singular, like "gas".
  return [singular(noun), noun.slice(0, -1)].find((one) => canBe("noun", one)) ?? noun;
}

/** The plural of a noun or a compound: "alumni", "team members", "places of birth". A plural stays. */
export const pluralOf = cached((phrase) => {
  const words = phrase.split(" ");
  const at = headAt(words);
  const word = words[at];
  if ((endsInS(word) || tagsOf(word)[0] === "NNS") && !canBe("noun", word)) return phrase;
  // compromise has "chairmans" and "stadia".
  if (/(?<!hu|ger|ro|sha|talis|cai)man$/i.test(word)) return words.with(at, word.replace(/an$/, "en")).join(" ");
  if (/^(stadium|formula)$/.test(word)) return words.with(at, `${word}s`).join(" ");
  return words.with(at, pluralOfNoun(word)).join(" ");
});

export function endsInS(word: string): boolean {
  return /\p{L}{2}s$/u.test(word) && !/(ss|us|is)$/.test(word);
}

/** A verb's base from its third person, or a noun's singular from its plural. */
export function withoutS(word: string): string {
  if (/[^aeiou]ies$/.test(word) && sensesOf(word.slice(0, -1)).length === 0) return `${word.slice(0, -3)}y`;
  if (/(ss|sh|[^a]ch|[eo]ach|tach|x|zz|go|focus|virus|caucus|bonus|status|campus|surplus|census)es$/.test(word))
    return word.slice(0, -2);
  return word.slice(0, -1);
}

export const withoutAnyS = (word: string): string => (endsInS(word) ? withoutS(word) : word);

export function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|sh|ch|x|z|go)$/.test(word) ? `${word}es` : `${word}s`;
}

export function isPast(word: string): boolean {
  const base = irregularBase(word);
  return base ? base !== word : /\p{L}{2}[^e]ed$|^(used|[dlt]ied|sued|owed|agreed|freed|guaranteed)$/u.test(word);
}

export function baseOfPast(word: string): string {
  const stem = word.slice(0, -2);
  const candidates = [stem.replace(/i$/, "y"), `${stem}e`, stem.slice(0, -1)];
  // "hoped" is from "hope", not "hop": a short verb would have doubled its consonant.
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem)) candidates.unshift(`${stem}e`);
  if (/^(found|ground|wound)$/.test(stem)) return stem;
  return (
    irregularBase(word) ??
    candidates.find((base) => canBe("verb", base)) ??
    (/(at|[ivu]|iz|[^s]s|c)$/.test(stem) ? `${stem}e` : stem)
  );
}

/** Whether a word could be a verb in the third person. Words that no dictionary has, like "upregulates", could. */
export function isThirdPerson(word: string): boolean {
  if (!endsInS(word)) return false;
  const base = withoutS(word);
  return canBe("verb", base) || (sensesOf(base).length === 0 && sensesOf(word).length === 0);
}

export function isFiniteVerb(word: string): boolean {
  return (
    AUXILIARIES.has(word) ||
    PLURAL_VERBS.has(word) ||
    isPast(word) ||
    tagsOf(word).includes("VBD") ||
    isThirdPerson(word)
  );
}

export function isAdverb(word: string): boolean {
  return /^(never|often|also)$/.test(word) || (word.endsWith("ly") && !canBe("verb", word) && !canBe("noun", word));
}

export function pluralVerb(verb: string): string {
  return PLURAL_VERBS.get(verb) ?? withoutAnyS(verb);
}

/** "a" or "an", by the sound that a text starts with. */
export function indefiniteArticle(text: string): string {
  const start = text.replace(/^[^\p{L}\p{N}]+/u, "").normalize("NFD");
  if (/^(8|1[18](\D|$))/.test(start)) return "an";
  const isSpelledOut =
    /^([A-Za-z](?![a-z]|\p{M})|[a-z][A-Z])/u.test(start) && !/^(NA|SA|FI|LA|RA|MA)[A-Z][A-Z]/.test(start);
  if (isSpelledOut) return /^[aefhilmnorsx]/i.test(start) ? "an" : "a";
  if (/^(hour|honou?r|honest|heir)/i.test(start)) return "an";
  if (/^(eu|ewe|one\b|once|uni(?![mnd])|u[bkrst][aeiou]|ukr)/i.test(start)) return "a";
  return /^[aeiou]/i.test(start) ? "an" : "a";
}

/** Capitalises a text's first word if it is an ordinary one, and so not "p53", "mRNA" or "cis-retinol". */
export function capitalised(text: string): string {
  const isOrdinary =
    /^(an? |\p{Ll}{2,}(?=$|[ ,'’])|\p{Ll}{3,}(-\p{Ll}+)+(?=$|[ ,])|\p{Ll}{4,}-\d)/u.test(text) &&
    !/^(cis-|trans-|tert-|[b-df-hj-np-tv-xz]+\b(?!\p{L})|[αβγδκω]\P{L}|ß)/u.test(text);
  return isOrdinary ? text[0].toUpperCase() + text.slice(1) : text;
}
