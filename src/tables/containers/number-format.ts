import { format, getFormatDateInfo, isValidFormat, round, type Token, tokenize } from "numfmt";
import { plainDate, plainDuration, plainNumber } from "../../base/formats/plain-cells.js";

const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_TO_YEAR_10000 = 2_958_466;
const SECONDS_A_DAY = 86_400;
/** A format that moves a value by a larger share hides it, as "0 mg" does 0.25. */
const MAX_ROUNDING = 0.01;
/** How many digits such a value keeps: all that people type, but not all of a third. */
const DIGITS_IF_HIDDEN = 6;
const DIGIT_TOKENS = new Set(["ZERO", "HASH", "QMARK"]);
const NUMBER_TOKENS = new Set([...DIGIT_TOKENS, "POINT", "GROUP"]);
const LAYOUT_TOKENS = new Set(["SKIP", "FILL", "COLOR"]);
const TEXT_TOKENS = new Set(["STRING", "ESCAPED", "CHAR", "CURRENCY", "PERCENT"]);

/** Turns a number, as a workbook stores it, into a cell's text. */
export type NumberWriter = (stored: string) => string;

/** An integer is passed on as written, since it may have more digits than a float holds. */
export const writePlain: NumberWriter = (stored) =>
  /^-?[1-9]\d*$/.test(stored) ? stored : plainNumber(Number(stored));

const isClose = (shown: number, value: number) => Math.abs(shown - value) <= MAX_ROUNDING * Math.abs(value);

const has = (tokens: Token[], wanted: string) => tokens.some(({ type }) => type === wanted);

function dateWriter(pattern: string, isFrom1904: boolean): NumberWriter {
  const { year, month, day, hours } = getFormatDateInfo(pattern);
  // "May 2001" is stored as the first of May, which nobody claimed. Nor does "May" or "Thursday" claim a year.
  const parts = [year && "yyyy", month && "mm", day && "dd"].filter(Boolean);
  const partial = year && !day ? parts.join("-") : pattern;
  const iso = month && day ? `yyyy-mm-dd${hours ? " hh:mm:ss" : ""}` : partial;
  return (stored) => {
    const days = Math.round(Number(stored) * SECONDS_A_DAY) / SECONDS_A_DAY + (isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
    // Day 0 is what a formula makes of an empty cell. Excel shows no date outside its calendar.
    if (!(days < DAYS_TO_YEAR_10000) || (days >= 0 && days < 1)) return "";
    // Programs that write days before 1900 count back from 30 December 1899, as numfmt does.
    return plainDate(format(iso, days)).replace(/^#+$/, "");
  };
}

/** `h:mm` is a time of day. `[h]:mm`, whose hours run past 24, and `mm:ss` are lengths of time. */
function timeWriter(pattern: string, tokens: Token[]): NumberWriter {
  const { hours, seconds: showsSeconds } = getFormatDateInfo(pattern);
  if (hours && !has(tokens, "DURATION")) return (stored) => format(showsSeconds ? "hh:mm:ss" : "hh:mm", Number(stored));
  const decimals = decimalsOf(tokens);
  return (stored) => {
    const seconds = round(Number(stored) * SECONDS_A_DAY, 3);
    const shown = showsSeconds ? round(seconds, decimals) : 60 * Math.trunc(round(seconds) / 60);
    return plainDuration(isClose(shown, seconds) ? shown : seconds, hours ? 3600 : 60);
  };
}

/** `[$€-407]` is a euro sign and a locale. The locale would turn the decimal point into a comma. */
const currencyOf = ({ type, value }: Token) => (type === "LOCALE" ? value.split("-")[0] : "");

/** Whether a format says what the bare number does not: a currency, a percentage, a unit, or a code's zeros. */
function addsMeaning(tokens: Token[]): boolean {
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
  const hasNumber = first.some(({ type }) => DIGIT_TOKENS.has(type) || type === "GENERAL");
  return hasNumber && !has(first, "CONDITION") ? first : tokens;
}

function decimalsOf(tokens: Token[]): number {
  const point = tokens.findIndex(({ type }) => type === "POINT");
  const after = point < 0 ? [] : tokens.slice(point + 1);
  const end = after.findIndex(({ type }) => !DIGIT_TOKENS.has(type));
  return end < 0 ? after.length : end;
}

/** The format that tokens spell, with other `digits`, such as "0.##", if they are given. */
function patternOf(tokens: Token[], digits?: string): string {
  const spell = (token: Token, at: number) => {
    if (digits && NUMBER_TOKENS.has(token.type)) return NUMBER_TOKENS.has(tokens[at - 1]?.type) ? "" : digits;
    return token.type === "LOCALE" ? `"${currencyOf(token)}"` : token.raw;
  };
  return tokens.map(spell).join("");
}

function amountWriter(tokens: Token[]): NumberWriter {
  // 0.0,,"M" shows 1,234,567 as 1.2M, which is not 1,200,000.
  if (has(tokens, "SCALE") || has(tokens, "EXP")) return writePlain;
  const [shown, widened] = [patternOf(tokens), patternOf(tokens, `0.${"#".repeat(15)}`)];
  const isBare = !addsMeaning(tokens) || !isValidFormat(shown);
  const rounds = tokens.some(({ type }) => DIGIT_TOKENS.has(type)) && !has(tokens, "SLASH");
  const decimals = decimalsOf(tokens) + (has(tokens, "PERCENT") ? 2 : 0);
  return (stored) => {
    const value = Number(stored);
    if (isBare && (!rounds || Number.isInteger(value))) return writePlain(stored);
    const rounded = rounds ? round(value, decimals) : value;
    const isShown = isClose(rounded, value);
    const kept = isShown ? rounded : Number(value.toPrecision(DIGITS_IF_HIDDEN));
    return isBare ? plainNumber(kept) : format(isShown ? shown : widened, kept, { nbsp: false }).trim();
  };
}

/** How the numbers of one cell format are written: dates as ISO, durations as amounts, and the rest as they are shown. */
export function numberWriter(pattern: string, isFrom1904: boolean): NumberWriter {
  if (!isValidFormat(pattern)) return writePlain;
  const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(pattern);
  // numfmt takes the minutes of mm:ss for a month.
  if (year || day || (month && !seconds)) return dateWriter(pattern, isFrom1904);
  const tokens = tokensInUse(pattern);
  return hours || minutes || seconds ? timeWriter(pattern, tokens) : amountWriter(tokens);
}
