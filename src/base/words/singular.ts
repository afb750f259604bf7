import pluralize from "pluralize";
import { canBe, isCommonWord } from "./dictionary.js";

function singularWord(word: string): string {
  const guess = pluralize.singular(word);
  const plain = word.replace(/s$/, "");
  if (guess === word || guess === plain || plain === word) return guess;
  // The library goes by endings, and so has "cooky" and "headach".
  return canBe("noun", plain) && !isCommonWord(guess) ? plain : guess;
}

/** A word, or a phrase with its last word, in the singular. The word may be in no dictionary, as "orderlines" is. */
export const singular = (phrase: string): string => phrase.replace(/\S+$/, singularWord);
