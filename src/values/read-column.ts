import { wordSet } from "../base/text.js";
import { type DateOrder, partsOf, readDate, readDigitsAsDate, withCentury } from "./dates.js";
import {
  type Header,
  namesAmount,
  namesCode,
  namesDate,
  namesLargeAmount,
  namesNumberedThing,
  readHeader,
} from "./header.js";
import {
  type DecimalMark,
  plainDigits,
  quantityOf,
  splitQuantity,
  unitOrWord,
  type WrittenQuantity,
} from "./read-quantity.js";
import { scaleSpeller } from "./scale-letters.js";
import { unitOf } from "./units.js";
import type { Day, Quantity } from "./value.js";

export { readUnit } from "./units.js";

export interface ColumnHints {
  as?: "quantity" | "date";
  unit?: string;
  dates?: DateOrder;
  /** The earliest year that one of two digits may mean. */
  firstYear?: number;
  decimal?: DecimalMark;
  /** The source stores numbers, so only the label can make codes of them. */
  areNumbers?: boolean;
}

export type ColumnReading =
  | {
      kind: "quantity" | "date";
      /** The label without its unit. */
      relation: string;
      unit?: string;
      read(cell: string, unitCell?: string): Quantity | Day | undefined;
    }
  | { kind: "ambiguous"; problem: string; hint: "dates" | "firstYear" | "decimal" }
  | { kind: "code" }
  | { kind: "text" };

const NEARLY_ALL = 0.9;
/** A greater number of four digits is taken for an amount, whatever the header says. */
const LAST_YEAR = 2200;
const FEWEST_YEARS = 5;
/** With more, the words after the numbers are names, as in "12 monkeys". */
const MOST_UNKNOWN_UNITS = 8;

const EMPTY_MARKERS = wordSet(String.raw`
  null na n/a n.a. nan nat none nil undefined <na> (null) \n - -- – — ? .
  #n/a #null! #value! #ref! #div/0! #num! #name?`);

/** Digits in groups, as in telephone numbers and versions. "5-10" is a range. */
const GROUPED_DIGITS = /^(?:\+\d[\d ()./-]{6,}|\(?\d+(?:[ ()./-]{1,2}\d+){2,}|\d{3}-\d{4}|\d{5}-\d{3,4})$/;

export function isEmptyMarker(cell: string): boolean {
  const text = cell.trim();
  // "Na" is sodium, and "Nan" a name.
  return text === "" || (text.length < 10 && !/^Na[nt]?$/.test(text) && EMPTY_MARKERS.has(text.toLowerCase()));
}

/** A cell without odd blanks, or the quotes and datatype of a literal. */
function cleaned(cell: string): string {
  const text = cell.replace(/\s{2,}|[^\S ]/g, " ").trim();
  return text.startsWith('"') ? text.replace(/^"([^"]*)"(?:@[\w-]+|\^\^\S+)? ?/, "$1 ").trim() : text;
}

/** Stops at the first miss too many, so that a column of text costs little. */
function nearlyAll<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  let spare = items.length - Math.ceil(NEARLY_ALL * items.length);
  return items.length > 0 && items.every((item) => test(item) || spare-- > 0);
}

/**
 * Which of two conventions a column follows, by the cells that only one of them can read. `example` is a cell that the
 * column leaves open, and `isMixed` says that it has cells of both conventions.
 */
function settle<Convention>(
  texts: readonly string[],
  [first, second]: [Convention, Convention],
  read: (text: string, convention: Convention) => string | undefined,
): { convention: Convention } | { example: string; isMixed: boolean } {
  let [forFirst, forSecond] = [0, 0];
  let open: string | undefined;
  let onlySecond: string | undefined;
  const least = (known: string | undefined, text: string) => (known !== undefined && known < text ? known : text);
  for (const text of texts) {
    const [asFirst, asSecond] = [read(text, first), read(text, second)];
    if (asFirst === asSecond) continue;
    if (asFirst && asSecond) open = least(open, text);
    else if (asFirst) forFirst++;
    else [forSecond, onlySecond] = [forSecond + 1, least(onlySecond, text)];
  }
  const votes = forFirst + forSecond;
  if (votes === 0) return open ? { example: open, isMixed: false } : { convention: first };
  if (Math.max(forFirst, forSecond) >= NEARLY_ALL * votes) return { convention: forFirst > forSecond ? first : second };
  return { example: onlySecond ?? "", isMixed: true };
}

/** "2001-02" followed by "2002-03" spans two years, and names no month. */
function isSeason(text: string): boolean {
  const [, first, second] = /^\d\d(\d\d)-(\d\d)$/.exec(text) ?? [];
  return (Number(first) + 1) % 100 === Number(second);
}

