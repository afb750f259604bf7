import { createRequire } from "node:module";
import { WordTable } from "./word-table.js";

const require = createRequire(import.meta.url);

type Lookup<T> = Record<string, T | undefined>;

const load = <T>(file: string): T => require(`wink-lexicon/src/${file}.js`);

// Each table loads when first asked. They have no prototype.
function lazy<T>(file: string): () => T {
  let table: T | undefined;
  return () => (table ??= load<T>(file));
}

const tagTable = lazy<Lookup<string[]>>("lexicon");
const uncountables = lazy<Lookup<boolean>>("uncountable-nouns");
const irregularVerbs = lazy<Lookup<string>>("irregular-verbs");
const SENSES = new WordTable<readonly string[]>("senses");

/** Saves WordNet's categories, whose own files are slow to load, and returns its lemmas. */
export function saveSenses(): string[] {
  const numbers = load<Record<string, number>>("wn-words");
  const [senses, names] = [load<number[][]>("wn-word-senses"), load<string[]>("wn-senses")];
  const lemmas = Object.keys(numbers);
  SENSES.save(lemmas, (lemma) => senses[numbers[lemma]].map((sense) => names[sense]));
  return lemmas;
}

/** A common word's Penn Treebank tags, the likeliest first. */
export function tagsOf(word: string): readonly string[] {
  return tagTable()[word] ?? [];
}

export const commonWords = (): string[] => Object.keys(tagTable());

export const isCommonWord = (word: string): boolean => word in tagTable();

/** Whether either dictionary has the word. WordNet has the rarer ones, but only as lemmas. */
export const isKnownWord = (word: string): boolean => isCommonWord(word) || SENSES.get(word) !== undefined;

/** A lemma's WordNet categories, such as "noun.animal" or "verb.motion". */
export function sensesOf(lemma: string): readonly string[] {
  return SENSES.get(lemma) ?? [];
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
