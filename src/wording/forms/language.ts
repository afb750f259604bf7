/** The words and marks that join a language's clauses. */
export interface Language {
  code: string;
  /** Without it, each fact gets a sentence of its own. */
  and?: string;
  comma: string;
  stop: string;
  /** What stands between words and between sentences. */
  space: string;
}

export const ENGLISH: Language = { code: "en", and: "and", comma: ",", stop: ".", space: " " };

export function isEnglish({ code }: Pick<Language, "code">): boolean {
  return /^(en|eng|english)($|[-_])/i.test(code);
}

/** "a", "a and b", "a, b and c". */
export function listIn({ and, comma, space }: Language, items: readonly string[]): string {
  if (items.length === 1) return items[0];
  return items.slice(0, -1).join(comma + space) + space + and + space + items[items.length - 1];
}
