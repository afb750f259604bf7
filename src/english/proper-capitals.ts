import { tagsOf } from "../base/words/dictionary.js";
import { WORDS } from "../base/words/word-lists.js";
import { isCity, isNationality, isRegion } from "./proper-nouns.js";

const LONGEST_PLACE = 4;

const inTitleCase = (word: string) => (/^(of|the|and)$/.test(word) ? word : word[0].toUpperCase() + word.slice(1));

function isProper(words: readonly string[]): boolean {
  const text = words.join(" ");
  // "turkey" and "china" are also everyday words.
  if (words.length === 1 && tagsOf(text).length > 0) return false;
  return isRegion(text) || isCity(text) || isNationality(text);
}

/** Gives places and nationalities their capitals in a name that has lost them: "Gulf of Mexico", "American state". */
export function withProperCapitals(name: string): string {
  const words = name.split(" ");
  const isCapital = words.map(() => false);
  for (let start = 0; start < words.length; start++)
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_PLACE); end++)
      if (isProper(words.slice(start, end))) isCapital.fill(true, start, end);
  const isTitle = isCapital.includes(true) && words.some((word) => WORDS.definiteHeads.has(word));
  return words.map((word, at) => (word && (isTitle || isCapital[at]) ? inTitleCase(word) : word)).join(" ");
}
