import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

type Lookup<T> = Record<string, T | undefined>;

// Each table loads when first asked. They have no prototype.
function lazy<T>(file: string): () => T {
  let table: T | undefined;
  return () => (table ??= require(`wink-lexicon/src/${file}.js`) as T);
}

const tagTable = lazy<Lookup<string[]>>("lexicon");
const uncountables = lazy<Lookup<boolean>>("uncountable-nouns");
const irregularVerbs = lazy<Lookup<string>>("irregular-verbs");
const lemmaNumbers = lazy<Lookup<number>>("wn-words");
const sensesByLemma = lazy<number[][]>("wn-word-senses");
const senseNames = lazy<string[]>("wn-senses");

/** A common word's Penn Treebank tags, the likeliest first. */
export function tagsOf(word: string): readonly string[] {
  return tagTable()[word] ?? [];
}

export const isCommonWord = (word: string): boolean => word in tagTable();

/** Whether either dictionary has the word. WordNet has the rarer ones, but only as lemmas. */
export const isKnownWord = (word: string): boolean => isCommonWord(word) || word in lemmaNumbers();

/** A lemma's WordNet categories, such as "noun.animal" or "verb.motion". */
export function sensesOf(lemma: string): string[] {
  const number = lemmaNumbers()[lemma];
  return number === undefined ? [] : sensesByLemma()[number].map((sense) => senseNames()[sense]);
}

export function canBe(part: "noun" | "verb" | "adj", lemma: string): boolean {
  return sensesOf(lemma).some((sense) => sense.startsWith(part));
}

export function isUncountable(noun: string): boolean {
  return uncountables()[noun] === true;
}

/** The base of an irregular verb's form. */
export function irregularBase(word: string): string | undefined {
  return irregularVerbs()[word];
}

/** The past participle of an irregular verb's base. */
export function irregularParticiple(base: string): string | undefined {
  const forms = Object.keys(irregularVerbs()).filter((form) => irregularVerbs()[form] === base);
  return forms.findLast((form) => tagsOf(form).includes("VBN"));
}
