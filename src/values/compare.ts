import type Big from "big.js";
import { Decimal, lastPlace, powerOfTen, quotient } from "./decimal.js";
import { baseAmount, isCalendarUnit, readUnit, unitOf } from "./units.js";
import type { Day, Quantity } from "./value.js";

export const isTemperature = ({ unit }: Quantity): boolean => unitOf(unit).dimension === "temperature";

/** Equal for values that are surely equal in meaning, such as 1 g and 1000 mg. */
export function valueKey(value: Quantity | Day): string {
  if (value.kind === "date") return value.date;
  if (!value.unit) return value.amount;
  // 40 °C is 104 °F, but a rise of 40 °C is one of 72 °F, and a number does not say which it is.
  if (isTemperature(value)) return `${value.amount} ${value.unit}`;
  const calendar = isCalendarUnit(value.unit) ? " by the calendar" : "";
  return `${baseAmount(value).toFixed()} ${unitOf(value.unit).dimension}${calendar}`;
}

const AMOUNT_IN_TEXT = /(?<![\w.,])(\d+(?:\.\d+)?) ?(\p{L}+)/gu;

/** A text with each amount in it written one way, so that "1TB HDD" and "1.0 TB HDD" are equal. */
export function withAmountsAlike(text: string): string {
  return text.replace(AMOUNT_IN_TEXT, (written, amount: string, word: string) => {
    const unit = readUnit(word);
    return unit ? valueKey({ kind: "quantity", amount: Decimal(amount).toFixed(), unit }) : written;
  });
}

/** A number with its unit's symbol: "500 mg", "-$9.50" or "12%". */
export function withSymbol(number: string, unit: string): string {
  const { sign, isCurrency, names } = unitOf(unit);
  const padded = isCurrency ? number.replace(/\.\d$/, "$&0") : number;
  // The sign stands for the first word of a unit such as "USD hourly".
  if (sign) return [padded.replace(/^-?/, (minus) => minus + sign), ...unit.split(" ").slice(1)].join(" ");
  if (unit === "" || unit === "%") return number + unit;
  // Days and acres have no short symbol.
  if (names?.[0] === unit && unit !== "bar") return `${number} ${names[number === "1" ? 0 : 1]}`;
  return `${padded} ${unit === "mi/h" ? "mph" : unit}`;
}

export function valueName(value: Quantity | Day): string {
  return value.kind === "date" ? value.date : withSymbol(value.amount, value.unit);
}

/** What one step in a quantity's last digit is worth in the base unit. */
function stepOf({ amount, unit }: Quantity): Big {
  const { size, per } = unitOf(unit);
  return quotient(powerOfTen(lastPlace(Decimal(amount))).times(size), per);
}

function roundsTo(exact: Quantity, rounded: Quantity): boolean {
  const [from, to] = [baseAmount(exact), baseAmount(rounded)];
  // 5 rounds up to 10, but nobody takes half of an amount for the whole.
  if (!to.eq(0) && from.times(2).eq(to)) return false;
  return from.minus(to).abs().times(2).lte(stepOf(rounded));
}

const eitherRounds = (first: Quantity, second: Quantity) => roundsTo(first, second) || roundsTo(second, first);

const bare = (quantity: Quantity): Quantity => ({ ...quantity, unit: "" });

/** A temperature as a rise or a fall. Those of a degree Celsius and a kelvin are the same. */
const asDifference = (quantity: Quantity): Quantity => ({ ...quantity, unit: `${quantity.unit}/s` });

function quantitiesMayBeSame(first: Quantity, second: Quantity): boolean {
  const [firstUnit, secondUnit] = [unitOf(first.unit), unitOf(second.unit)];
  if (isTemperature(first) && isTemperature(second) && eitherRounds(asDifference(first), asDifference(second)))
    return true;
  if (firstUnit.dimension === secondUnit.dimension) return eitherRounds(first, second);
  // Nothing proves that "2 tablets" are not "500 mg", or "16 oz" not "1 lb". A bare number may be in the other's unit.
  if (first.unit && second.unit) return Boolean(firstUnit.isUnknown || secondUnit.isUnknown);
  const asFraction = ({ amount, unit }: Quantity) => Decimal(amount).times(unit === "%" ? "0.01" : 1);
  return eitherRounds(bare(first), bare(second)) || asFraction(first).eq(asFraction(second));
}

/** Whether both could state one fact: they are equal, one is a rounding of the other, or one date lies within the other. */
export function mayBeSame(first: Quantity | Day, second: Quantity | Day): boolean {
  if (first.kind === "quantity" && second.kind === "quantity") return quantitiesMayBeSame(first, second);
  const [firstKey, secondKey] = [`${valueKey(first)}-`, `${valueKey(second)}-`];
  return firstKey.startsWith(secondKey) || secondKey.startsWith(firstKey);
}
