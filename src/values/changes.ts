import type Big from "big.js";
import { type Random, shuffled } from "../base/random.js";
import { isTemperature, mayBeSame } from "./compare.js";
import { dateOf, partsOf } from "./dates.js";
import { Decimal, isWhole, lastPlace, powerOfTen } from "./decimal.js";
import { amountIn, baseAmount, unitOf } from "./units.js";
import type { Day, Quantity } from "./value.js";

/** A change further down a long number would be too slight to call an error. */
const LEADING_DIGITS = 3;
const DIGIT_STEPS = [-3, -2, -1, 1, 2, 3];
/** For the year, the month and the day. */
const DATE_STEPS = [
  [1, 2, 3, 4, 5, 10],
  [1, 2, 3, 4, 5, 6],
  [1, 2, 3, 4, 5, 6, 7, 10],
];
/** Fewer values than this say little about a relation's range or habits. */
const ENOUGH_VALUES = 5;

/** Takes from each kind of change in turn, so that a kind with many candidates is no likelier than one with few. */
function* inTurn<T>(kinds: readonly T[][], random: Random): Iterable<T> {
  const queues = shuffled(random, kinds).map((kind) => shuffled(random, kind));
  for (let turn = 0; queues.some((queue) => turn < queue.length); turn++) {
    for (const queue of queues) if (turn < queue.length) yield queue[turn];
  }
}

function* preferring<T>(kinds: readonly T[][], isPreferred: (candidate: T) => boolean, random: Random): Iterable<T> {
  for (const wanted of [true, false]) {
    const matching = kinds.map((kind) => kind.filter((candidate) => isPreferred(candidate) === wanted));
    yield* inTurn(matching, random);
  }
}

function nearMisses(old: Big): Big[] {
  const places = old.c.slice(0, LEADING_DIGITS).map((_, at) => old.e - at);
  // 0.99 may become 1.99.
  if (old.e === -1) places.push(0);
  return places
    .flatMap((place) => DIGIT_STEPS.map((step) => old.plus(powerOfTen(place).times(step))))
    .filter((number) => lastPlace(number) === lastPlace(old) || (number.c.length === 1 && old.c.length === 1));
}

function transpositions(old: Big): Big[] {
  return old.c.slice(1, LEADING_DIGITS + 1).flatMap((digit, at) => {
    const digits = old.c.with(at, digit).with(at + 1, old.c[at]);
    if (digits[0] === 0 || digits.at(-1) === 0) return [];
    return Decimal(`${digits.join("")}e${lastPlace(old)}`).times(old.s);
  });
}

/** How far a credible number may lie outside the known ones. The fewer they are, the further. */
function credibleRange(sorted: readonly number[]): [number, number] {
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  if (new Set(sorted).size >= ENOUGH_VALUES) {
    const margin = (most - least) / 10;
    return [Math.max(least - margin, least > 0 ? least / 2 : -Infinity), most + margin];
  }
  if (least === 0 && most === 0) return [0, Infinity];
  // A little over the factor, so that binary rounding does not shut out the bound itself.
  const factor = least === most && sorted.length < ENOUGH_VALUES ? 10.01 : 2.01;
  return [Math.min(least / factor, least * factor), Math.max(most / factor, most * factor)];
}

/** Near misses, transposed digits and factors of ten. Those within the range of `others` come first. */
export function* changedNumbers(old: Quantity, others: readonly Quantity[], random: Random): Iterable<Quantity> {
  const number = Decimal(old.amount);
  const { dimension } = unitOf(old.unit);
  const alike = others.filter(({ unit }) => unit === old.unit || unitOf(unit).dimension === dimension);
  const known = [number, ...alike.map((other) => amountIn(other, old.unit))];
  const sorted = known.map((amount) => amount.toNumber()).sort((first, second) => first - second);
  const [low, high] = credibleRange(sorted);
  const finestPlace = known.reduce((finest, amount) => Math.min(finest, lastPlace(amount)), 0);
  const withAmount = (amount: Big): Quantity => ({ ...old, amount: amount.toFixed() });
  const isWithin = (amount: Big, least: number, most: number) =>
    amount.toNumber() >= least && amount.toNumber() <= most;

  const isCredible = (amount: Big) =>
    !amount.eq(0) &&
    amount.lt(0) === number.lt(0) &&
    isWithin(amount, low, high) &&
    (isWhole(number) ? isWhole(amount) : lastPlace(amount) >= finestPlace) &&
    (old.unit !== "%" || number.abs().gt(100) || amount.abs().lte(100)) &&
    !isBelowAbsoluteZero(withAmount(amount));
  const kinds = [nearMisses(number), transpositions(number), [number.times(10), number.times("0.1")]];
  const credible = kinds.map((kind) => kind.filter(isCredible));
  const isInRange = (amount: Big) =>
    sorted.length < ENOUGH_VALUES || isWithin(amount, sorted[0], sorted[sorted.length - 1]);

  const seen = new Set<string>();
  for (const amount of preferring(credible, isInRange, random)) {
    const changed = withAmount(amount);
    if (!seen.has(changed.amount) && !mayBeSame(old, changed)) yield changed;
    seen.add(changed.amount);
  }
}

function isBelowAbsoluteZero(quantity: Quantity): boolean {
  return isTemperature(quantity) && baseAmount(quantity).lt(0);
}

function inOtherUnits(old: Quantity): Quantity[] {
  const relabelled = unitOf(old.unit).neighbours.map((unit) => ({ ...old, unit }));
  return relabelled.filter((changed) => !mayBeSame(old, changed) && !isBelowAbsoluteZero(changed));
}

/** The same number in an everyday unit of another size. */
export function changedUnits(old: Quantity, random: Random): Iterable<Quantity> {
  return shuffled(random, inOtherUnits(old));
}

export const hasOtherUnits = (old: Quantity): boolean => inOtherUnits(old).length > 0;

/** Dates that differ in the day, the month or the year alone. Those within the range of `others` come first. */
export function changedDates(old: Day, others: readonly Day[], random: Random): Iterable<Day> {
  const parts = partsOf(old);
  const dates = [old, ...others].map(({ date }) => date).sort();
  const isKnownWell = new Set(dates).size >= ENOUGH_VALUES;
  // Where every date is a first of the month or of January, that part is only padding.
  const isPadding = (at: number) =>
    at > 0 &&
    isKnownWell &&
    [old, ...others].every((day) =>
      partsOf(day)
        .slice(at)
        .every((part) => part === 1),
    );
  const kinds = parts.map((part, at) => {
    const steps = isPadding(at) ? [] : DATE_STEPS[at].flatMap((step) => [step, -step]);
    return steps.flatMap((step) => dateOf(parts.with(at, part + step)) ?? []);
  });
  return preferring(kinds, ({ date }) => !isKnownWell || (date >= dates[0] && date <= dates[dates.length - 1]), random);
}
