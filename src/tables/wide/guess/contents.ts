import { STOP_WORDS } from "../../../base/words/stop-words.js";
import { holdsContact } from "../../../values/contacts.js";
import type { Column } from "../survey.js";

const LONGEST_ITEM = 60;
const MOST_WORDS = 6;

/** For tables that are not about people. In those that are, the cells tell secrets in any language. */
const SECRET_HEADERS =
  /(^| )(pass ?(word|phrase)|passwd|pwd|secret|token|api ?key|iban|cvv|pin|login|user ?name|\w*phone|fax)s?( |$)/;

const UNWANTED_CELLS: readonly [RegExp, string][] = [
  [/^\d{3}-\d\d-\d{4}$|^(\d{4}[ -]){3}\d{4}$|^\$\w+\$\S{20,}$/, "a secret"],
  [/^([a-z][a-z\d+.-]*:\/\/|www\.|data:)|^\S+\.(png|jpe?g|gif|svg|pdf|html?)$/i, "addresses of pages or files"],
  [/^(\{.*[:}]|\[\s*[{[]|\[[\d., -]*\]$|<\w+.*>)/, "JSON or markup"],
  [/^#[\da-f]{3,8}$|^rgba?\(/i, "colour codes"],
  [/^[^\p{L}\p{N}]+$|^\^|\\d/u, "patterns or symbols"],
  [/^(?=.*[a-z])(?=.*\d)[\w+/=-]{32,}$/i, "hashes or binary data"],
];

/** Why a column must stay out whatever else it might be, if it must. */
export function unwanted({ header, words, profile }: Column): string | undefined {
  if (header.startsWith("_")) return "for internal use, by its header";
  if (SECRET_HEADERS.test(words.join(" ")) || profile.share(holdsContact) > 0.8) return "contact details or a secret";
  return UNWANTED_CELLS.find(([pattern]) => profile.share((cell) => pattern.test(cell)) > 0.5)?.[1];
}

export const isWhole = (cell: string): boolean => /^\d+(\.0)?$/.test(cell);

/** Such as "AFG", "He", ".af" or "SKU-0042". */
export const looksLikeKey = (cell: string): boolean =>
  /^(\p{Lu}{1,4}|[a-zA-Z]{1,2}|\.\w+)$/u.test(cell) ||
  (/\d/.test(cell) && !/\p{Ll}{3}|\p{L}{3} | \p{L}{3}/u.test(cell));

export const isProse = (text: string): boolean =>
  text.length > LONGEST_ITEM || text.split(" ").length > MOST_WORDS || /\p{Ll}{4}[.!?]$/u.test(text);

/** Whether each word that matters starts with a capital. */
export const isProperName = (text: string): boolean =>
  /^\p{Lu}/u.test(text) && text.split(" ").every((word) => !/^\p{Ll}{4}/u.test(word) || STOP_WORDS.has(word));

/** Whether a column's whole numbers run on with few holes, as ids do and amounts seldom. */
export function isCounter({ profile }: Column): boolean {
  if (profile.share(isWhole) < 1) return false;
  const numbers = profile.values.map(Number);
  return Math.max(...numbers) - Math.min(...numbers) < 1.2 * profile.variety * profile.filled;
}
