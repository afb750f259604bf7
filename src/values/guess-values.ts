import { tally } from "../base/collections.js";
import { cleaned } from "./format.js";
import { gapsIn } from "./gaps.js";
import { type ColumnHints, nearlyAll, type ValueGuess } from "./guess.js";
import { guessAmounts } from "./guess-amounts.js";
import { guessDates } from "./guess-dates.js";
import { type Header, readHeader } from "./header.js";
import { namesAmount, namesCode } from "./label-meaning.js";

/** Digits in groups, as in telephone numbers and versions. "5-10" is a range. */
const GROUPED_DIGITS = /^(?:\+\d[\d ()./-]{6,}|\(?\d+(?:[ ()./-]{1,2}\d+){2,}|\d{3}-\d{4}|\d{5}-\d{3,4})$/;

/** Leading zeros, or long numbers of one width that are not round. */
function looksLikeCodes(header: Header, texts: readonly string[]): boolean {
  if (header.unit) return false;
  if (texts.some((text) => /^0\d+$/.test(text)) && nearlyAll(texts, (text) => /^[\d-]+$/.test(text))) return true;
  const width = texts[0].length;
  if (width < 8 || !texts.every((text) => text.length === width && /^\d+$/.test(text))) return false;
  if (namesAmount(header.relation)) return false;
  return (width >= 9 || new Set(texts).size >= 5) && !nearlyAll(texts, (text) => text.endsWith("00"));
}

/** A "Bonus %" of 0.15 may well be 15%, so such a column keeps its label and gets no unit. */
function headerFor(label: string, texts: readonly string[], hints: ColumnHints): Header {
  const header = readHeader(label);
  const mayBeFractions = header.unit === "%" && !hints.unit && texts.every((text) => Math.abs(+text) <= 1);
  return mayBeFractions ? { relation: label } : header;
}

/** Decides what a column holds, from its label and its cells in any order. Hints overrule both. */
export function guessValues(label: string, cells: Iterable<string>, hints: ColumnHints = {}): ValueGuess {
  const filled = Array.from(cells, cleaned).filter(Boolean);
  const gaps = new Set(gapsIn(tally(filled)));
  const texts = filled.filter((text) => !gaps.has(text));
  if (!texts.some((text) => /\d/.test(text))) return { kind: "text" };
  const header = headerFor(label, texts, hints);
  const saysQuantity = hints.as ? hints.as === "quantity" : (hints.unit ?? hints.scale ?? hints.round) !== undefined;
  if (!saysQuantity) {
    const isMeasured = !hints.as && (header.unit ?? header.exponent) !== undefined;
    const dates = isMeasured && texts.every(Number) ? undefined : guessDates(label, texts, hints);
    if (dates || hints.as) return dates ?? { kind: "text" };
    if (namesCode(label) && nearlyAll(texts, (text) => /\d/.test(text))) return { kind: "code" };
    if (!hints.areNumbers && looksLikeCodes(header, texts)) return { kind: "code" };
  }
  const amounts = guessAmounts(header, texts, hints);
  return amounts ?? { kind: nearlyAll(texts, (text) => GROUPED_DIGITS.test(text)) ? "code" : "text" };
}
