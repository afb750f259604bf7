import { type DateOrder, partsOf, readDate, readDigitsAsDate, withCentury } from "./dates.js";
import { Decimal } from "./decimal.js";
import { mayBeGap } from "./gaps.js";
import { type DecimalMark, quantityOf, splitQuantity, type WrittenQuantity } from "./read-quantity.js";
import { isCurrency, isKnownUnit, unitOrWord } from "./units.js";
import type { Day, Quantity } from "./value.js";

/** How a column writes its amounts. */
export interface QuantityFormat {
  kind: "quantity";
  decimal: DecimalMark;
  /** The unit of a number that has none of its own. */
  unit?: string;
  /** The power of ten that the header gives: 6 for "(millions)". */
  exponent?: number;
  /** What each amount is multiplied by. */
  scale?: number;
  /** The decimal places that are kept. */
  round?: number;
  /** Units that semkg does not know, and keeps as they are written. */
  words?: string[];
  /** K, M, B and T after a number stand for thousands, millions and so on. */
  hasScaleLetters?: boolean;
  /** The amounts stand among ranges and remarks, so a number that has no unit is not read. */
  isMixed?: boolean;
}

/** How a column writes its dates. */
export interface DateFormat {
  kind: "date";
  dates: DateOrder;
  /** The earliest year that one of two digits may mean. */
  firstYear?: number;
  /** A program filled in the rest of each date, which is dropped. */
  precision?: "year" | "month";
}

/** All that is needed to read a column's cells, as plain data. */
export type ValueFormat = QuantityFormat | DateFormat;

/** Gives undefined for a cell that does not fit the format. */
export type ValueReader = (cell: string, unitCell?: string) => Quantity | Day | undefined;

/** A greater number of four digits is taken for an amount, whatever the header says. */
const LAST_YEAR = 2200;
const DATE_LENGTHS = { year: "2001".length, month: "2001-05".length };
const SCALE_LETTER = /^([-+]?[\d.,]+) ?([kKMBT])$/;
const SCALE_WORDS = new Map(Object.entries({ K: "thousand", M: "million", B: "billion", T: "trillion" }));

/** A cell without odd blanks, or the quotes and datatype of a literal. */
export function cleaned(cell: string): string {
  const text = cell.replace(/\s{2,}|[^\S ]/g, " ").trim();
  return text.startsWith('"') ? text.replace(/^"([^"]*)"(?:@[\w-]+|\^\^\S+)? ?/, "$1 ").trim() : text;
}

/** The "M" of "1.2M". */
export const scaleLetterOf = (text: string): string | undefined => SCALE_LETTER.exec(text)?.[2].toUpperCase();

export function splitCell(text: string, hasScaleLetters = false): WrittenQuantity | undefined {
  const letter = hasScaleLetters && scaleLetterOf(text);
  return splitQuantity(letter ? text.replace(SCALE_LETTER, `$1 ${SCALE_WORDS.get(letter)}`) : text);
}

/** A year or a day in digits alone. */
export function digitsAsDate(text: string): Day | undefined {
  const date = readDigitsAsDate(text);
  return date && partsOf(date)[0] <= LAST_YEAR ? date : undefined;
}

function readDay(text: string, { dates, firstYear, precision }: DateFormat): Day | undefined {
  const day = readDate(firstYear ? withCentury(text, firstYear) : text, dates) ?? digitsAsDate(text);
  return day && precision ? { ...day, date: day.date.slice(0, DATE_LENGTHS[precision]) } : day;
}

function adjusted(quantity: Quantity, { scale, round }: QuantityFormat): Quantity {
  if (scale === undefined && round === undefined) return quantity;
  const scaled = Decimal(quantity.amount).times(scale ?? 1);
  const amount = round === undefined ? scaled : scaled.round(round, Decimal.roundHalfUp);
  return { ...quantity, amount: amount.eq(0) ? "0" : amount.toFixed() };
}

function readAmount(text: string, unitCell: string, format: QuantityFormat): Quantity | undefined {
  const written = splitCell(text, format.hasScaleLetters);
  if (!written) return undefined;
  if (written.unit && !isKnownUnit(written.unit) && !format.words?.includes(written.unit)) return undefined;
  const named = mayBeGap(unitCell) ? format.unit : unitOrWord(unitCell);
  // "$" is the sign of many currencies, so a column that names one knows better.
  const isVague = written.unit === "USD" && text.includes("$") && isCurrency(named);
  const unit = (isVague ? named : written.unit || named) ?? "";
  if (!unit && format.isMixed) return undefined;
  // Under "(millions)", "12%" is still 12%.
  const exponent = written.exponent ?? (written.unit === "%" ? undefined : format.exponent);
  const quantity = quantityOf({ ...written, unit, exponent }, format.decimal);
  return quantity && adjusted(quantity, format);
}

/** Reads cells as a format says, and guesses nothing. It knows no gaps: the caller leaves out a -999 that is one. */
export function valueReader(format: ValueFormat): ValueReader {
  if (format.kind === "date") return (cell) => readDay(cleaned(cell), format);
  return (cell, unitCell = "") => readAmount(cleaned(cell), unitCell.trim(), format);
}