/** Whether plain numbers are dates whatever their label: days such as 20251231, or several recent years and nothing else. */
function lookLikeDates(label: string, texts: readonly string[]): boolean {
  if (namesAmount(label) || namesNumberedThing(label) || readHeader(label).unit) return false;
  if (texts.every((text) => /^(19|20)\d{6}$/.test(text) && readDigitsAsDate(text))) return true;
  const areYears = texts.every((text) => /^(19\d|20[0-3])\d(\.0)?$/.test(text));
  return areYears && new Set(texts).size >= FEWEST_YEARS && !texts.every((text) => Number(text) % 5 === 0);
}

const inAnyOrder = (text: string) => readDate(text, "day-first") ?? readDate(text, "month-first");

/** The least of the dates with a year of two digits, if the column is one of dates. "1.2.10" may be a version. */
function shortYearIn(label: string, texts: readonly string[]): string | undefined {
  const isDate = (text: string) => (namesDate(label) || /[/a-z]/i.test(text)) && inAnyOrder(withCentury(text, 2000));
  if (!nearlyAll(texts, isDate) || nearlyAll(texts, inAnyOrder)) return undefined;
  return texts.filter((text) => isDate(text) && !inAnyOrder(text)).sort()[0];
}

function readDates(label: string, cells: readonly string[], hints: ColumnHints): ColumnReading | undefined {
  const { firstYear } = hints;
  const short = firstYear ? undefined : shortYearIn(label, cells);
  if (short) return { kind: "ambiguous", problem: `"${short}" does not say its century`, hint: "firstYear" };
  const inFull = (text: string) => (firstYear ? withCentury(text, firstYear) : text);
  const texts = firstYear ? cells.map(inFull) : cells;
  const asDigits = (text: string) => {
    const date = readDigitsAsDate(text);
    return date && partsOf(date)[0] <= LAST_YEAR ? date : undefined;
  };
  if (hints.as !== "date") {
    if (nearlyAll(texts, isSeason)) return undefined;
    if (!nearlyAll(texts, (text) => inAnyOrder(text) ?? asDigits(text))) return undefined;
    const isPlain = () => !namesCode(label) && (texts.some(inAnyOrder) || lookLikeDates(label, texts));
    if (!namesDate(label) && !isPlain()) return undefined;
  }
  const settled = hints.dates
    ? { convention: hints.dates }
    : settle<DateOrder>(texts, ["day-first", "month-first"], (text, order) => readDate(text, order)?.date);
  if ("example" in settled) {
    const problem = settled.isMixed
      ? `some dates have the day first and others, such as "${settled.example}", the month`
      : `"${settled.example}" may have the day or the month first`;
    return { kind: "ambiguous", problem, hint: "dates" };
  }
  const read = (cell: string) => readDate(inFull(cleaned(cell)), settled.convention) ?? asDigits(cleaned(cell));
  return { kind: "date", relation: label, read: withoutFiller(label, cells, read) };
}

/** Under "Year", a column of 1 Januaries holds years: a program filled in the rest. So it is with "Month" and first days. */
function withoutFiller(label: string, cells: readonly string[], read: (cell: string) => Day | undefined): typeof read {
  const filler = /(^|[\s_])year$/i.test(label)
    ? /(?<=^\d+)-01-01$/
    : /(^|[\s_])month$/i.test(label) && /(?<=-\d\d)-01$/;
  if (!filler || !cells.every((cell) => filler.test(read(cell)?.date ?? ""))) return read;
  return (cell) => {
    const day = read(cell);
    return day && { ...day, date: day.date.replace(filler, "") };
  };
}

/** Leading zeros, or long numbers of one width that are not round. */
function looksLikeCodes(header: Header, texts: readonly string[]): boolean {
  if (texts.some((text) => /^0\d+$/.test(text)) && nearlyAll(texts, (text) => /^[\d-]+$/.test(text)))
    return !header.unit;
  if (header.unit || namesAmount(header.relation)) return false;
  const width = texts[0].length;
  if (width < 6 || !texts.every((text) => text.length === width && /^\d+$/.test(text))) return false;
  return (width >= 9 || new Set(texts).size >= 5) && !nearlyAll(texts, (text) => text.endsWith("00"));
}

