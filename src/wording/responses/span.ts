import type { Written } from "./structure.js";

/** Within "1,250.5" and "O'Neill" no word ends. */
const WORDS = /\p{Sc}?[\p{L}\p{M}\p{N}]+(?:[.,'’][\p{L}\p{M}\p{N}]+)*|./gsu;

const isWord = (token: string) => /[\p{L}\p{N}]/u.test(token);

/** Two texts, each with the words in which it differs from the other. Where one only adds words, both take in the next. */
export function withSpans(right: string, wrong: string): { right: Written; wrong: Written } {
  const both = [right, wrong].map((text): string[] => text.match(WORDS) ?? []);
  const [first, second] = both;
  const shorter = Math.min(first.length, second.length);
  let [before, after] = [0, 0];
  while (before < shorter && first[before] === second[before]) before++;
  while (before + after < shorter && first.at(-1 - after) === second.at(-1 - after)) after++;
  const lacksWord = () => both.some((tokens) => !tokens.slice(before, tokens.length - after).some(isWord));
  while (lacksWord() && before + after > 0) {
    if (after > 0 && (before === 0 || !/[.\n]/.test(first[first.length - after]))) after--;
    else before--;
  }
  const start = first.slice(0, before).join("").length;
  const tail = first.slice(first.length - after).join("").length;
  const written = (text: string): Written => ({ text, span: [start, text.length - tail] });
  return { right: written(right), wrong: written(wrong) };
}
