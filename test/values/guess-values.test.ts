import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { valueReader } from "../../src/values/format.js";
import type { ColumnHints } from "../../src/values/guess.js";
import { guessValues } from "../../src/values/guess-values.js";
import { readUnit } from "../../src/values/units.js";

/** Each cell's value, or else the column's kind. */
function read(label: string, cells: string[], hints?: ColumnHints): string {
  const column = guessValues(label, cells, hints);
  if (!("format" in column)) return column.kind === "ambiguous" ? `ambiguous ${column.hint}` : column.kind;
  // A plan keeps the format as JSON.
  const reader = valueReader(JSON.parse(JSON.stringify(column.format)));
  const values = cells.map((cell) => reader(cell));
  return values
    .map((value) => (!value ? "?" : value.kind === "date" ? `@${value.date}` : `${value.amount} ${value.unit}`.trim()))
    .join("|");
}

describe("units", () => {
  test.each([
    ["mcg|µg|μg|ug|Micrograms", "µg"],
    ["MG|mg.|milligram", "mg"],
    ["sq km|km2|km^2|km²|sq. km|square kilometers|squareKilometres|sqkm", "km²"],
    ["mg/ml|milligrams per milliliter|MG / ML", "mg/mL"],
    ["kph|km/hr|kilometrePerHour", "km/h"],
    ["g/cm3", "g/cm³"],
    ["$|usd|dollars", "USD"],
    ["ºC|° C|degrees Celsius", "°C"],
    ["feet|ft", "ft"],
    ["mW", "mW"],
    ["MW", "MW"],
    ["mw|mM|Mb|Nm|tablets||kg/|constructor", undefined],
  ])("%s", (texts, symbol) => {
    for (const text of texts.split("|")) expect(readUnit(text), text).toBe(symbol);
  });
});

describe("headers", () => {
  test.each([
    ["weight (kg)", "weight", "kg"],
    ["Dose [mg]", "Dose", "mg"],
    ["Height (in)", "Height", "in"],
    ["Depth (m)", "Depth", "m"],
    [" Sugars(g)", "Sugars", "g"],
    ["Bonus %", "Bonus", "%"],
    ["Schooling (years)", "Schooling", "year"],
    ["Energy (kCal)", "Energy", "kcal"],
    ["body_mass_g", "body_mass", "g"],
    ["torque_Nm", "torque", "Nm"],
    ["pressure (mb)", "pressure", "mb"],
    ["biomass (Mg/ha)", "biomass", "Mg/ha"],
    ["volume (oz)", "volume", "oz"],
    ["Area (in km²)", "Area", "km²"],
    ["half_life_hours", "half_life", "h"],
    ["halfLifeInHours", "halfLife", "h"],
    ["area_sq_km", "area", "km²"],
    ["area_km2", "area", "km²"],
    ["price_usd", "price", "USD"],
    ["Price $", "Price", "USD"],
    ["price_pounds", "price", "pounds"],
    ["weight_pounds", "weight", "pounds"],
    ["height_m", "height", "m"],
    ["temp_c", "temp", "°C"],
    ["sizeMb", "size", "Mb"],
    ["capacity_MW", "capacity", "MW"],
    ["glucose_mg_dl", "glucose", "mg/dL"],
    ["dose_mg_per_kg", "dose", "mg/kg"],
    ["dose_mg_kg", "dose", "mg/kg"],
    ["dose_mg_kg_day", "dose", "mg/kg/day"],
    ["dose_per_day_mg", "dose_per_day", "mg"],
    ["vitamin_d_mcg", "vitamin_d", "µg"],
    ["speed_km_h", "speed", "km/h"],
    ["growth %", "growth", "%"],
    ["Battery (mAh)", "Battery", "mAh"],
    ["sales_kg", "sales", "kg"],
  ])("%s", (label, relation, unit) => {
    expect(guessValues(label, ["12", "7.5"])).toMatchObject({ kind: "quantity", relation, unit });
  });

  test.each(
    `Games (W)|cases_TB|Milliseconds|Inches|1 Kg|Variant Grams|Duration (min)|age_min|price_kg|Rent (sq ft)|revenue_mm|serum_Mg|ic50_nm|
    Iron(%DV)|BOTTLE N$|GNI (2017 PPP $)|Per Serve Size(g,ml)|Price/Earnings|52 Week Low|KM_driven|in thousands|
    min_price|price_min|check_in|en_allen|c6|sales_gb|vitamin_c|Temperature (min)|Author(s)|price_per_kg|price/kg|number_of_days|
    visits_30_days|opening_hours|rush_hour|school_year|vdw_radius_mm3|block_s|m|height_ft_in|cost_per_sq_km|people/km2|
    calories_per_100_g|number_of_working_days|intake_meq_l|rate_mmol_per_mouse|dose_units_kg|UnitPrice|Weight (approx)`.split(
      /\|\s*/,
    ),
  )("%s has no unit", (label) => {
    expect(guessValues(label, ["12", "7.5"])).toMatchObject({ kind: "quantity", relation: label, unit: undefined });
  });
});