/** The mark of a column in which every number with a mark has three digits after it, if its habits tell. */
function likelyMark(header: Header, written: readonly WrittenQuantity[]): DecimalMark | undefined {
  const marked = written.filter(({ digits }) => /[.,]/.test(digits));
  // A last zero is there only if the number is grouped, or padded to three places.
  const keepsZeros = marked.some(({ digits }) => digits.endsWith("0"));
  if (marked.every(({ digits }) => digits.includes("."))) return keepsZeros ? undefined : ".";
  if (marked.some(({ digits }) => digits.includes("."))) return undefined;
  const isUnpadded = marked.length < written.length;
  const isLarge = namesLargeAmount(header.relation) && !header.exponent;
  const isEnglish = marked.every(({ unit }) => /^(USD|GBP|mi|ft|lb|acre|mi²|ft²)$/.test(unit || (header.unit ?? "")));
  return (keepsZeros && (isUnpadded || isLarge)) || isEnglish ? "." : undefined;
}

/** Instruments and surveys write -999 or the like where they have no value. */
const isGap = ({ isNegative, digits }: WrittenQuantity) =>
  isNegative && /^9{3,}([.,](0+|9+))?$|^99([.,]0+)?$/.test(digits);

function readQuantities(header: Header, texts: readonly string[], hints: ColumnHints): ColumnReading | undefined {
  const isNumber = ({ digits }: WrittenQuantity) => plainDigits(digits, ".") ?? plainDigits(digits, ",");
  const written: WrittenQuantity[] = [];
  const spell = scaleSpeller(header.relation, texts);
  const collect = (text: string) => {
    const cell = splitQuantity(spell(text));
    return cell && isNumber(cell) && written.push(cell);
  };
  if (hints.as) texts.forEach(collect);
  else if (!nearlyAll(texts, collect)) return undefined;
  const units = [...new Set(written.map(({ unit }) => unit))];
  if (!hints.as && units.filter((unit) => unit && unitOf(unit).isUnknown).length > MOST_UNKNOWN_UNITS) return undefined;

  const allDigits = written.map(({ digits }) => digits);
  const settled = hints.decimal
    ? { convention: hints.decimal }
    : settle<DecimalMark>(allDigits, [".", ","], plainDigits);
  const mark = "convention" in settled ? settled.convention : settled.isMixed ? undefined : likelyMark(header, written);
  if (!mark) {
    const { example, isMixed } = settled as { example: string; isMixed: boolean };
    const problem = isMixed
      ? `some numbers have a decimal point and others, such as "${example}", a decimal comma`
      : `the mark in "${example}" may part thousands or decimals`;
    return { kind: "ambiguous", problem, hint: "decimal" };
  }

  const columnUnit = hints.unit ? unitOrWord(hints.unit) : header.unit;
  const hasLosses = written.some((cell) => cell.isNegative && !isGap(cell));
  function read(cell: string, unitCell = ""): Quantity | undefined {
    const parts = splitQuantity(spell(cleaned(cell)));
    if (!parts || !mark || (isGap(parts) && !hasLosses)) return undefined;
    const named = isEmptyMarker(unitCell) ? columnUnit : unitOrWord(unitCell);
    // "$" is the sign of many currencies, so a column that names one knows better.
    const isVague = cell.includes("$") && named !== undefined && unitOf(named).isCurrency;
    const unit = (isVague ? named : parts.unit || named) ?? "";
    return quantityOf({ ...parts, unit, exponent: parts.exponent ?? header.exponent }, mark);
  }
  const unit = columnUnit ?? (units.length === 1 ? units[0] || undefined : undefined);
  return { kind: "quantity", relation: header.relation, unit, read };
}

/** A "discount_pct" of 0.15 may well be 15%, so such a column keeps its label and gets no unit. */
function headerFor(label: string, texts: readonly string[]): Header {
  const header = readHeader(label);
  const mayBeFractions = header.unit === "%" && !label.includes("%") && texts.every((text) => Math.abs(+text) <= 1);
  return mayBeFractions ? { relation: label } : header;
}

/** Decides what a column holds, from its label and its cells in any order. Hints overrule both. */
export function readColumn(label: string, cells: Iterable<string>, hints: ColumnHints = {}): ColumnReading {
  const texts = Array.from(cells, cleaned).filter((text) => !isEmptyMarker(text));
  if (texts.length === 0) return { kind: "text" };
  const header = headerFor(label, texts);
  const saysQuantity = hints.as === "quantity" || (hints.unit !== undefined && !hints.as);
  const dates = saysQuantity ? undefined : readDates(label, texts, hints);
  if (dates) return dates;
  if (!saysQuantity) {
    if (namesCode(label) && nearlyAll(texts, (text) => /\d/.test(text))) return { kind: "code" };
    if (namesNumberedThing(label) && texts.every((text) => /^\d+(\.0)?$/.test(text))) return { kind: "code" };
    if (!hints.areNumbers && looksLikeCodes(header, texts)) return { kind: "code" };
  }
  const quantities = readQuantities(header, texts, hints);
  return quantities ?? { kind: nearlyAll(texts, (text) => GROUPED_DIGITS.test(text)) ? "code" : "text" };
}
