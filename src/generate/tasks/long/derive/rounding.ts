import { between, type Random } from "../../../../base/random.js";
import type { Fact } from "../../../../graph/fact.js";
import { measureOf } from "../../../../graph/graph-index.js";
import { Decimal } from "../../../../values/decimal.js";
import { namesCode } from "../../../../values/label-meaning.js";
import type { Quantity } from "../../../../values/value.js";
import type { Assertion } from "../../../../wording/responses/structure.js";
import type { Domain } from "../../../domain.js";

const ROUNDING_CHANCE = 0.4;
const DIGITS = { min: 2, max: 3 };
/** Nobody says such an amount in full: 1932.360167. */
const LONG_DECIMAL = /[1-9]\d+\.\d{3}|\.\d{5}/;
/** Two amounts are far apart if they differ by this share of the larger. Rounding to two digits moves one by 5% at most. */
const FAR = 0.2;

/**
 * Undefined if it has no more digits than that, or lies just halfway, where people round in different ways. Also if
 * only one digit would show: "about 1,000" for 998 could as well stand for 1,400.
 */
export function rounded(value: Quantity, digits: number): Quantity | undefined {
  const exact = Decimal(value.amount);
  const isHalfway = exact.c.length === digits + 1 && exact.c[digits] === 5;
  if (exact.c.length <= digits || isHalfway) return undefined;
  const near = exact.prec(digits, Decimal.roundHalfUp);
  return near.c.length < DIGITS.min ? undefined : { ...value, amount: near.toFixed() };
}

export function areFarApart(first: Quantity, second: Quantity): boolean {
  const [a, b] = [first, second].map(({ amount }) => Number(amount));
  return first.unit === second.unit && Math.abs(a - b) > FAR * Math.max(Math.abs(a), Math.abs(b));
}

/** A fact's tail, if that is an amount and no code. */
export function quantityOf({ index, columns }: Domain, fact: Fact): Quantity | undefined {
  const value = measureOf(index, fact);
  return value?.kind === "quantity" && !namesCode(columns.nameOf(fact.label)) ? value : undefined;
}

/** States some facts, with long decimals rounded and now and then other amounts: all to the same digits, or none. */
export function stated(domain: Domain, facts: readonly Fact[], random: Random): Assertion[] {
  const isLong = facts.some((fact) => LONG_DECIMAL.test(quantityOf(domain, fact)?.amount ?? ""));
  const digits = isLong ? DIGITS.max : random() < ROUNDING_CHANCE && between(random, DIGITS.min, DIGITS.max);
  const amounts = facts.map((fact) => {
    const value = digits && quantityOf(domain, fact);
    return value ? rounded(value, digits) : undefined;
  });
  const isRounded = amounts.every(Boolean);
  return facts.map((fact, at) => (isRounded ? { kind: "fact", fact, rounded: amounts[at] } : { kind: "fact", fact }));
}
