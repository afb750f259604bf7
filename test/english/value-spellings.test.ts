import fc from "fast-check";
import { expect, test } from "vitest";
import { valueSpellings } from "../../src/english/value-spellings.js";
import { day, quantity } from "../values/helpers.js";

test.each([
  ["1500 mg", "1,500 mg|1500 mg|1,500 milligrams", "1.5 g"],
  ["250 µg", "250 µg|250 micrograms|250 mcg", "0.25 mg"],
  ["120 min", "120 minutes|120 min", "2 hours"],
  ["1 h", "1 hour|1 h|one hour", "60 minutes"],
  ["30 day", "30 days", ""],
  ["1 month", "1 month|one month", ""],
  ["2 GB", "2 GB|2 gigabytes|two gigabytes", ""],
  ["90 km/h", "90 km/h|90 kilometres per hour", "25 m/s"],
  ["250 mg/5 mL", "250 mg/5 mL|250 milligrams per 5 millilitres", "0.25 g/5 mL"],
  ["9.5 USD", "$9.50|9.50 dollars", ""],
  ["1200000 EUR", "€1.2 million|€1,200,000|1.2 million euros", ""],
  ["0.33 USD hourly", "$0.33 hourly", ""],
  ["260 N$", "N$260", ""],
  ["40 °C", "40 °C|40 degrees Celsius", ""],
  ["4 pounds", "4 pounds|four pounds", ""],
  ["74 bhp", "74 bhp", ""],
  ["23.4 kmpl", "23.4 kmpl", ""],
  ["2000 rpm", "2,000 rpm|2000 rpm", ""],
  ["12.5 %", "12.5%|12.5 percent", ""],
  ["1 tablets", "1 tablet|one tablet", ""],
  ["2 tablet", "2 tablets|two tablets", ""],
  ["2 puffs/day", "2 puffs/day|two puffs/day", ""],
  ["20 mEq", "20 mEq", ""],
  ["1987", "1987", ""],
  ["1234.56789", "1,234.56789|1234.56789", ""],
  ["0.000000082", "8.2 × 10^-8|0.000000082", ""],
  ["602000000000000000000000", "6.02 × 10^23|6.02e+23", ""],
])("%s", (text, formats, units) => {
  const spellings = valueSpellings(quantity(text), "figure");
  expect([spellings.formats.join("|"), spellings.units.join("|")]).toEqual([formats, units]);
});

test.each([
  ["bedrooms", "3|three"],
  ["room count", "3|three"],
  ["longitude", "3"],
  ["period", "3"],
])("a bare 3 under %s is written %s", (label, formats) => {
  expect(valueSpellings(quantity("3"), label).formats.join("|")).toBe(formats);
});

test("dates name their month, and only amounts are grouped", () => {
  const usual = ["2001-05-03", "2001-05", "2001"].map((date) => valueSpellings(day(date), "sold").formats[0]);
  expect(usual).toEqual(["3 May 2001", "May 2001", "2001"]);
  expect(valueSpellings(quantity("1987"), "population").formats).toEqual(["1,987", "1987"]);
});

test("every spelling states the same amount", () => {
  const sizes: [RegExp, number][] = [
    [/ (µg|mcg|micrograms?)$/, 1e-6],
    [/ (mg|milligrams?)$/, 1e-3],
    [/ (g|grams?|s|seconds?)$/, 1],
    [/ (kg|kilograms?)$/, 1e3],
    [/ (lb|pounds?)$/, 453.59237],
    [/ (min|minutes?)$/, 60],
    [/ (h|hours?)$/, 3600],
    [/ days?$/, 86400],
    [/ weeks?$/, 604800],
  ];
  const words = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
  function inBaseUnit(text: string): number {
    const [figure] = text.split(" ");
    const number = words.includes(figure) ? words.indexOf(figure) : Number(figure.replaceAll(",", ""));
    return number * (text.includes("million") ? 1e6 : 1) * (sizes.find(([unit]) => unit.test(text))?.[1] ?? Number.NaN);
  }
  const unit = fc.constantFrom("µg", "mg", "g", "kg", "min", "h", "day");
  const property = fc.property(
    fc.integer({ min: 1, max: 999 }),
    fc.integer({ min: -3, max: 5 }),
    unit,
    (digits, power, unit) => {
      const text = `${Number(`${digits}e${power}`)} ${unit}`;
      const { formats, units } = valueSpellings(quantity(text), "dose");
      for (const spelling of [...formats, ...units])
        expect(inBaseUnit(spelling) / inBaseUnit(text), spelling).toBeCloseTo(1, 12);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 1000 });
});
