import type { Day } from "./value.js";

export type DateOrder = "day-first" | "month-first";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const TIME = /(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:Z|[+-]\d\d:\d\d)?$/;
const YEAR_AND_MONTH = /^(\d{4})-(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;
const SHORT_YEAR = /^(\d\d?([-/.])\d\d?\2|\d\d?([- ])[a-z]{3,9}\3)(\d\d)(?= |$)/i;
const DAY_THEN_MONTH = /^(?:(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[ /-])?([a-z]{3,9})\.?,?[ /-](\d{4})$/i;
const MONTH_THEN_DAY = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/i;

/** A date from its year, month and day, as far as they are given, if it exists. 9999-12-31 only marks a gap. */
export function dateOf(parts: readonly number[]): Day | undefined {
  const [year, month = 1, day = 1] = parts;
  const daysInMonth = new Date(Date.UTC(year, month, 0)).getUTCDate();
  const exists = year >= 1000 && year < 3000 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth;
  return exists ? { kind: "date", date: parts.map((part) => String(part).padStart(2, "0")).join("-") } : undefined;
}

export const partsOf = ({ date }: Day): number[] => date.split("-").map(Number);

const monthNumber = (word: string) =>
  MONTHS.findIndex((month) => month.toLowerCase().startsWith(word.toLowerCase())) + 1;

/**
 * Every cell of a table may come here. date-fns takes 15 times as long to try these formats, and puts "5/1/98" in the
 * year 98. chrono-node takes 6 times as long, and its strict mode reads no month such as "2021-05".
 */
function writtenParts(text: string, order: DateOrder): (string | number)[] | undefined {
  let match = YEAR_FIRST.exec(text);
  if (match) return [match[1], match[3], match[4]];
  match = YEAR_AND_MONTH.exec(text);
  if (match) return [match[1], match[2]];
  match = YEAR_LAST.exec(text);
  if (match) return order === "day-first" ? [match[4], match[3], match[1]] : [match[4], match[1], match[3]];
  match = DAY_THEN_MONTH.exec(text);
  if (match) return [match[3], monthNumber(match[2]), ...(match[1] ? [match[1]] : [])];
  match = MONTH_THEN_DAY.exec(text);
  return match ? [match[3], monthNumber(match[1]), match[2]] : undefined;
}

/** Writes the year of "5/1/98" or "05-Jan-21" in full, as the first from `firstYear` on that ends in its digits. */
export function withCentury(text: string, firstYear: number): string {
  const fullYear = (digits: string) => firstYear + ((Number(digits) + 100 - (firstYear % 100)) % 100);
  return text.replace(SHORT_YEAR, (_, start, __, ___, digits) => start + fullYear(digits));
}

/** Reads a day or a month. A time of day is dropped, and its zone moves no date. */
export function readDate(text: string, order: DateOrder): Day | undefined {
  const parts = writtenParts(text.replace(TIME, "").replace(WEEKDAY, ""), order);
  return parts && dateOf(parts.map(Number));
}

/** Reads "2001" or "20010503", which are dates only where something else says so. */
export function readDigitsAsDate(text: string): Day | undefined {
  const [, ...parts] = /^(\d{4})(?:(\d\d)(\d\d))?(?:\.0+)?$/.exec(text) ?? [];
  return parts.length > 0 ? dateOf(parts.filter(Boolean).map(Number)) : undefined;
}
