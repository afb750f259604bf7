import type Big from "big.js";
import { Decimal, isWhole, powerOfTen } from "./decimal.js";
import { readMixedUnit, readUnit, unitOf } from "./units.js";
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

const PARTS = /^([-+]?)(?:((?:US)?\p{Sc}|[A-Z]{3}) ?)?(-?)([.,]?\d(?:[\d.,'’]*\d)?(?: \d{3}(?!\d)(?:[.,]\d+)?)*)(.*)$/u;
const EXPONENT = /^(?:[eE]| ?[×x*] ?10\^)([-+]?\d{1,2})(?!\d)/;
const NUMBERS = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?$/,
};
/** "tablets", "mEq" and "puffs/day", but not the "Main Street" of an address. */
const UNIT_WORD = /^(?:\p{Ll}\p{L}+|\p{Lu}{2,4})(?:(?:\/| per )\p{L}+)*$/u;
/** Decades, hours of the day, eras, and names such as "4K" and "3d". */
const LOOKALIKE = /^(?:(?:1\d|20)\d0s|(?:0?\d|1[0-2])(?:\.\d\d)? ?[ap]m|\d+ ?(?:BCE?|AD|CE)|\d+[BCFJKdt])$/i;
const LONGEST = 80;
/** "12*", "12[3]" and "12 **see the label**". */
const FOOTNOTE = / ?(?:\*\*[^*]+\*\*|[*†‡]+|\[\d\d?\])$/;
/** Accounts write a loss in brackets. */
const LOSS = /^\((\p{Sc}?[\d.,]+%?)\)$/u;
/** The strength of a salt is given as that of its active part: "eq. 5 mg base/mL" is a strength of 5 mg/mL. */
const EQUIVALENT = /^(?:eq|equiv|equivalent)\.?(?: to)? ([\d.,]+ ?[\p{L}%]+)(?: \p{L}{3,}){0,2}(\/.+)?$/iu;

export function scaleOf(word: string, isMoney: boolean): number | undefined {
  const singular = word.toLowerCase().replace(/(?<=\w{4})s$/, "");
  return SCALES.get(singular) ?? (isMoney ? MONEY_SCALES.get(singular) : undefined);
}

/** The symbol of a unit, or else the word as it is. UCUM, the notation of health data, writes "[iU]" and "mg/1". */
export function unitOrWord(text: string): string {
  const plain = text
    .trim()
    .replace(/\[iU\]/i, "IU")
    .replace(/\/1$/, "");
  return readUnit(plain) ?? readMixedUnit(plain) ?? plain;
}

export const isCurrency = (symbol: string | undefined): boolean => Boolean(symbol && unitOf(symbol).isCurrency);

function unitAfterNumber(text: string): string | undefined {
  const word = text.trim().replace(/^\((.*)\)$/, "$1");
  if (!word) return "";
  if (/^["″]$/.test(word)) return "in";
  return readUnit(word) ?? readMixedUnit(word) ?? (text.startsWith(" ") && UNIT_WORD.test(word) ? word : undefined);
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
  const unit = unitAfterNumber(exponent === undefined ? tail : tail.slice((power ?? word)?.[0].length));
  // "$5 CAD" names its currency twice, but "$5 each" says more than an amount.
  if (unit === undefined || (currency && unit && !isCurrency(unit))) return undefined;
  return { digits, isNegative, exponent, unit: unit || currency || "" };
}

/** Takes "$1.2 million" or "27400.0 (kilometres)" apart. Drops a footnote, and the amount again in another unit. */
export function splitQuantity(cell: string): WrittenQuantity | undefined {
  const plain = splitPlainQuantity(cell);
  if (plain || cell.length > 4 * LONGEST) return plain;
  const text = cell.replace(FOOTNOTE, "").replace(LOSS, "-$1");
  const [, first = text, again] = /^([^(]+) \(([^()]+)\)$/.exec(text) ?? [];
  const read = (part: string) => splitPlainQuantity(part.replace(EQUIVALENT, "$1$2"));
  const quantity = read(first);
  if (!quantity || again === undefined) return quantity;
  const [unit, other] = [quantity.unit, read(again)?.unit];
  return other && other !== unit && unitOf(other).dimension === unitOf(unit).dimension ? quantity : undefined;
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
