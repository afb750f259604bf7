import { wordSet } from "../base/text.js";
import { splitLabel } from "../base/words/label-words.js";
import { STOP_WORDS } from "../base/words/stop-words.js";
import { namesDimension } from "./label-meaning.js";
import { scaleOf } from "./read-quantity.js";
import { isCurrency, isOpenUnit, readUnit, unitOf } from "./units.js";

/** What a header says of its numbers: "revenue (USD millions)" has the unit "USD" and the exponent 6. */
export interface Header {
  relation: string;
  unit?: string;
  exponent?: number;
}

type Measure = Omit<Header, "relation">;

/** As in "kilometres per hour", or "mg per kg per day". */
const MOST_UNIT_WORDS = 5;
/** A letter in brackets may be a plural, millions, or wins and losses. */
const DOUBTFUL_IN_BRACKETS = /^[A-Zdmst]$/;
/** At a header's end, a short word may be a unit or an abbreviation: "vitamin_c", "sales_gb", "check_in". */
const SHORTEST_SURE_SYMBOL = 4;
const SURE_SHORT_SYMBOLS = wordSet(
  "kg kgs lb lbs mg mcg µg oz ml cm km ft yrs hrs usd eur gbp inr pct kph mph kw kwh mhz ghz",
);

/** Reads "kg", "millions", "USD bn" or "$m". */
function readMeasure(text: string): Measure | undefined {
  // It is as often a minimum.
  if (text.toLowerCase() === "min") return undefined;
  const unit = isOpenUnit(text) ? text : (readUnit(text) ?? (/^[cf]$/.test(text) && readUnit(text.toUpperCase())));
  if (unit) return { unit };
  if (/^['’]?000s?$/.test(text)) return { exponent: 3 };
  const words = text.match(/(?:US)?\p{Sc}|[^\s,\p{Sc}]+/gu)?.filter((word) => word !== "of") ?? [];
  for (const [scale, other, ...more] of [words, words.toReversed()]) {
    const scaled = other && other.toLowerCase() !== "in" ? readUnit(other) : undefined;
    const exponent = scaleOf(scale ?? "", isCurrency(scaled));
    if (exponent && more.length === 0 && (scaled || !other)) return { unit: scaled, exponent };
  }
  return undefined;
}

/** Whether a unit is that of the numbers. Under "price (kg)" it is what the money buys, and "revenue_mm" is in millions. */
function fits(relation: string, { unit }: Measure, isDoubtful: boolean): boolean {
  if (!unit) return true;
  const isMoney = namesDimension(relation, "money");
  if (isCurrency(unit.split("/")[0])) return isMoney || !isDoubtful;
  if (namesDimension(relation, unitOf(unit).dimension)) return true;
  return !isDoubtful && (!isMoney || unit === "%" || isOpenUnit(unit));
}

/** The ways to read words as a unit, since a name in a database has no slash: "mg dl" is "mg/dl". */
function unitTexts(words: readonly string[]): string[] {
  const [top, bottom] = words.map((word) => unitOf(readUnit(word) ?? "").dimension);
  // "height_ft_in", "time_in_hours" and "dose_mg_min" divide nothing.
  const divides = top !== "time" && (top !== bottom || words[1] === "kg");
  const isRatio = words.length > 1 && divides && !words.some((word) => /^m?in$/i.test(word));
  return isRatio ? [words.join(" "), words.join("/")] : [words.join(" ")];
}

/** Whether a header's last words could be something else than a unit. A unit's name may be what is counted: "sick days". */
function isDoubtful(text: string, { unit = "" }: Measure): boolean {
  // It may be magnesium.
  if (text === "Mg") return true;
  const lower = text.toLowerCase();
  // "mAh" and "Nm" are written as only symbols are, but "GB" may be a country.
  const hasSymbolCase = text === unit && text !== lower && text !== text.toUpperCase();
  if (hasSymbolCase || /\P{L}/u.test(text) || SURE_SHORT_SYMBOLS.has(lower)) return false;
  return text.length < SHORTEST_SURE_SYMBOL || Boolean(unitOf(unit).names?.includes(lower));
}

/** Whether a word takes the unit after it for itself: "price per kg", "1 Kg", or the start of a compound that is not known. */
function claimsUnit(word: string): boolean {
  const endsInUnit = word.length > 1 && !["", "time"].includes(unitOf(readUnit(word) ?? "").dimension);
  return endsInUnit || STOP_WORDS.has(word.toLowerCase()) || /^(\d+|units|meq)$|\/$/i.test(word);
}

/** A label up to where one of its words starts. */
function before(label: string, words: readonly string[], count: number): string {
  const end = words.slice(count).reduceRight((at, word) => label.lastIndexOf(word, at - word.length), label.length);
  return label.slice(0, end).replace(/[\s_,:.-]+$/, "");
}

function unitInLastWords(label: string): Header | undefined {
  // The sign in "growth%" is a word of its own, but not that in "N$".
  const words = splitLabel(label.replace(/(?<=\p{Ll})[%\p{Sc}]$/u, " $&"));
  for (let start = Math.max(0, words.length - MOST_UNIT_WORDS); start < words.length; start++) {
    const written = words.slice(start).join(" ");
    const measure = unitTexts(words.slice(start)).map(readMeasure).find(Boolean);
    if (!measure) continue;
    const saysIn = words[start - 1]?.toLowerCase() === "in";
    const count = saysIn ? start - 1 : start;
    // A header that is nothing but a unit stays as it is. "birth_year" and "rush_hour" name a time, not a length of time.
    if (count === 0 || (measure.unit && unitOf(measure.unit).names?.[0] === written.toLowerCase())) return undefined;
    const relation = before(label, words, count);
    if (!saysIn && claimsUnit(words[start - 1])) return undefined;
    return fits(relation, measure, !saysIn && isDoubtful(written, measure)) ? { relation, ...measure } : undefined;
  }
  return undefined;
}

/**
 * Parts a header into its relation and its unit: "weight (kg)", "half_life_hours", "halfLifeInHours". What is not
 * surely the unit of the numbers stays in the relation.
 */
export function readHeader(label: string): Header {
  const trimmed = label.trim();
  const [, relation, bracketed] = /^(.*[^\s_])[\s_]*[([] *(?:in )?([^()[\]]+?) *[)\]]$/i.exec(trimmed) ?? [];
  if (!bracketed) return unitInLastWords(trimmed) ?? { relation: label };
  const measure = readMeasure(bracketed);
  const isUnit = measure && fits(relation, measure, DOUBTFUL_IN_BRACKETS.test(bracketed));
  return isUnit ? { relation, ...measure } : { relation: label };
}
