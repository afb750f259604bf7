import { isKnownWord, tagsOf } from "../../base/words/dictionary.js";

const SHORTEST_GLUED = 7;
const LONGEST_GLUED = 40;
const MOST_PARTS = 4;
const JOINING = /^(in|on|of|to|by|is|at|per|has|id|no)$/;

/** Rare short words turn up inside any text. */
function isPart(word: string): boolean {
  if (word.length >= 6) return isKnownWord(word);
  return JOINING.test(word) || (word.length >= 3 && tagsOf(word).some((tag) => /^(NNS?|JJ|VB[GN]?)$/.test(tag)));
}

/** A text as exactly `count` words, the longest first. */
function partsOf(text: string, count: number): string[] | undefined {
  if (count === 1) return isPart(text) ? [text] : undefined;
  for (let end = text.length - 2; end >= 2; end--) {
    const rest = isPart(text.slice(0, end)) && partsOf(text.slice(end), count - 1);
    if (rest) return [text.slice(0, end), ...rest];
  }
  return undefined;
}

function apart(word: string): string {
  if (word.length < SHORTEST_GLUED || word.length > LONGEST_GLUED || isKnownWord(word)) return word;
  for (let count = 2; count <= MOST_PARTS; count++) {
    const parts = partsOf(word, count);
    if (parts) return parts.join(" ");
  }
  return word;
}

/**
 * Databases that ignore case run words together, as in `UNITSINSTOCK`. One such header proves nothing, since a foreign
 * word may fall into English ones by chance.
 */
export function withWordsApart(headers: readonly string[]): readonly string[] {
  const isOneCase = (header: string) => /^([A-Z]+|[a-z]+)$/.test(header);
  const parted = headers.map((header) => {
    const words = isOneCase(header) ? apart(header.toLowerCase()) : "";
    return words.includes(" ") ? words : header;
  });
  return parted.filter((label, at) => label !== headers[at]).length >= 2 ? parted : headers;
}
