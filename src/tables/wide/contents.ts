import { STOP_WORDS } from "../../base/stop-words.js";
import { singular, UNWANTED_LABELS } from "./labels.js";
import type { Column } from "./survey.js";

export const LONGEST_ITEM = 60;
const MOST_WORDS = 6;

const UNWANTED_CELLS: readonly [RegExp, string][] = [
  [/^\S+@\S+\.\w+$|^\+\d[\d ()-]{8,}$|^\(\d{3}\) ?\d{3}-\d{4}$/, "contact details"],
  [/^\d{3}-\d\d-\d{4}$|^(\d{4}[ -]){3}\d{4}$|^\$\w+\$\S{20,}$/, "a secret"],
  [/^([a-z][a-z\d+.-]*:\/\/|www\.|data:)|^\S+\.(png|jpe?g|gif|svg|pdf|html?)$/i, "addresses of pages or files"],
  [/^(\{.*[:}]|\[\s*[{["'\]]|\[[\d., -]*\]$|<\w+.*>)/, "JSON or markup"],
  [/^#[\da-f]{3,8}$|^rgba?\(/i, "colour codes"],
  [/^\^|\\d/, "patterns or symbols"],
  [/^[^\p{L}\p{N}]+$/u, "patterns or symbols"],
  [/^(?=.*[a-z])(?=.*\d)[\w+/=-]{32,}$/i, "hashes or binary data"],
];

/** Why a column must stay out whatever else it might be, if it must. */
export function unwanted({ header, label, profile }: Column): string | undefined {
  if (header.startsWith("_")) return "for internal use, by its header";
  // A stock list's descriptions are the names of its goods.
  if (/(^| )desc(ription)?s?$/.test(label) && profile.share(isProperName) < 0.9) return "free text";
  const byLabel = UNWANTED_LABELS.find(([pattern]) => pattern.test(label));
  return (byLabel ?? UNWANTED_CELLS.find(([pattern]) => profile.share((cell) => pattern.test(cell)) > 0.5))?.[1];
}

/** Such as "AFG", "He", ".af" or "SKU-0042". */
export const isCode = (cell: string): boolean =>
  /^(\p{Lu}{1,4}|\p{L}{1,2}|\.\w+)$/u.test(cell) || (/\d/.test(cell) && !/\p{Ll}{3}|\p{L}{3} /u.test(cell));

export const isProse = (text: string): boolean =>
  text.length > LONGEST_ITEM || text.split(" ").length > MOST_WORDS || /\p{Ll}{4}[.!?]$/u.test(text);

/** Whether each word that matters starts with a capital. */
export const isProperName = (text: string): boolean =>
  /^\p{Lu}/u.test(text) && text.split(" ").every((word) => !/^\p{Ll}{4}/u.test(word) || STOP_WORDS.has(word));

const FULL_NAME = /^\p{Lu}[\p{L}.'’-]*( [\p{L}.'’"-]+){0,2} \p{Lu}[\p{L}'’-]+$/u;

/** The items of a plain list. Commas and the like separate only full names, so "Acme, Inc." stays whole. */
function itemsOf(cell: string): string[] {
  if (!/[;|,/&]/.test(cell)) return [cell];
  return cell.split(/\s*[;|]\s*/).flatMap((item) => {
    const names = item.split(/\s*[,/&]\s*/);
    return names.every((name) => FULL_NAME.test(name)) ? names : item || [];
  });
}

/**
 * Whether a mark parts a column's cells into lists. In "drama, comedy" and "comedy, horror" an item may come first or
 * later, but in "Leeds, UK" and "tablet, coated" each has its place.
 */
function partsLists(mark: RegExp, { label, profile }: Column): boolean {
  const lists = profile.values.map((cell) => cell.split(mark)).filter((items) => new Set(items).size > 1);
  const [first, later] = [new Set(lists.map(([item]) => item)), new Set(lists.flatMap((items) => items.slice(1)))];
  if (lists.length < 2 || [...later].some(isProse)) return false;
  const areTags = singular(label) !== label && [...first, ...later].every((item) => /^\p{Ll}+$/u.test(item));
  const moving = [...later].filter((item) => first.has(item)).length;
  return areTags || (moving >= 2 && moving >= later.size / 2);
}

/** Gives the function that finds the items in one of a column's cells. */
export function listReader(column: Column): (cell: string) => string[] {
  const mark = [/\s*,\s*/, /\s*\/\s*/].find((candidate) => partsLists(candidate, column));
  return mark ? (cell) => itemsOf(cell).flatMap((item) => item.split(mark).filter(Boolean)) : itemsOf;
}
