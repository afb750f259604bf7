import type Big from "big.js";
import { canBe, isUncountable, tagsOf } from "../base/words/dictionary.js";
import { valueKey, withSymbol } from "../values/compare.js";
import { MONTHS, partsOf } from "../values/dates.js";
import { Decimal, isWhole, lastPlace, powerOfTen } from "../values/decimal.js";
import { amountIn, unitOf } from "../values/units.js";
import type { Day, Quantity } from "../values/value.js";
import { dayFormats, isAmountLabel, withGrouping } from "./dates-and-amounts.js";
import { pluralOf, withoutS } from "./inflect.js";
import { labelWords } from "./relation-shape.js";

export interface ValueSpellings {
  /** The usual spelling, then the other ways to write the same number and unit. */
  formats: string[];
  /** Exact equals in other everyday units. */
  units: string[];
}

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const SCALE_WORDS = ["million", "billion", "trillion"];
const COUNTING = /^(count|quantity|qty|children|people|staff)$/i;
const SHORT_DIGITS = 4;
/** "90 minutes" and "48 hours", but not "480 minutes". */
const MOST_SMALL_UNITS = 120;
const LONGEST_UNGROUPED = 5;

function dateFormats(value: Day): string[] {
  const [year, month, day] = partsOf(value);
  if (day) return dayFormats(value.date);
  return month ? [`${MONTHS[month - 1]} ${year}`, `${MONTHS[month - 1]} of ${year}`] : [value.date];
}

/** The ways to write a number in figures, the usual one first. */
function figures(number: Big, mayGroup: boolean): string[] {
  const plain = number.toFixed();
  const scientific = number.toExponential().replace(/e\+?/, " × 10^");
  if (number.e < -9 || (number.e >= 15 && number.c.length <= 10)) return [scientific, number.toExponential()];
  if (number.e < -6) return [scientific, plain];
  if (!mayGroup) return [plain];
  const thousands = Math.floor(number.e / 3);
  const scale = number.c.length <= SHORT_DIGITS ? SCALE_WORDS[thousands - 2] : undefined;
  const scaled = scale ? [`${number.times(powerOfTen(-3 * thousands)).toFixed()} ${scale}`] : [];
  // Nobody reads 5458600 without its commas.
  const inFigures = [withGrouping(plain), ...(number.e < LONGEST_UNGROUPED ? [plain] : [])];
  return number.c.length < SHORT_DIGITS ? [...scaled, ...inFigures] : [...inFigures, ...scaled];
}

/** A unit in words. One that is not known, such as "tablets", is inflected only if it is a noun that counts. */
function unitName(unit: string, isOne: boolean): string | undefined {
  const { names, isUnknown } = unitOf(unit);
  if (!isUnknown) return names?.[isOne ? 0 : 1];
  return unit.replace(/^(?=\p{Ll}*[aeiouy])\p{Ll}{3,}(?![\p{L}^])/u, (word) => {
    const isPlural = word.endsWith("s") && !canBe("noun", word) ? true : tagsOf(word)[0] === "NNS";
    if (isPlural) return isOne ? withoutS(word) : word;
    const counts = canBe("noun", word) && !isUncountable(word) && (tagsOf(word)[0] ?? "NN") === "NN";
    return counts && !isOne ? pluralOf(word) : word;
  });
}

function quantityFormats({ amount, unit }: Quantity, mayGroup: boolean, isCount = false): string[] {
  const number = Decimal(amount);
  const { dimension, isUnknown, isCurrency } = unitOf(unit);
  const name = unitName(unit, number.abs().eq(1));
  const named = (text: string) => (name ? `${text} ${name}` : withSymbol(text, unit));
  const symbolic = (text: string) => withSymbol(text, unit);
  // People write "2 hours" and "90 bytes", but "2 kg".
  const prefersName = isUnknown || dimension === "time" || ["B", "in", "mi", "t", "gal"].includes(unit);
  const [usual, other] = prefersName ? [named, isUnknown ? named : symbolic] : [symbolic, named];

  const written = figures(number, mayGroup);
  const formats = written.map(usual);
  if (!isCurrency || isWhole(number)) formats.push(other(written[0]));
  else if (name) formats.push(named(written[0].replace(/\.\d$/, "$&0")));
  if (unit.startsWith("µg")) formats.push(symbolic(written[0]).replace("µg", "mcg"));
  const word = /^\d+$/.test(amount) ? NUMBER_WORDS[Number(amount)] : undefined;
  if (word && (unit ? name && !/^\p{Lu}+$|[\d^]/u.test(name) : isCount)) formats.push(named(word));
  return [...new Set(formats)];
}

/** Whether someone would write this: 1.5 g for 1,500 mg and 1.5 hours for 90 minutes, but not 0.125 days. */
function isShort(converted: Big, original: Big): boolean {
  const onlyMovesPoint = converted.c.join("") === original.c.join("");
  if (onlyMovesPoint) return converted.c.length <= SHORT_DIGITS && converted.e >= -1 && converted.e < 4;
  // 7.8 years is a rounded figure, which 93.6 months would make look exact.
  const isRound = isWhole(converted) || (isWhole(original) && lastPlace(converted) >= -1);
  return converted.c.length < SHORT_DIGITS && isRound && converted.abs().lte(MOST_SMALL_UNITS);
}

function inOtherUnits(value: Quantity): Quantity[] {
  const { dimension, neighbours } = unitOf(value.unit);
  // A kilobyte is 1,000 bytes to some and 1,024 to others.
  // A rate such as W/m/K has one customary unit.
  if (dimension.includes("data") || value.unit.split("/").length > 2 || value.amount === "0") return [];
  return neighbours.flatMap((unit) => {
    const amount = amountIn(value, unit);
    const converted = { ...value, amount: amount.toFixed(), unit };
    return isShort(amount, Decimal(value.amount)) && valueKey(converted) === valueKey(value) ? converted : [];
  });
}

/** The ways to write a value in English. None is rounded or can be read in two ways. */
export function valueSpellings(value: Quantity | Day, relationLabel: string): ValueSpellings {
  if (value.kind === "date") return { formats: dateFormats(value), units: [] };
  const mayBeYear = !value.unit && /^(1\d|20)\d\d$/.test(value.amount) && !isAmountLabel(relationLabel);
  // People write "three rooms", but no "latitude of three".
  const isCount = labelWords(relationLabel).some((word) => tagsOf(word).includes("NNS") || COUNTING.test(word));
  return {
    formats: quantityFormats(value, !mayBeYear, isCount),
    units: inOtherUnits(value).map((converted) => quantityFormats(converted, true)[0]),
  };
}
