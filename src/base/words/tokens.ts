const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}\\p{sc=Tibetan}";
const TOKEN = new RegExp(`(?=\\p{L})[${UNSPACED}]\\p{M}*|(?:(?!(?=\\p{L})[${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+`, "gu");
const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, "u");
const BEYOND_ASCII = /[\u0080-\uffff]/;

/**
 * Lower-case words in any script. Where a script puts no blanks between words, each letter counts as one.
 * On ASCII text these are the tokens of the rouge-score package.
 */
export function tokens(text: string): string[] {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const folded = text.normalize("NFKC").toLowerCase();
  return folded.match(hasUnspacedScript(folded) ? TOKEN : /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

export function hasUnspacedScript(text: string): boolean {
  return /[\u0e00-\u1fff\u2e80-\uffff]/.test(text) && UNSPACED_LETTER.test(text);
}

export function jaccard<T>(first: ReadonlySet<T>, second: ReadonlySet<T>): number {
  let shared = 0;
  for (const item of first) if (second.has(item)) shared++;
  return shared / (first.size + second.size - shared || 1);
}