describe("cells", () => {
  test.each<[string, string, string, ColumnHints?]>([
    ["dose", "500mg|0.50 g|250 mcg|2 tablets|10 IU", "500 mg|0.5 g|250 µg|2 tablets|10 IU"],
    ["dose (mg)", "5|1 g", "5 mg|1 g"],
    [
      "price",
      "$9.99|-$5|€1.2 million|USD 3|4 EUR|$5m|£2bn",
      "9.99 USD|-5 USD|1200000 EUR|3 USD|4 EUR|5000000 USD|2000000000 GBP",
    ],
    ["revenue (USD millions)", "1.5|20", "1500000 USD|20000000 USD"],
    ["revenue ($m)", "1.5", "1500000 USD"],
    ["share", "12%|0.5 %", "12 %|0.5 %"],
    ["discount_pct", "0.15|0.2", "0.15|0.2"],
    ["apoapsis", '27400.0 (kilometres)|"52.0"(minutes)|"3.5"^^xsd:double', "27400 km|52 min|3.5"],
    ["density", "8.2e-05|1.5E+3|2 × 10^3|−4|-0.0|.5|0.30000000000000004", "0.000082|1500|2000|-4|0|0.5|0.3"],
    ["mass", "1,500|2.5", "1500|2.5"],
    ["mass", "1,500|2,5", "1.5|2.5"],
    ["mass", "1.500|1.234.567|1 200,5", "1500|1234567|1200.5"],
    ["mass", "1,500|750", "1500|750"],
    ["mass", "1.008|12.011", "1.008|12.011"],
    ["mass", "1,500|2,250", "ambiguous decimal"],
    ["mass", "1.500|2.250", "ambiguous decimal"],
    ["mass", "1.5|2,5", "ambiguous decimal"],
    ["mass", "1,500|2,250", "1.5|2.25", { decimal: "," }],
    ["mass", "5|6", "5 µg|6 µg", { unit: "mcg" }],
    ["count", "1|2|3|4|5|6|7|8|9|many", "1|2|3|4|5|6|7|8|9|?"],
    ["count", "1|2|3|4|5|6|7|8|few|many", "text"],
    [
      "sold",
      "2001-05-03|2001-05-04 00:00:00|2001-05-05T23:30:00-05:00|2001-05|2001",
      "@2001-05-03|@2001-05-04|@2001-05-05|@2001-05|@2001",
    ],
    [
      "sold",
      "3 May 2001|Sept. 4, 2001|05-Jan-2002|Monday, 1st of July 2002|May 2001",
      "@2001-05-03|@2001-09-04|@2002-01-05|@2002-07-01|@2001-05",
    ],
    ["sold", "03/04/2001|25/04/2001", "@2001-04-03|@2001-04-25"],
    ["sold", "03/04/2001|4/25/2001 1:30 PM", "@2001-03-04|@2001-04-25"],
    ["sold", "03.04.2001|25.04.2001", "@2001-04-03|@2001-04-25"],
    ["sold", "03/04/2001|05/06/2001", "ambiguous dates"],
    ["sold", "25/04/2001|04/25/2001", "ambiguous dates"],
    ["sold", "03/04/2001", "@2001-03-04", { dates: "month-first" }],
    ["sold", "2001-02-29|1900-02-29", "code"],
    ["sold", "1999|2001", "@1999|@2001", { as: "date" }],
    ["discovery_year", "1766|1895.0", "@1766|@1895"],
    ["order_date", "20010503", "@2001-05-03"],
    ["employees", "1766|1895", "1766|1895"],
    ["visitors per year", "1766|1895", "1766|1895"],
    ["birth weight (g)", "1766|1895", "1766 g|1895 g"],
    ["application", "021462|121462", "code"],
    ["application", "021462", "21462", { as: "quantity" }],
    ["CustomerId", "1|2", "code"],
    ["phonecode", "93|358", "code"],
    ["invoice number", "1999|2001|2002|2003|2004", "1999|2001|2002|2003|2004"],
    ["atomic number", "1|2", "1|2"],
    ["number of students", "120|80", "120|80"],
    ["lines_of_code", "120|80", "120|80"],
    ["account", "4830571926|5830571921", "code"],
    ["contact", "+1 (403) 262-3443|+47 22 44 22 22", "code"],
    ["release", "1.2.3|1.10.0", "code"],
    ["address", "12 Main Street|7 High Road", "text"],
    ["strength", "125mg/5ml|2 g per 100 g", "125 mg/5 mL|2 g/100 g"],
    ["strength", "5 mg/10 mg", "text"],
    ["season", "2001-02|2002-03", "text"],
    ["seat", "12 A|14 C", "text"],
    ["decade", "1980s|1990s", "text"],
    ["closes", "5 pm|6 pm", "text"],
    ["dose", "5-10 mg|1/2 tablet", "text"],
    ["configuration", "1s2|2s1", "text"],
    ["strength", "300UNITS/ML|4MG/PUFF|2 mg/.5 mL", "300 units/mL|4 mg/puff|2 mg/0.5 mL"],
    ["strength", "40MG/4ML (10MG/ML)|8 mg*|9 mg[2]", "40 mg/4 mL|8 mg|9 mg"],
    ["dose", "5 mg (10 mg)", "text"],
    ["dose", "5 mg (2 mL)", "text"],
    ["screen", '6.1"|13″', "6.1 in|13 in"],
    ["Sales in thousands", "1.5|12%", "1500|12 %"],
    ["Revenue ($MM)", "1.5", "1500000 USD"],
    ["pay ($)", "65,000|120,500", "65000 USD|120500 USD"],
    ["salary", "65,000|120,500", "65000|120500"],
    ["valid through", "20251231|20260630", "@2025-12-31|@2026-06-30"],
    ["debut", "1994|1998|2003|2011|2020", "@1994|@1998|@2003|@2011|@2020"],
    ["calories", "1900|1950|2000|2010|2030", "1900|1950|2000|2010|2030"],
    ["height", "1994|1998|2003|2011|2020", "1994|1998|2003|2011|2020"],
    [
      "cost",
      "$0.33 hourly|$1.400000 hourly|$2 hourly|unavailable|unavailable",
      "0.33 USD hourly|1.4 USD hourly|2 USD hourly|?|?",
    ],
    ["rent", "$900/month|$950 per month", "900 USD/month|950 USD/month"],
    ["price", "N$260|N$25", "260 N$|25 N$"],
    ["price", "2 pounds|4 pounds", "2 pounds|4 pounds"],
    ["bandwidth", "4700.0 Mbps|500.0 Mbps", "4700 Mbps|500 Mbps"],
    ["torque", "190Nm|250Nm", "190 Nm|250 Nm"],
    ["pay", "$141,604 |$99,975 ", "141604 USD|99975 USD"],
    ["cores", "2 vCPUs|4 vCPUs|8 vCPUs|2 vCPUs for a 4h burst", "2 vCPUs|4 vCPUs|8 vCPUs|?"],
    ["engine", "1248 CC|998 CC", "1248 cc|998 cc"],
    ["sales last year", "1766|1895", "1766|1895"],
    ["place", "4th|5th|6th", "text"],
    ["age", "5 or more|7 or more", "text"],
    ["dose", "5 mg|10 mg|7|5-10 mg|see label", "5 mg|10 mg|?|?|?"],
    ["value", "3521418059.923445|68.402973", "3521418059.923445|68.402973"],
    ["Bonus %", "0.15|0.2", "0.15|0.2"],
    ["rate", "0.0122|-0.00001|0.56785", "1.22 %|0 %|56.79 %", { unit: "%", scale: 100, round: 2 }],
    ["Jahr", "1950|1955|1960|1965|1970", "@1950|@1955|@1960|@1965|@1970"],
    ["seats", "1952|2007|1211|1873|1999", "1952|2007|1211|1873|1999"],
    ["Year", "2001-01-01|2002-01-01", "@2001|@2002"],
    ["Hire date", "44197|44203", "ambiguous as"],
    ["Hire date", "44197|44203", "44197|44203", { as: "quantity" }],
    ["rooms", "3|4", "3|4"],
    ["hired", "1/25/98|3/4/07", "ambiguous firstYear"],
    ["hired", "1/25/98|3/4/07|05-Jan-49", "@1998-01-25|@2007-03-04|@2049-01-05", { firstYear: 1950 }],
    ["hired", "1/2/98|3/4/07", "ambiguous dates", { firstYear: 1950 }],
    ["profit", "(1,200)|($3.50)|750", "-1200|-3.5 USD|750"],
    ["staff (000s)", "1.5", "1500"],
    ["followers", "950K|1.2M|2.5B|80", "950000|1200000|2500000000|80"],
    ["revenue", "1.5B|2.5B", "1500000000|2500000000"],
    ["boiling point", "77.4K|90.2K", "77.4 K|90.2 K"],
    ["file size", "512B|4K|2M", "text"],
    ["mileage", "45,000 mi|9,500 mi", "45000 mi|9500 mi"],
    ["build", "1.2.10|1.3.11", "code"],
  ])("%s: %s", (label, cells, expected, hints) => {
    expect(read(label, cells.split("|"), hints)).toBe(expected);
  });

  test("a unit cell counts where the number has no unit, or only a dollar sign", () => {
    const column = guessValues("amount (mg)", ["5"]);
    const unit = (cell: string, unitCell: string) => "format" in column && valueReader(column.format)(cell, unitCell);
    expect([
      unit("5", "mcg"),
      unit("5", "puffs"),
      unit("5", "NULL"),
      unit("5 g", "mg"),
      unit("$5", "CAD"),
    ]).toMatchObject(["µg", "puffs", "mg", "g", "CAD"].map((unit) => ({ amount: "5", unit })));
  });

  test("dates that stay open can serve as they are written, unless one day has two spellings", () => {
    expect(guessValues("hired", ["5/21/98", "3/4/07"])).toMatchObject({ hint: "firstYear", canStayAsWritten: true });
    expect(guessValues("hired", ["5/21/98", "05/21/98"])).toMatchObject({ canStayAsWritten: false });
  });

  test("the order of the cells changes nothing", () => {
    const cell = fc.constantFrom("1,500", "2,250", "2.5", "2,5", "7", "007", "5 mg", "03/04/2001", "25/04/2001", "x");
    const summary = (cells: string[]) => {
      return JSON.stringify(guessValues("x", cells));
    };
    const property = fc.property(
      fc.array(cell, { maxLength: 4 }),
      (cells) => summary(cells) === summary(cells.toReversed()),
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test.each(["en-US", "de-DE", "fr-FR", "de-CH", "en-IN"])(
    "numbers as Intl writes them in %s are read back",
    (locale) => {
      const format = new Intl.NumberFormat(locale, { maximumFractionDigits: 3 });
      const property = fc.property(fc.integer({ min: -1e12, max: 1e12 }), (thousandths) => {
        const number = thousandths / 1000;
        expect(read("amount", [number, 0.25].map(format.format))).toBe(`${number}|0.25`);
      });
      fc.assert(property, { seed: 2, numRuns: 300 });
    },
  );
});
