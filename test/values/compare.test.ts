import fc from "fast-check";
import { expect, test } from "vitest";
import { mayBeSame, valueKey, valueName } from "../../src/values/compare.js";
import { UNIT_ROWS } from "../../src/values/unit-table.js";
import { readUnit, unitOf } from "../../src/values/units.js";
import { day, quantity } from "./helpers.js";

test.each([
  ["1 g", "1000 mg", "equal"],
  ["0.3 g", "300000 µg", "equal"],
  ["1 lb", "453.59237 g", "equal"],
  ["1 mi", "5280 ft", "equal"],
  ["1 mi²", "640 acre", "equal"],
  ["36 km/h", "10 m/s", "equal"],
  ["1 km/h", "1000 m/h", "equal"],
  ["1 g/cm³", "1000 mg/mL", "equal"],
  ["125 mg/5 mL", "25 mg/mL", "equal"],
  ["1 kWh", "3600 kJ", "equal"],
  ["100 °C", "212 °F", "close"],
  ["40 °C", "72 °F", "close"],
  ["20 °C", "20 K", "close"],
  ["40 °C", "40 °F", "different"],
  ["16 oz", "1 lb", "close"],
  ["2 tablets", "500 mg", "close"],
  ["0 °C", "273.15 K", "close"],
  ["2 year", "24 month", "equal"],
  ["1 tablet", "1 tablets", "equal"],
  ["1 month", "30 day", "close"],
  ["1 year", "365.25 day", "close"],
  ["1 GB", "1024 MB", "close"],
  ["3.14", "3.1", "close"],
  ["2.5", "3", "close"],
  ["1500", "1487", "close"],
  ["10 km", "6.2 mi", "close"],
  ["5", "5 mg", "close"],
  ["12 %", "0.12", "close"],
  ["5 mg", "10 mg", "different"],
  ["500 mg", "500 g", "different"],
  ["500 mg", "600 mg", "different"],
  ["3.14", "3.15", "different"],
  ["5 mg", "5 mL", "different"],
  ["5 USD", "5 EUR", "different"],
  ["5 mg/kg", "5 mg/L", "different"],
  ["-5", "5", "different"],
])("%s and %s are %s", (first, second, verdict) => {
  const [a, b] = [quantity(first), quantity(second)];
  expect(valueKey(a) === valueKey(b)).toBe(verdict === "equal");
  expect([mayBeSame(a, b), mayBeSame(b, a)]).toEqual([verdict !== "different", verdict !== "different"]);
});

test("a date may be the same as one that holds it", () => {
  const others = ["2001", "2001-05", "2001-05-03", "2001-05-04", "2001-06", "2002"];
  expect(others.map((date) => mayBeSame(day(date), day("2001-05-03")))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("names", () => {
  const names = ["500 mg", "9.99 USD", "-9.5 EUR", "12 %", "3", "3 day"].map((text) => valueName(quantity(text)));
  expect(names).toEqual(["500 mg", "$9.99", "-€9.50", "12%", "3", "3 days"]);
});

test("every symbol reads as itself, and its neighbours measure the same in another size", () => {
  for (const [symbol] of Object.values(UNIT_ROWS).flat()) {
    expect(readUnit(symbol)).toBe(symbol);
    for (const other of unitOf(symbol).neighbours) {
      expect(unitOf(other).dimension).toBe(unitOf(symbol).dimension);
      expect(valueKey(quantity(`1 ${other}`))).not.toBe(valueKey(quantity(`1 ${symbol}`)));
    }
  }
});

test("keys are equal just when the amounts are, in whole micrograms", () => {
  const micrograms = fc.constantFrom<[string, bigint]>(["µg", 1n], ["mg", 1000n], ["g", 10n ** 6n], ["kg", 10n ** 9n]);
  const amount = fc.constantFrom(
    7n,
    7000n,
    7001n,
    7_000_000n,
    9007199254740993n,
    9007199254740993000n,
    9007199254740992n,
  );
  const property = fc.property(amount, micrograms, amount, micrograms, (a, [unitA, sizeA], b, [unitB, sizeB]) => {
    const areEqual = valueKey(quantity(`${a} ${unitA}`)) === valueKey(quantity(`${b} ${unitB}`));
    return areEqual === (a * sizeA === b * sizeB);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
