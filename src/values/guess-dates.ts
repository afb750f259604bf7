import { splitLabel } from "../base/words/label-words.js";
import { type DateOrder, readDate, withCentury } from "./dates.js";
import { type DateFormat, digitsAsDate } from "./format.js";
import { type Ambiguity, type ColumnHints, nearlyAll, settle, type ValueGuess } from "./guess.js";
import { namesAmount, namesCode, namesDate } from "./label-meaning.js";

const FEWEST_YEARS = 5;
/** Numbers that all lie between these are years: a count would seldom keep to so narrow a band. */
const USUAL_YEARS = { first: 1800, last: 2039 };
/** Censuses and forecasts go in steps of up to ten years, and may reach further. */
const YEAR_STEPS = { widest: 10, last: 2100 };
/** A spreadsheet's count of days since 1900, from 1927 to 2064. */
const DAY_NUMBER = /^[1-5]\d{4}(\.\d+)?$/;

const inAnyOrder = (text: string) => readDate(text, "day-first") ?? readDate(text, "month-first");

/** "2001-02" followed by "2002-03" spans two years, and names no month. */
function isSeason(text: string): boolean {
  const [, first, second] = /^\d\d(\d\d)-(\d\d)$/.exec(text) ?? [];
  return (Number(first) + 1) % 100 === Number(second);
}

/** Whether plain numbers are days such as 20251231, or years. Round numbers are amounts, unless they go in even steps. */
function lookLikeDates(texts: readonly string[]): boolean {
  if (texts.every((text) => text.length === 8 && /^(19|20)/.test(text) && digitsAsDate(text))) return true;
  const years = [...new Set(texts.map(Number))].sort((first, second) => first - second);
  if (years.length < FEWEST_YEARS || years[0] < USUAL_YEARS.first) return false;
  const [last, step] = [years[years.length - 1], years[1] - years[0]];
  if (step <= YEAR_STEPS.widest && years.every((year, at) => year === years[0] + at * step))
    return last <= YEAR_STEPS.last;
  return last <= USUAL_YEARS.last && years.some((year) => year % 5 !== 0);
}

function holdsDates(label: string, texts: readonly string[]): boolean {
  if (nearlyAll(texts, isSeason) || !nearlyAll(texts, (text) => inAnyOrder(text) ?? digitsAsDate(text))) return false;
  if (namesDate(label)) return true;
  if (namesCode(label)) return false;
  return texts.some(inAnyOrder) || (!namesAmount(label) && lookLikeDates(texts.filter(digitsAsDate)));
}

/** The least of the dates with a year of two digits, if the column is one of dates. "1.2.10" may be a version. */
function shortYearIn(label: string, texts: readonly string[]): string | undefined {
  const mayHaveDots = namesDate(label);
  const isDate = (text: string) => (mayHaveDots || /[/a-z]/i.test(text)) && inAnyOrder(withCentury(text, 2000));
  if (!nearlyAll(texts, isDate) || nearlyAll(texts, inAnyOrder)) return undefined;
  return texts.filter((text) => isDate(text) && !inAnyOrder(text)).sort()[0];
}

/** Whether no day has two spellings, such as "5/1/98" and "05/01/98", or two times of day. */
function isSpeltOneWay(texts: readonly string[]): boolean {
  const distinct = [...new Set(texts)];
  return new Set(distinct.map((text) => inAnyOrder(withCentury(text, 2000))?.date ?? text)).size === distinct.length;
}

/** Under "Year", a column of 1 Januaries holds years: a program filled in the rest. So it is with "Month" and first days. */
function precisionOf(label: string, texts: readonly string[], order: DateOrder): DateFormat["precision"] {
  const period = splitLabel(label).at(-1)?.toLowerCase();
  if (period !== "year" && period !== "month") return undefined;
  const filler = period === "year" ? "-01-01" : "-01";
  return texts.every((text) => readDate(text, order)?.date.endsWith(filler)) ? period : undefined;
}

function dayNumbersIn(label: string, texts: readonly string[]): Ambiguity | undefined {
  if (!texts.every((text) => DAY_NUMBER.test(text)) || !namesDate(label)) return undefined;
  const problem = `"${texts.toSorted()[0]}" may be a spreadsheet's number for a date`;
  const choices = "quantity, or format the cells as dates";
  return { kind: "ambiguous", problem, hint: "as", choices, canStayAsWritten: false };
}

/** Undefined if the column holds no dates. */
export function guessDates(label: string, cells: readonly string[], hints: ColumnHints): ValueGuess | undefined {
  const { firstYear } = hints;
  const short = firstYear ? undefined : shortYearIn(label, cells);
  if (short) {
    const problem = `"${short}" does not say its century`;
    const choices = "the earliest year that is meant, such as 1950";
    return { kind: "ambiguous", problem, hint: "firstYear", choices, canStayAsWritten: isSpeltOneWay(cells) };
  }
  const texts = firstYear ? cells.map((cell) => withCentury(cell, firstYear)) : cells;
  const isDated = hints.as ? texts.some((text) => inAnyOrder(text) ?? digitsAsDate(text)) : holdsDates(label, texts);
  if (!isDated) return dayNumbersIn(label, texts);

  const settled = hints.dates
    ? { convention: hints.dates }
    : settle<DateOrder>(texts, ["day-first", "month-first"], (text, order) => readDate(text, order)?.date);
  if ("example" in settled) {
    const problem = settled.isMixed
      ? `some dates have the day first and others, such as "${settled.example}", the month`
      : `"${settled.example}" may have the day or the month first`;
    const canStayAsWritten = !settled.isMixed && isSpeltOneWay(texts);
    return { kind: "ambiguous", problem, hint: "dates", choices: "day-first or month-first", canStayAsWritten };
  }
  const dates = settled.convention;
  const precision = precisionOf(label, texts, dates);
  return { kind: "date", relation: label, format: { kind: "date", dates, firstYear, precision } };
}
