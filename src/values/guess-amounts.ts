import { getOrCreate } from "../base/collections.js";
import { compareText } from "../base/text.js";
import { type QuantityFormat, scaleLetterOf, splitCell } from "./format.js";
import { type Ambiguity, type ColumnHints, NEARLY_ALL, settle, type ValueGuess } from "./guess.js";
import type { Header } from "./header.js";
import { namesDimension, namesLargeAmount } from "./label-meaning.js";
import { type DecimalMark, plainDigits, type WrittenQuantity } from "./read-quantity.js";
import { isKnownUnit, unitOrWord } from "./units.js";

/** With more, the words after the numbers are names, as in "12 monkeys". */
const MOST_RARE_WORDS = 8;
/** "tablets" and "IOPS", but not the "High Road" of an address. */
const RARE_UNIT = /^(\p{Ll}\S+|\p{Lu}{2,4})$/u;
/** Words that follow this share of a column's numbers are a unit, however they are written. */
const RECURRING_SHARE = 0.2;
/** Units and currencies of countries that write a decimal point. */
const WITH_DECIMAL_POINT = new Set("USD GBP INR mi ft lb acre mi² ft²".split(" "));

/** Alone, K, M and B are kelvins, molar strengths and bytes. It takes two different ones, or a label that speaks of money. */
function usesScaleLetters(label: string, texts: readonly string[]): boolean {
  const letters = new Set(texts.flatMap((text) => scaleLetterOf(text) ?? []));
  return letters.size >= (namesDimension(label, "money") ? 1 : 2) && !namesDimension(label, "data");
}

/** The words after the numbers that are no unit that semkg knows, by whether they recur through the column. */
function unitWords(written: readonly WrittenQuantity[]): { recurring: string[]; rare: string[] } {
  const numbersByWord = new Map<string, string[]>();
  for (const { unit, digits } of written) if (unit) getOrCreate(numbersByWord, unit, (): string[] => []).push(digits);
  const unknown = [...numbersByWord].filter(([unit]) => !isKnownUnit(unit));
  const recurs = (numbers: string[]) => numbers.length >= RECURRING_SHARE * written.length && new Set(numbers).size > 1;
  const wordsWhere = (isRecurring: boolean) =>
    unknown.filter(([, numbers]) => recurs(numbers) === isRecurring).map(([word]) => word);
  return { recurring: wordsWhere(true), rare: wordsWhere(false) };
}

/** The mark of a column in which every number with a mark has three digits after it, if its habits tell. */
function likelyMark(header: Header, written: readonly WrittenQuantity[]): DecimalMark | undefined {
  const marked = written.filter(({ digits }) => /[.,]/.test(digits));
  // A last zero is there only if the number is grouped, or padded to three places.
  const keepsZeros = marked.some(({ digits }) => digits.endsWith("0"));
  if (marked.every(({ digits }) => digits.includes("."))) return keepsZeros ? undefined : ".";
  if (marked.some(({ digits }) => digits.includes("."))) return undefined;
  const isUnpadded = marked.length < written.length;
  const isLarge = namesLargeAmount(header.relation) && !header.exponent;
  const isEnglish = marked.every(({ unit }) => WITH_DECIMAL_POINT.has(unit || (header.unit ?? "")));
  return (keepsZeros && (isUnpadded || isLarge)) || isEnglish ? "." : undefined;
}

function decimalMark(header: Header, written: readonly WrittenQuantity[]): DecimalMark | Ambiguity {
  const allDigits = written.map(({ digits }) => digits);
  const settled = settle<DecimalMark>(allDigits, [".", ","], plainDigits);
  if ("convention" in settled) return settled.convention;
  const { example, isMixed } = settled;
  const likely = isMixed ? undefined : likelyMark(header, written);
  const problem = isMixed
    ? `some numbers have a decimal point and others, such as "${example}", a decimal comma`
    : `the mark in "${example}" may part thousands or decimals`;
  return likely ?? { kind: "ambiguous", problem, hint: "decimal", choices: '"." or ","', canStayAsWritten: false };
}

/** Whether a column that is not all amounts has enough of them. Ranges and mixtures seldom repeat, so they crowd a sample. */
function hasEnough(amounts: number, texts: readonly string[]): boolean {
  const isNumeric = texts.filter((text) => /\d/.test(text)).length > texts.length / 2;
  return amounts > Math.max(1, texts.length / (isNumeric ? 5 : 2));
}

/** Undefined if the column holds no amounts. */
export function guessAmounts(header: Header, texts: readonly string[], hints: ColumnHints): ValueGuess | undefined {
  const hasScaleLetters = usesScaleLetters(header.relation, texts) || undefined;
  const written = texts
    .flatMap((text) => splitCell(text, hasScaleLetters) ?? [])
    .filter(({ digits }) => plainDigits(digits, ".") ?? plainDigits(digits, ","));
  const { recurring, rare } = unitWords(written);
  const mayBeUnit = (word: string) => hints.as || (rare.length <= MOST_RARE_WORDS && RARE_UNIT.test(word));
  const words = [...recurring, ...rare.filter(mayBeUnit)].sort(compareText);
  const readable = written.filter(({ unit }) => !unit || words.includes(unit) || isKnownUnit(unit));
  const columnUnit = hints.unit ? unitOrWord(hints.unit) : header.unit;

  const isMixed = (!hints.as && readable.length < NEARLY_ALL * texts.length) || undefined;
  const isPlain = ({ unit }: WrittenQuantity) =>
    unit ? recurring.includes(unit) || isKnownUnit(unit) : columnUnit || hints.hasUnitColumn;
  if (readable.length === 0 || (isMixed && !hasEnough(readable.filter(isPlain).length, texts))) return undefined;

  const decimal = hints.decimal ?? decimalMark(header, readable);
  if (typeof decimal !== "string") return decimal;
  const { relation, exponent } = header;
  const { scale, round } = hints;
  const format: QuantityFormat = { kind: "quantity", decimal, unit: columnUnit, exponent, scale, round };
  const writing = { words: words.length > 0 ? words : undefined, hasScaleLetters, isMixed };
  const units = new Set(readable.map(({ unit }) => unit));
  const unit = columnUnit ?? ((units.size === 1 && readable[0].unit) || undefined);
  return { kind: "quantity", relation, unit, format: { ...format, ...writing } };
}
