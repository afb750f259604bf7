import { WORDS } from "../base/words/word-lists.js";

/** Labels lose their case, so each symbol is listed by its lower case. */
const SYMBOLS = new Map([
  ..."cm ft kg km mm mg ml nm ms lb lbs oz mph rpm kcal px km2 m2 USD EUR GBP JPY CHF KB MB GB TB Hz MHz GHz kW kWh MW"
    .split(" ")
    .map((symbol) => [symbol.toLowerCase(), symbol] as const),
  ...Object.entries({ pct: "percent", sec: "seconds", secs: "seconds", mins: "minutes", hrs: "hours", kmh: "km/h" }),
  ...Object.entries({ sqft: "square feet", sqm: "square metres", sqkm: "square kilometres" }),
]);

/** Splits "half life in hours" or "weight kg" into what is measured and its unit. `isExplicit`: it can only be a unit. */
export function splitUnit(words: string[]): { measured: string[]; unit: string; isExplicit: boolean } | undefined {
  const perAt = words.at(-2) === "per" ? words.length - 2 : words.length;
  const last = words[perAt - 1]?.toLowerCase();
  const symbol = SYMBOLS.get(last);
  if (!symbol && !WORDS.unitNames.has(last)) return undefined;
  const start =
    perAt - (/^(square|sq|cubic|metric|nautical|degrees|million|us)$/i.test(words[perAt - 2] ?? "") ? 2 : 1);
  const hasIn = words[start - 1] === "in";
  const measured = words.slice(0, hasIn ? start - 1 : start);
  const unit = [...words.slice(start, perAt - 1), symbol ?? last, ...words.slice(perAt)].join(" ");
  return measured.length > 0 ? { measured, unit, isExplicit: hasIn || symbol !== undefined } : undefined;
}
