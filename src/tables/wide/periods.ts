import { MONTHS, partsOf } from "../../values/dates.js";
import type { Day } from "../../values/value.js";

const MONTH = MONTHS.map((month) => `${month.slice(0, 3)}(?:${month.slice(3)})?`).join("|");
const YEAR = String.raw`(?:FY ?)?(?:1[89]|20)\d\d`;
const PART = `[QH][1-4]|${MONTH}|Sept`;
const SPELLINGS = [
  String.raw`\d{1,4}([-/.])\d\d?\1\d{1,4}`,
  String.raw`(?:${PART})(?:[ '-]?(?:${YEAR}|\d\d))?`,
  String.raw`${YEAR}(?:[-/–]\d\d(?:\d\d)?|[ -]?(?:${PART}))?`,
  String.raw`FY ?\d\d`,
].join("|");
/** A day, a month, a quarter, a year or a season: "12/31/2031", "Jan-21", "Q1 2020", "FY2020", "2019/20". */
const PERIOD = new RegExp(String.raw`(?<!\d|\p{L}(?=\p{L}))(?:${SPELLINGS})(?![\d\p{L}])`, "iu");

/** The period that a text names, if any. */
export const periodIn = (text: string): string | undefined => PERIOD.exec(text)?.[0];

/** "in 1992", "in May 2001" or "on 3 May 2001". */
export function dayPhrase(day: Day): string {
  const [year, month, dayOfMonth] = partsOf(day);
  return [dayOfMonth ? `on ${dayOfMonth}` : "in", MONTHS[month - 1], year].filter(Boolean).join(" ");
}

/** The same for a period that stays as it was written. */
export const writtenPhrase = (period: string): string => `${/^\d+\D\d+\D\d/.test(period) ? "on" : "in"} ${period}`;
