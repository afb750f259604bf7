import fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream } from "../../src/base/random.js";
import { changedDates, changedNumbers, changedUnits, hasOtherUnits } from "../../src/values/changes.js";
import { day, quantity } from "./helpers.js";

function numbers(old: string, others: string[], seed = 0): number[] {
  const changed = changedNumbers(quantity(old), others.map(quantity), randomStream("test", seed));
  return [...changed].map(({ amount }) => Number(amount));
}

test.each([
  ["500 mg", ["5 mg", "20 mg", "0.25 g", "5 g"], [50, 200, 300, 400, 600, 700, 800, 5000]],
  ["3", ["1", "2", "4", "5"], [1, 2, 4, 5]],
  ["0", ["1", "2", "4", "5"], [1, 2, 3]],
  ["-3", ["-4", "-1", "2", "5"], [-4, -2, -1]],
  ["98 %", [], [68, 78, 88, 89, 95, 96, 97, 99]],
])("%s among %j", (old, others, expected) => {
  expect(numbers(old, others).sort((a, b) => a - b)).toEqual(expected);
});

test("each kind of change comes first about as often", () => {
  const firsts = Array.from({ length: 600 }, (_, seed) => numbers("170", ["3", "25", "900", "4000"], seed)[0]);
  for (const kind of [[710], [17, 1700]]) {
    expect(firsts.filter((number) => kind.includes(number)).length / 600).toBeCloseTo(1 / 3, 1);
  }
});

test("a changed number is credible, and neither is a rounding of the other", () => {
  const cents = fc.integer({ min: 1, max: 1e7 });
  let count = 0;
  const property = fc.property(fc.uniqueArray(cents, { minLength: 6 }), fc.nat(), (all, seed) => {
    const [old, ...others] = all.map((amount) => amount / 100);
    for (const changed of numbers(String(old), others.map(String), seed)) {
      count++;
      expect(changed).toBeGreaterThanOrEqual(Math.min(old, ...others) / 2);
      expect(changed).toBeLessThanOrEqual(Math.max(old, ...others) * 1.1);
      expect(String(changed)).toMatch(Number.isInteger(old) ? /^\d+$/ : /^\d+(\.\d\d?)?$/);
      for (let digits = 1; digits <= 9; digits++) {
        expect(Number(old.toPrecision(digits))).not.toBe(changed);
        expect(Number(changed.toPrecision(digits))).not.toBe(old);
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect(count).toBeGreaterThan(1000);
});

test.each([
  ["500 mg", ["g", "µg"]],
  ["12 h", ["day", "min"]],
  ["42 km", ["m", "mi"]],
  ["15 mg/kg", ["g/kg", "µg/kg"]],
  ["90 km/h", ["m/s", "mi/h"]],
  ["25 °C", ["°F"]],
  ...["-40 °C", "-300 °F", "0 mg", "5 USD", "5 USD/kg", "5 %", "2 tablets", "5"].map((text): [string, string[]] => [
    text,
    [],
  ]),
])("%s may be mistaken for %j", (text, units) => {
  const old = quantity(text);
  const changed = [...changedUnits(old, randomStream("test"))].sort((a, b) => (a.unit < b.unit ? -1 : 1));
  expect(changed).toEqual(units.map((unit) => ({ ...old, unit })));
  expect(hasOtherUnits(old)).toBe(units.length > 0);
});

test("a changed date exists, is as precise, and differs in one part", () => {
  const dates = fc.date({ min: new Date("1600-01-01"), max: new Date("2100-01-01"), noInvalidDate: true });
  const property = fc.property(dates, fc.constantFrom(4, 7, 10), (date, length) => {
    const old = date.toISOString().slice(0, length);
    const changed = [...changedDates(day(old), [], randomStream(old))];
    expect(changed.length).toBeGreaterThan(0);
    for (const { date } of changed) {
      expect(new Date(date).toISOString().slice(0, length)).toBe(date);
      expect(date.split("-").filter((part, at) => part !== old.split("-")[at])).toHaveLength(1);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("dates within the known ones come first, and padding is left alone", () => {
  const others = ["2001", "2002", "2003", "2004"].map((year) => day(`${year}-01-01`));
  const dates = [...changedDates(day("2005-01-01"), others, randomStream("test"))].map(({ date }) => day(date));
  expect(dates.slice(0, 4)).toEqual(expect.arrayContaining(others));
  expect(dates.every(({ date }) => date.endsWith("-01-01"))).toBe(true);
});
