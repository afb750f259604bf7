import { WORDS } from "../base/words/word-lists.js";
import { MONTHS } from "../values/dates.js";
import { MEASURES } from "../values/label-meaning.js";
import { labelWords } from "./relation-shape.js";

const DAY = /^(\d{4}-\d\d-\d\d)(T00:00:00(\.0+)?Z?)?$/;
/** A leading zero marks a code. */
const NUMBER = /^"?(-?(?:0|[1-9]\d*))(\.\d+)?"?(?: *\((\p{Ll}[\p{L} ]*)\))?$/u;

const UNIT_SYMBOLS = new Map(
  Object.entries({
    ...{ millimetre: "mm", centimetre: "cm", metre: "m", kilometre: "km", "square kilometre": "km²" },
    ...{ "square metre": "m²", milligram: "mg", gram: "g", kilogram: "kg", kilowatt: "kW", megawatt: "MW" },
    ...{ "kilometre per hour": "km/h", "kilometre per second": "km/s", "metre per second": "m/s", feet: "ft" },
  }),
);

/** Parts the thousands of a plain decimal with commas. */
export const withGrouping = (number: string): string =>
  number.replace(/\d+/, (whole) => whole.replace(/(?<=\d)(?=(\d{3})+$)/g, ","));

/** Whether a relation's values are amounts: "population" and "number of students", but not "area code". */
export function isAmountLabel(label: string): boolean {
  const words = labelWords(label).map((word) => word.toLowerCase());
  if (/\bnumber of/.test(words.join(" "))) return true;
  return words.some((word) => MEASURES.has(word)) && !words.some((word) => WORDS.notAmounts.has(word));
}

/** The ways to write a day, the usual one first. None puts the month in figures, which could be read as the day. */
export function dayFormats(name: string): string[] {
  const iso = DAY.exec(name)?.[1];
  const date = new Date(iso ?? Number.NaN);
  // JavaScript takes 30 February for a day in March.
  if (!iso || !date.toJSON()?.startsWith(iso)) return [];
  const [day, month, year] = [date.getUTCDate(), MONTHS[date.getUTCMonth()], date.getUTCFullYear()];
  const ordinal = day + ((day < 10 || day > 20 ? ["th", "st", "nd", "rd"][day % 10] : undefined) ?? "th");
  return [
    `${day} ${month} ${year}`,
    `${month} ${day}, ${year}`,
    `${ordinal} ${month} ${year}`,
    `${month} ${ordinal}, ${year}`,
  ];
}

/** The ways to write a number, the usual one first. It is grouped only if it cannot be a year or a code. */
export function numberFormats(name: string, isAmount: boolean): string[] {
  const [, whole, decimals = "", unit] = NUMBER.exec(name) ?? [];
  if (!whole) return [];
  const fraction = decimals === ".0" ? "" : decimals;
  const unitWords = unit ? ` ${labelWords(unit).join(" ")}` : "";
  // "1 metres" would be wrong.
  const rest = fraction + (whole === "1" && !fraction ? unitWords.replace(/(?<=[^s])s(?= per |$)/, "") : unitWords);
  const isPlainlyAmount =
    isAmount || unit || (fraction && /\d{5}/.test(whole)) || (decimals && /\d{3}000$/.test(whole));
  const grouped = isPlainlyAmount ? withGrouping(whole) : whole;
  const symbol = UNIT_SYMBOLS.get(unitWords.trim().toLowerCase().replace("meter", "metre").replace(/s\b/g, ""));
  return [...new Set([grouped + rest, whole + rest, ...(symbol ? [`${grouped}${fraction} ${symbol}`] : [])])];
}
