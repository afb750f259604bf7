import type Big from "big.js";
import { convert, type Unit as LibraryUnit } from "convert";
import { splitLabel } from "../base/words/label-words.js";
import { Decimal, quotient } from "./decimal.js";
import {
  CURRENCY_ROWS,
  OFFSETS,
  OWN_SIZES,
  SPEED_ALIASES,
  SPEED_NEIGHBOURS,
  UNIT_ROWS,
  type UnitRow,
} from "./unit-table.js";
import type { Quantity } from "./value.js";

export interface Unit {
  /** What it measures, such as "mass" or "mass/volume". */
  dimension: string;
  /** An amount in the base unit is amount × size ÷ per + offset. */
  size: Big;
  per: Big;
  offset: Big;
  neighbours: string[];
  /** Singular and plural, if it has a name. */
  names?: [string, string];
  isCurrency?: boolean;
  /** What stands before an amount, such as "$". */
  sign?: string;
  isUnknown?: boolean;
}

const ONE = Decimal(1);
const UNSCALED = { size: ONE, per: ONE, offset: Decimal(0) };

/**
 * Units that could be two things, and so stay as they are written: megabits or megabytes, millibars, kilobases, newton
 * metres, megagrams, fluid ounces or those of weight, and pounds of money.
 */
const OPEN_UNITS = /^(?:[KMGTkm]b|Nm|Mg|(?:fl\.? )?(?:[oO]z|OZ)|[oO]unces?|[pP]ounds?)(?:\/\p{L}+)?$/u;

const COUNTED = /^([1-9]\d*(?:\.\d+)?|0\.\d*[1-9]) ?(\p{L}.*)$/u;

const PER = /\/| per /i;

const commaList = (text = "") => text.split(",").filter(Boolean);

function pluralName(name: string): string {
  if (/(hertz|power|percent|yen|yuan)$/.test(name)) return name;
  const [, noun, rest] = /^(.*?)((?: per | of | Celsius| Fahrenheit| sterling).*)?$/.exec(name) ?? [];
  return (
    (noun.endsWith("foot") ? noun.replace("foot", "feet") : noun + (noun.endsWith("ch") ? "es" : "s")) + (rest ?? "")
  );
}

/** Folds the ways to type one unit: "sq. km", "km^2" and "km²"; "meter" and "metre"; the two signs for micro. */
function typedForm(text: string): string {
  return text
    .replace("º", "°")
    .normalize("NFKC")
    .replace(/[\s_-]+/g, " ")
    .replace(/\^|\.(?= |$)|(?<=°) /g, "")
    .replace(/(?<=met|lit)er/gi, "re")
    .trim()
    .replace(/^sq(?:uare)? ?(\p{L}{1,2})$/iu, (_, length) => `${length.toLowerCase()}2`)
    .replace(/^sq /i, "square ");
}

const units = new Map<string, Unit>();
const symbolsByForm = new Map<string, string>();
const symbolsByLowerCase = new Map<string, string | undefined>();

function register([symbol, name, neighbours, aliases]: UnitRow, unit: Omit<Unit, "neighbours">): void {
  const names: Unit["names"] = name ? [name, pluralName(name)] : undefined;
  units.set(symbol, { ...unit, names, neighbours: commaList(neighbours) });
  for (const form of [symbol, ...(names ?? []), ...commaList(aliases)].map(typedForm)) {
    symbolsByForm.set(form, symbol);
    const lower = form.toLowerCase();
    // "mw" could be a milliwatt or a megawatt.
    const isShared = symbolsByLowerCase.has(lower) && symbolsByLowerCase.get(lower) !== symbol;
    if (form.length > 1) symbolsByLowerCase.set(lower, isShared ? undefined : symbol);
  }
}

for (const [dimension, rows] of Object.entries(UNIT_ROWS)) {
  const [[base]] = rows;
  for (const row of rows) {
    const [symbol] = row;
    // Only the library's factors are used. The arithmetic on amounts is decimal.
    const size =
      OWN_SIZES.get(symbol) ?? (symbol === base ? 1 : convert(1, symbol as LibraryUnit).to(base as LibraryUnit));
    register(row, { dimension, size: Decimal(size), per: ONE, offset: Decimal(OFFSETS.get(symbol) ?? 0) });
  }
}
for (const row of CURRENCY_ROWS) {
  const sign = commaList(row[3]).find((alias) => /^\p{Sc}$/u.test(alias));
  register(row, { ...UNSCALED, dimension: row[0], isCurrency: true, sign });
}

function simpleSymbol(text: string): string | undefined {
  const form = typedForm(text);
  const exact = symbolsByForm.get(form) ?? SPEED_ALIASES.get(form.toLowerCase());
  if (exact) return exact;
  // "MG" and "Kg" are loose spellings, but "mM" is no millimetre.
  const isLoose = !/\p{Ll}\p{Lu}/u.test(form) && !OPEN_UNITS.test(form);
  return isLoose ? symbolsByLowerCase.get(form.toLowerCase()) : undefined;
}

/** What follows a slash: "kg", or the "5 mL" of a syrup. "5 mg/10 mg" is no ratio, but two ingredients. */
function divisorSymbol(text: string): string | undefined {
  const [, count, rest] = COUNTED.exec(text.trim().replace(/^\./, "0.")) ?? [];
  const symbol = simpleSymbol(rest ?? text);
  if (!count || !symbol) return symbol;
  return symbol === "mg" || symbol === "µg" ? undefined : `${count} ${symbol}`;
}

