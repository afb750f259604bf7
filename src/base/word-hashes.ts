import { BLANK, COMPLEX, foldLatin } from "./latin.js";
import { words } from "./text.js";
import { hasUnspacedScript, tokens } from "./tokens.js";

const step = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const START = 0x811c9dc5 | 0;

let room = new Int32Array(2 ** 10);

/** Makes no strings, and gives up at the first character that needs more. */
function latinHashes(text: string): Int32Array | undefined {
  if (room.length < text.length) room = new Int32Array(2 * text.length);
  const hashes = room;
  let count = 0;
  let hash = START;
  let isInWord = false;
  for (let at = 0, end = text.length; at < end; at++) {
    const folded = foldLatin(text.charCodeAt(at));
    if (folded > BLANK) {
      hash = step(hash, folded);
      isInWord = true;
    } else if (folded === COMPLEX) return undefined;
    else if (isInWord) {
      hashes[count++] = hash >> 1;
      hash = START;
      isInWord = false;
    }
  }
  if (isInWord) hashes[count++] = hash >> 1;
  return hashes.subarray(0, count);
}

/** A hash of each of `words(text)`. The next call may overwrite them. */
export function wordHashes(text: string): Int32Array {
  return latinHashes(text) ?? new Int32Array(words(text).map(hashWord));
}

export function hashWord(word: string): number {
  let hash = START;
  for (let at = 0; at < word.length; at++) hash = step(hash, word.charCodeAt(at));
  // 31 bits stay an unboxed integer.
  return hash >> 1;
}

/** As `wordHashes`, but each letter of a script without blanks is a word. */
export function tokenHashes(text: string): Int32Array {
  return latinHashes(text) ?? new Int32Array((hasUnspacedScript(text) ? tokens : words)(text).map(hashWord));
}
