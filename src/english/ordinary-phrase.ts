import { sensesOf, tagsOf } from "../base/words/dictionary.js";
import { WORDS } from "../base/words/word-lists.js";
import { PERSON_TYPE } from "./entity-types.js";
import { capitalised, endsInS, withoutAnyS } from "./inflect.js";
import { isGivenName, isNationality, isProperNoun, isRegion } from "./proper-nouns.js";

const CONDITION_TYPE = /^(disease|disorder|symptom|side.?effect|adverse.?\w+|phenotyp\w+|anatomy)$/i;
const CHEMICAL_TYPE = /^(compound|chemical|metabolite|small.?molecule)$/i;
const CLASS_TYPE =
  /(^|[ _])(concept|topic|sector|industry|indicator|instrument|commodity|ingredient|material|occupation|skill|genre)$/i;

/** The endings of medical terms, and the stems of chemical and generic drug names, which brand names may not use. */
const MEDICAL_ENDING =
  /(itis|[oae]sis|[aeo]mia|oma|pathy|algia|[^n]ia|[eo]nia|o?ea|ism|ectomy|plasty|trophy|al|ic|ous|ive|tion|ine)$/;
const CHEMICAL_ENDING = /(in|[aeio]ne|[ai][dt]e|ole?|[ai]b|[iy]l|[aiu]m|an|vir|imus|ast|stat|ant|ic|[ao]se)$/;

const CAPITALISED_WORD = /(?<![\p{L}\d'’.])\p{Lu}\p{Ll}+(?![\p{L}\d'’.])/gu;

/** The tag table holds the words that newspapers print in lower case. */
export const isEveryday = (word: string) => tagsOf(word).length > 0 || tagsOf(withoutAnyS(word)).length > 0;

function isCommonWord(word: string): boolean {
  if (isEveryday(word)) return !isRegion(word) && !isNationality(word);
  const senses = [...sensesOf(word), ...sensesOf(withoutAnyS(word))];
  const mayBeProper = /^noun\.(person|location|group|time|cognition)$/;
  return senses.length > 0 && !senses.some((sense) => mayBeProper.test(sense)) && !isProperNoun(word);
}

function lowered(name: string, isCommon: (word: string) => boolean): string {
  const text = name.replace(CAPITALISED_WORD, (word) => (isCommon(word.toLowerCase()) ? word.toLowerCase() : word));
  // It must still be able to open a sentence.
  return capitalised(text)[0] === name[0] ? text : name[0] + text.slice(1);
}

/** Eponyms keep their capital: "Down syndrome", "Hodgkin lymphoma", "Stevens-Johnson syndrome". */
function medicalTerm(name: string, ending: RegExp, isAnyWordCommon: boolean): string {
  const eponym = /(\p{L}+) (syndrome|disease|palsy|sign|phenomenon)\b/u.exec(name.toLowerCase())?.[1] ?? "";
  const isEponym = /^\S+ \S+$/.test(name) && sensesOf(eponym).includes("noun.person") && !ending.test(eponym);
  return lowered(name, (word) => {
    if (word === eponym && isEponym) return false;
    if (isCommonWord(word) || (sensesOf(word).includes("adj.all") && !isProperNoun(word))) return true;
    const isTerm = ending.test(word) || (isAnyWordCommon && word.length === name.length);
    return isTerm && !isProperNoun(word) && !sensesOf(word).some((sense) => /person|location/.test(sense));
  });
}

/** One unknown word may make the whole a title, as in "Marshall Plan", so all are lowered or none. */
function everydayPhrase(name: string): string {
  const words = (name.match(CAPITALISED_WORD) ?? []).map((word) => word.toLowerCase());
  const [first, last] = [words[0], words[words.length - 1]];
  const isTitle = words.length > 1 && (WORDS.definiteHeads.has(last) || WORDS.institutionHeads.has(last));
  if (!first || isTitle || /^(the|great|new)$/.test(first) || (isGivenName(first) && !isEveryday(first))) return name;
  return words.every((word) => isCommonWord(word) || isNationality(word) || isRegion(word))
    ? lowered(name, isCommonWord)
    : name;
}

/** Only the first word has a capital, and the head names a state or a part of the body: "Irregular heart valves". */
function describesCondition(name: string): boolean {
  if (!/^\p{Lu}\p{Ll}+ [^\p{Lu}]+$/u.test(name)) return false;
  const head = name.toLowerCase().split(" of ")[0].split(" ").at(-1) ?? "";
  const senses = sensesOf(withoutAnyS(head));
  return senses.length < 4 && senses.some((sense) => /^noun\.(state|body)$/.test(sense));
}

/** "urinary bladder cancer", "Fabry disease", "cholangitis". */
export function namesDisease(name: string): boolean {
  return /(itis|[ae]mia|oma|pathy|\b(cancer|disease|disorder|syndrome))$/.test(name) && !/\b(of|in|to|by) /.test(name);
}

/** "Health Care Workers" is no one's name, but "Muddy Waters" and "Kenny Rogers" are. */
function namesPeople(name: string): boolean {
  const head = name.slice(name.lastIndexOf(" ") + 1).toLowerCase();
  const senses = sensesOf(withoutAnyS(head));
  const arePeople = senses.length > 0 && senses.every((sense) => /^noun\.(person|group|animal)$/.test(sense));
  // Parties, faiths and nations keep their capital: Democrats, Christians.
  return (
    endsInS(head) && arePeople && !/(crat|an)s$/.test(head) && !isProperNoun(head) && !isProperNoun(withoutAnyS(head))
  );
}

/** "Interest Rates" as "interest rates", if its type or kind says that it is no proper name. */
export function midSentence(name: string, types: readonly string[], kind: string | undefined): string {
  if (!/\p{Lu}\p{Ll}/u.test(name)) return name;
  const is = (type: RegExp) => types.some((candidate) => type.test(candidate));
  if (is(CONDITION_TYPE) || kind === "disease" || kind === "anatomy") return medicalTerm(name, MEDICAL_ENDING, true);
  if (is(CHEMICAL_TYPE)) return medicalTerm(name, CHEMICAL_ENDING, true);
  // Where only the relations tell, Title Case may well mark a title: "Purple Heart", but "Pop music".
  const hasOneCapital = !/.\p{Lu}/u.test(name);
  if (kind === "substance" && hasOneCapital) return medicalTerm(name, CHEMICAL_ENDING, false);
  // A table's "High" or "Oral" is no name.
  if (is(/ value$/) && hasOneCapital && tagsOf(name.toLowerCase()).includes("JJ")) return lowered(name, isCommonWord);
  if (kind === undefined && describesCondition(name)) return lowered(name, isCommonWord);
  const isClass = kind === "concept" || kind === "process" || is(/^event$/i);
  return is(CLASS_TYPE) || (isClass && hasOneCapital) || (is(PERSON_TYPE) && namesPeople(name))
    ? everydayPhrase(name)
    : name;
}
