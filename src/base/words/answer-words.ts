const PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ARTICLES = /(?<![\p{L}\p{N}])(?:a|an|the)(?![\p{L}\p{N}])/gu;

/** An answer's words as SQuAD's evaluation sees them: in lower case, without ASCII punctuation and English articles. */
export function answerWords(text: string): string[] {
  return text.toLowerCase().replace(PUNCTUATION, "").replace(ARTICLES, " ").match(/\S+/g) ?? [];
}
