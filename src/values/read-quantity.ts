import type Big from "big.js";
import { Decimal, isWhole, powerOfTen } from "./decimal.js";
import { isCurrency, isKnownUnit, readUnit, unitOf, unitOrWord } from "./units.js";
import type { Quantity } from "./value.js";

export type DecimalMark = "." | ",";

/** A quantity as a cell has it. What its digits mean depends on the column's decimal mark. */
export interface WrittenQuantity {
  digits: string;
  isNegative: boolean;
  /** The power of ten that "e-5" or "million" adds. */
  exponent?: number;
  unit: string;
}

const SCALES = new Map(Object.entries({ thousand: 3, million: 6, mn: 6, billion: 9, bn: 9, trillion: 12 }));
/** Only beside a currency: "$5m" is five million, and "5m" five metres. */
const MONEY_SCALES = new Map(Object.entries({ k: 3, m: 6, mm: 6, b: 9 }));

const PARTS =
  /^([-+]?)(?:([A-Z]{0,2}\p{Sc}|[A-Z]{3}) ?)?(-?)([.,]?\d(?:[\d.,'’]*\d)?(?: \d{3}(?!\d)(?:[.,]\d+)?)*)(.*)$/u;
const EXPONENT = /^(?:[eE]| ?[×x*] ?10\^)([-+]?\d{1,2})(?!\d)/;
const NUMBERS = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?$/,
};
/** Up to three words that could be a unit. "5 or more" is no amount. */
const UNIT_WORDS = /^(?!.*\b(?:and|or|to)\b)\p{L}{2,}(?:[ /]\p{L}+){0,2}$/u;
/** Decades, hours of the day, eras, ordinals, and names such as "4K" and "3d". */
const LOOKALIKE =
  /^(?:(?:1\d|20)\d0s|(?:0?\d|1[0-2])(?:\.\d\d)? ?[ap]m|\d+ ?(?:BCE?|AD|CE)|\d+(?:[BCFJKdt]|(?:st|nd|rd|th)\b.*))$/i;
const LONGEST = 80;
/** "12*" and "12[3]". */
const FOOTNOTE = / ?(?:[*†‡]+|\[\d\d?\])$/;
/** Accounts write a loss in brackets. */
const LOSS = /^\((\p{Sc}?[\d.,]+%?)\)$/u;

export function scaleOf(word: string, isMoney: boolean): number | undefined {
  const singular = word.toLowerCase().replace(/(?<=\w{4})s$/, "");
  return SCALES.get(singular) ?? (isMoney ? MONEY_SCALES.get(singular) : undefined);
}

/** A unit's symbol, or words as they are written. */
function unitAfterNumber(text: string): string | undefined {
  const words = text.trim().replace(/^\((.*)\)$/, "$1");
  if (!words) return "";
  if (words === '"' || words === "″") return "in";
  const unit = unitOrWord(words);
  return isKnownUnit(unit) || UNIT_WORDS.test(unit) ? unit : undefined;
}

/** The unit of a sum of money, with what follows the number: "$5 CAD", "$5/kg" or "$5 hourly". */
function unitOfMoney(currency: string, rest: string): string | undefined {
  const rate = rest && readUnit(currency + rest);
  const unit = rate || unitAfterNumber(rest.replace(/^ ?\/ ?/, "per "));
  if (unit === undefined) return undefined;
  return rate || isCurrency(unit) ? unit : `${currency} ${unit}`.trim();
}

function splitPlainQuantity(text: string): WrittenQuantity | undefined {
  if (text.length > LONGEST || LOOKALIKE.test(text)) return undefined;
  const [, sign, prefix, innerSign, digits, tail] = PARTS.exec(text.replaceAll("−", "-")) ?? [];
  if (!digits || (sign && innerSign)) return undefined;
  const isNegative = sign === "-" || innerSign === "-";
  const currency = prefix && (readUnit(prefix) ?? prefix);
  if (currency && !isCurrency(currency)) return undefined;

  const power = EXPONENT.exec(tail);
  const word = /^ ?([a-z]+)(?= |$)/i.exec(tail);
  const isMoney = Boolean(currency) || (word !== null && isCurrency(readUnit(tail.slice(word[0].length))));
  const exponent = power ? Number(power[1]) : word ? scaleOf(word[1], isMoney) : undefined;
  const rest = exponent === undefined ? tail : tail.slice((power ?? word)?.[0].length);
  const unit = currency ? unitOfMoney(currency, rest) : unitAfterNumber(rest);
  return unit === undefined ? undefined : { digits, isNegative, exponent, unit };
}

/** Takes "$1.2 million" or "27400.0 (kilometres)" apart. Drops a footnote, and the amount again in another unit. */
export function splitQuantity(cell: string): WrittenQuantity | undefined {
  const plain = splitPlainQuantity(cell);
  if (plain || cell.length > LONGEST) return plain;
  const text = cell.replace(FOOTNOTE, "").replace(LOSS, "-$1");
  const [, first = text, again] = /^([^(]+) \(([^()]+)\)$/.exec(text) ?? [];
  const quantity = splitPlainQuantity(first);
  if (!quantity || again === undefined) return quantity;
  const other = splitPlainQuantity(again)?.unit;
  if (!other || !quantity.unit || other === quantity.unit) return undefined;
  const units = [quantity.unit, other].map(unitOf);
  return units[0].dimension === units[1].dimension || units.some((unit) => unit.isUnknown) ? quantity : undefined;
}

/** The digits in the form that programs write, if they are a number under this decimal mark. */
export function plainDigits(digits: string, mark: DecimalMark): string | undefined {
  if (/^\d+$/.test(digits)) return digits;
  const match = NUMBERS[mark].exec(digits);
  return match ? (match[1].replace(/\D/g, "") || "0") + (match[2] ? `.${match[2]}` : "") : undefined;
}

/** 0.30000000000000004 is what binary arithmetic makes of 0.3. */
function withoutFloatNoise(number: Big): Big {
  if (number.c.length < 16 || isWhole(number)) return number;
  const rounded = number.prec(15, Decimal.roundHalfUp);
  return rounded.c.length <= 10 ? rounded : number;
}

export function quantityOf(written: WrittenQuantity, mark: DecimalMark): Quantity | undefined {
  const digits = plainDigits(written.digits, mark);
  if (digits === undefined) return undefined;
  const size = withoutFloatNoise(Decimal(digits)).times(powerOfTen(written.exponent ?? 0));
  const sign = written.isNegative && !size.eq(0) ? "-" : "";
  return { kind: "quantity", amount: sign + size.toFixed(), unit: written.unit };
}
