import { words } from "../text.js";
import { BLANK, COMPLEX, foldLatin } from "./latin.js";
import { hasUnspacedScript, tokens } from "./tokens.js";

const step = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const START = 0x811c9dc5 | 0;

/** Makes no strings, and gives up at the first character that needs more. */
function latinHashes(text: string): number[] | undefined {
  const hashes: number[] = [];
  let hash = START;
  let isInWord = false;
  for (let at = 0; at < text.length; at++) {
    const folded = foldLatin(text.charCodeAt(at));
    if (folded > BLANK) {
      hash = step(hash, folded);
      isInWord = true;
    } else if (folded === COMPLEX) return undefined;
    else if (isInWord) {
      hashes.push(hash >> 1);
      hash = START;
      isInWord = false;
    }
  }
  if (isInWord) hashes.push(hash >> 1);
  return hashes;
}

/** A hash of each of `words(text)`. */
export function wordHashes(text: string): number[] {
  return latinHashes(text) ?? words(text).map(hashWord);
}

export function hashWord(word: string): number {
  let hash = START;
  for (let at = 0; at < word.length; at++) hash = step(hash, word.charCodeAt(at));
  return hash >> 1;
}

/** As `wordHashes`, but each letter of a script without blanks is a word. */
export function tokenHashes(text: string): number[] {
  return latinHashes(text) ?? (hasUnspacedScript(text) ? tokens : words)(text).map(hashWord);
}
