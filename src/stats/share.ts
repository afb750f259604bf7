import { sum } from "../base/collections.js";
import type { Interval } from "./bootstrap.js";

const Z_95 = 1.959964;

/** How many of one unit's rows count, such as the wrong statements of a group that a method caught. */
export interface Count {
  hits: number;
  rows: number;
}

/** A share of rows that come in units, and so are not independent. */
export interface Share {
  value: number;
  rows: number;
  /** The number of independent rows that would be as certain. */
  effectiveRows: number;
}

/**
 * Divides the rows by the design effect (Kish 1965). A share near 0 or 1 shows little of how rows go together, so one
 * imagined unit whose rows all agree is added to the estimate.
 */
export function shareOf(units: readonly Count[]): Share {
  const rows = sum(units, (unit) => unit.rows);
  const value = sum(units, ({ hits }) => hits) / rows;
  const size = sum(units, (unit) => unit.rows ** 2) / rows;
  const clustered = sum(units, (unit) => (unit.hits - value * unit.rows) ** 2) + size ** 2;
  const independent = rows * value * (1 - value) + size;
  return { value, rows, effectiveRows: rows / Math.min(size, Math.max(1, clustered / independent)) };
}

/** Wilson's 95% interval. Unlike a bootstrap's, it is no single point when every row agrees. */
export function shareInterval({ value, effectiveRows }: Share): Interval {
  const pull = Z_95 ** 2 / effectiveRows;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (value * (1 - value) + pull / 4)) / (1 + pull);
  return [value === 0 ? 0 : centre - reach, value === 1 ? 1 : centre + reach];
}

/** The exact chance of at most `hits` in `trials`. */
export function binomialTail(hits: number, trials: number, chance: number): number {
  if (hits >= trials || chance <= 0) return 1;
  if (chance >= 1) return 0;
  let [logTerm, total] = [trials * Math.log1p(-chance), 0];
  for (let count = 0; count <= hits; count++) {
    total += Math.exp(logTerm);
    logTerm += Math.log(((trials - count) * chance) / ((count + 1) * (1 - chance)));
  }
  return Math.min(1, total);
}

/** The chance of a share this low if the true one is `least`. It is exact, since a stratum may be small. */
export function chanceOfSoFew({ value, effectiveRows }: Share, least: number): number {
  const trials = Math.round(effectiveRows);
  return binomialTail(Math.round(value * trials), trials, least);
}

/** How many times as many rows would put the interval wholly on one side of a limit, if the share stayed as it is. */
export function timesToSettle({ value, effectiveRows }: Share, limit: number): number {
  return (Z_95 ** 2 * limit * (1 - limit)) / (value - limit) ** 2 / effectiveRows;
}
