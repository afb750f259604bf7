import { format, getFormatDateInfo, isValidFormat, type Token, tokenize } from "numfmt";
import { plainDate, plainNumber } from "./plain-cells.js";

const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_TO_YEAR_10000 = 2_958_466;
const SECONDS_A_DAY = 86_400;
const DIGIT_TOKENS = new Set(["ZERO", "HASH", "QMARK", "GENERAL"]);
const LAYOUT_TOKENS = new Set(["SKIP", "FILL", "COLOR"]);
const TEXT_TOKENS = new Set(["STRING", "ESCAPED", "CHAR", "CURRENCY", "PERCENT"]);

/** Turns a number, as a workbook stores it, into a cell's text. */
export type NumberWriter = (stored: string) => string;

/** An integer is passed on as written, since it may have more digits than a float holds. */
export const writePlain: NumberWriter = (stored) =>
  /^-?[1-9]\d*$/.test(stored) ? stored : plainNumber(Number(stored));

function dateWriter(pattern: string, isFrom1904: boolean): NumberWriter {
  const { year, month, day } = getFormatDateInfo(pattern);
  // "May 2001" is stored as the first of May, which nobody claimed.
  const iso = day || !year ? "yyyy-mm-dd hh:mm:ss" : month ? "yyyy-mm" : "yyyy";
  return (stored) => {
    const days = Math.round(Number(stored) * SECONDS_A_DAY) / SECONDS_A_DAY + (isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
    // Day 0 is what a formula makes of an empty cell. Excel shows no date outside its calendar.
    if (!(days < DAYS_TO_YEAR_10000) || (days >= 0 && days < 1)) return "";
    // Programs that write days before 1900 count back from 30 December 1899, as numfmt does.
    return plainDate(format(iso, days)).replace(/^#+$/, "");
  };
}

/** `[$€-407]` is a euro sign and a locale. The locale would turn the decimal point into a comma. */
const currencyOf = ({ type, value }: Token) => (type === "LOCALE" ? value.replace(/-.*/, "") : "");

/** Whether a format says what the bare number does not: a currency, a percentage, a unit, or a code's zeros. */
function addsMeaning(tokens: Token[]): boolean {
  // 0.0,,"M" shows 1,234,567 as 1.2M.
  if (tokens.some(({ type }) => type === "SCALE" || type === "EXP")) return false;
  const shape = tokens.map(({ type }) => (type === "ZERO" ? "0" : type === "POINT" ? "." : "")).join("");
  const hasText = (token: Token) =>
    currencyOf(token) !== "" || (TEXT_TOKENS.has(token.type) && /[\p{L}\p{Sc}%°]/u.test(token.value));
  return shape.startsWith("00") || tokens.some(hasText);
}

/** The part of a format for positive numbers serves all, so that accountants' "($5.00)" and "$-" become "-$5.00" and "$0.00". */
function tokensInUse(pattern: string): Token[] {
  const tokens = tokenize(pattern).filter(({ type }) => !LAYOUT_TOKENS.has(type));
  const end = tokens.findIndex(({ type }) => type === "BREAK");
  const first = end < 0 ? tokens : tokens.slice(0, end).filter(({ value }) => value !== "+");
  const servesAll = first.some(({ type }) => DIGIT_TOKENS.has(type)) && !first.some(({ type }) => type === "CONDITION");
  return servesAll ? first : tokens;
}

/** How the numbers of one cell format are written: dates as ISO, amounts and codes as shown, and the rest plain. */
export function numberWriter(pattern: string, isFrom1904: boolean): NumberWriter {
  if (!isValidFormat(pattern)) return writePlain;
  const { type } = getFormatDateInfo(pattern);
  if (type === "date" || type === "datetime") return dateWriter(pattern, isFrom1904);
  const tokens = tokensInUse(pattern);
  if (type === "time" || tokens.some((token) => token.type === "DURATION"))
    return (stored) => format(/\[[hms]+\]/i.test(pattern) ? "[hh]:mm:ss" : "hh:mm:ss", Number(stored));
  const shown = tokens.map((token) => (token.type === "LOCALE" ? `"${currencyOf(token)}"` : token.raw)).join("");
  if (!addsMeaning(tokens) || !isValidFormat(shown)) return writePlain;
  return (stored) => format(shown, Number(stored), { nbsp: false }).trim();
}