/** The symbol of a unit or a currency: "mg/kg" for "milligrams per kilogram", and "USD" for "$". */
export function readUnit(text: string): string | undefined {
  const simple = symbolsByForm.get(text) ?? simpleSymbol(text);
  if (simple) return simple;
  const [top, ...below] = splitLabel(text).join(" ").split(PER);
  const parts = [simpleSymbol(top), ...below.map(divisorSymbol)];
  return parts.every(Boolean) ? parts.join("/") : undefined;
}

/** A ratio of a unit and a thing that is counted: "mg/vial" for "MG/VIAL", and "units/mL" for "UNITS/ML". */
function readMixedUnit(text: string): string | undefined {
  const [top, ...below] = text.split(PER).map((part) => part.trim());
  const symbols = [simpleSymbol(top), ...below.map(divisorSymbol)];
  const asWord = (part: string) =>
    /^\p{L}{3,}$/u.test(part) ? part.replace(/^\p{Lu}+$/u, (word) => word.toLowerCase()) : "";
  const parts = [top, ...below].map((part, at) => symbols[at] ?? asWord(part));
  return symbols.some(Boolean) && parts.every(Boolean) ? parts.join("/") : undefined;
}

export const isOpenUnit = (text: string): boolean => OPEN_UNITS.test(text);

/** The symbol of a unit, or else the word as it is. UCUM, the notation of health data, writes "[iU]" and "mg/1". */
export function unitOrWord(text: string): string {
  const plain = text
    .trim()
    .replace(/\[iU\]/i, "IU")
    .replace(/\/1$/, "");
  return isOpenUnit(plain) ? plain : (readUnit(plain) ?? readMixedUnit(plain) ?? plain);
}

/** Whether `unitOrWord` gave a symbol, a ratio that has one, or an open unit, rather than just words. */
export const isKnownUnit = (symbol: string): boolean =>
  units.has(symbol) || isOpenUnit(symbol) || (symbol.includes("/") && readMixedUnit(symbol) !== undefined);

export const isCurrency = (symbol: string | undefined): boolean => Boolean(symbol && unitOf(symbol).isCurrency);

/** A word such as "tablets" measures only itself, in the singular or the plural. */
function unknownUnit(word: string): Unit {
  const stem = word.replace(/(?<=\p{Ll}{2})(ies|e?s|e|y)$/u, "");
  return { ...UNSCALED, dimension: stem && `"${stem}"`, neighbours: [], isUnknown: true };
}

function divisorUnit(symbol: string): Unit {
  const [, count, rest] = COUNTED.exec(symbol) ?? [];
  const unit = unitOf(rest ?? symbol);
  if (!count) return unit;
  const name = unit.names && `${count} ${unit.names[count === "1" ? 0 : 1]}`;
  return { ...unit, size: unit.size.times(count), names: name ? [name, name] : undefined };
}

function compoundUnit(symbol: string): Unit {
  const [first, ...rest] = symbol.split("/");
  const [top, below] = [unitOf(first), rest.map(divisorUnit)];
  const named = (name: string) => [name, ...below.map((unit) => unit.names?.[0])].join(" per ");
  return {
    ...UNSCALED,
    dimension: [top, ...below].map((unit) => unit.dimension).join("/"),
    size: top.size,
    per: below.reduce((product, unit) => product.times(unit.size), ONE),
    neighbours: SPEED_NEIGHBOURS.get(symbol) ?? top.neighbours.map((other) => [other, ...rest].join("/")),
    names: top.names && below.every((unit) => unit.names) ? [named(top.names[0]), named(top.names[1])] : undefined,
    isUnknown: [top, ...below].some((unit) => unit.isUnknown),
  };
}

/** Money that semkg keeps as it is written: "N$", or "USD hourly". */
function writtenMoney(symbol: string): Unit | undefined {
  const [first] = symbol.split(" ");
  const sign = /^\p{Lu}{0,2}\p{Sc}$/u.test(first) ? first : units.get(first)?.sign;
  return sign ? { ...UNSCALED, dimension: symbol, neighbours: [], isCurrency: true, sign } : undefined;
}

/** What a quantity's `unit` stands for. */
export function unitOf(symbol: string): Unit {
  return (
    units.get(symbol) ?? (symbol.includes("/") ? compoundUnit(symbol) : (writtenMoney(symbol) ?? unknownUnit(symbol)))
  );
}

/** Whether a unit counts months or years, which hold no fixed number of days. */
export const isCalendarUnit = (symbol: string): boolean => /\b(month|year)\b/.test(symbol);

export function baseAmount({ amount, unit }: Quantity): Big {
  const { size, per, offset } = unitOf(unit);
  const scaled = Decimal(amount).times(size);
  return (per.eq(ONE) ? scaled : quotient(scaled, per)).plus(offset);
}

/** The amount in another unit of the same dimension, cut off after 40 digits. */
export function amountIn({ amount, unit }: Quantity, symbol: string): Big {
  if (unit === symbol) return Decimal(amount);
  const [from, to] = [unitOf(unit), unitOf(symbol)];
  const scaled = Decimal(amount).times(from.size).plus(from.offset).minus(to.offset);
  return quotient(scaled.times(to.per), from.per.times(to.size));
}
