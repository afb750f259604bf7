import { wordSet } from "../base/text.js";
import { isCurrency, scaleOf } from "./read-quantity.js";
import { readUnit, unitOf } from "./units.js";

/** What a header says of its numbers: "revenue (USD millions)" has the unit "USD" and the exponent 6. */
export interface Header {
  relation: string;
  unit?: string;
  exponent?: number;
}

export const MEASURES = wordSet(`
  amount area budget capacity cost count depth distance elevation height income length mass population price revenue
  salary total volume weight width`);

/** Units that are also letters, words or other abbreviations. They count only after a word for what they measure. */
const DOUBTFUL =
  /^(\p{L}|min|in|mi|mo|pm|pa|ha|hr|hp|ns|um|cc|gm|cl|ev|gb|tb|gw|mv|sec|bar|atm|psi|ah|mol|cad|aud|pounds)$/iu;
const DOUBTFUL_IN_BRACKETS = /^(min|pounds|[BCFJKdms])$/;
const WORDS_FOR = new Map(
  Object.entries({
    mass: "weight wt mass dose dosage strength load payload protein fat sugar salt fibre fiber carbs",
    volume: "volume capacity displacement size dose engine",
    length: "length height width depth distance elevation altitude radius diameter thickness size range span wingspan",
    area: "area size land",
    time: "time duration life runtime length delay wait period interval latency age onset",
    data: "size memory storage ram disk capacity data usage",
    energy: "energy heat affinity",
    power: "power output capacity engine",
    pressure: "pressure",
    temperature: "temperature temp point",
    voltage: "voltage",
    charge: "battery capacity charge",
    money: "price cost revenue salary income budget fee amount total value sales profit",
  }).map(([dimension, list]) => [dimension, wordSet(list)]),
);

/** The relation of a header that is nothing but a unit. */
const RELATIONS = new Map(
  Object.entries({
    time: "duration",
    data: "size",
    mass: "weight",
    length: "distance",
    area: "area",
    volume: "volume",
  }),
);

/** After these, a unit is not that of the numbers: "price per kg", "number of days", "visits in last 30 days". */
const NEEDS_THE_UNIT = /^(per|of|by|to|for|and|or|no|units|meq|num|number|count|last|first|next|\d+)$/;
/** What is left of "total_days" or "opening_hours" names no relation. */
const ONLY_QUALIFIES = /^(total|avg|average|mean|median|min|max|sick|extra|\w{3,}(ing|ed))$/;

/** These are sums of money, so a unit of goods after them says what the money buys. */
const SUMS = wordSet("price cost fee rent wage salary revenue income profit");
const UNITS_OF_GOODS = wordSet("mass volume length area energy");

const CODE_WORDS = wordSet(`
  id ids identifier uid key ref zip postal phone telephone tel fax mobile isbn issn sku ean upc gtin ssn pin version
  serial no nr num number # plz`);
/** Things that go by a number. "Room 204" is no amount of rooms. */
const NUMBERED_THINGS = wordSet(`
  account badge batch branch building customer department dept desk district employee gate invoice locker
  lot model office patient product room route seat site store supplier team user vendor ward warehouse zone`);
const COUNTING_NUMBER = /\b(atomic|mass|proton|neutron|oxidation|coordination|chromosome|total|average) number$/;
const DATE_WORDS = wordSet(`
  year yr fy date dob born died birth death founded established built opened closed released published launched
  discovered approved created completed started ended joined since until inception vintage season`);

const TOKEN = /\p{Lu}?\p{Ll}+\d*|\p{Lu}+(?!\p{Ll})\d*|\p{L}+|\d+|[%#/°²³\p{Sc}]/gu;

const wordsOf = (label: string) => (label.match(TOKEN) ?? []).map((word) => word.toLowerCase());

export function namesDimension(relation: string, dimension: string): boolean {
  return wordsOf(relation).some((word) => WORDS_FOR.get(dimension)?.has(word));
}

/** Reads "kg", "millions", "USD bn" or "$m" as what follows `relation` in a header. */
function withUnit(relation: string, text: string, doubtful: RegExp): Header | undefined {
  if (/^pounds$/i.test(text) && namesDimension(relation, "money")) return { relation, unit: "GBP" };
  const isSum = SUMS.has(wordsOf(relation).at(-1) ?? "");
  if (isSum && /^mm$/i.test(text)) return { relation, exponent: 6 };
  const unit = readUnit(text) ?? (text.length === 1 ? readUnit(text.toUpperCase()) : undefined);
  if (unit) {
    const dimension = isCurrency(unit) ? "money" : unitOf(unit).dimension;
    if (isSum && UNITS_OF_GOODS.has(dimension) && !doubtful.test(text)) return { relation: `${relation} per ${text}` };
    return !doubtful.test(text) || namesDimension(relation, dimension) ? { relation, unit } : undefined;
  }
  if (/^['’]?000s?$/.test(text)) return { relation, exponent: 3 };
  const words = text.match(/\p{Sc}|[^\s,\p{Sc}]+/gu)?.filter((word) => word !== "of") ?? [];
  for (const [scale, other, ...more] of [words, words.toReversed()]) {
    const scaled = other ? readUnit(other) : undefined;
    const exponent = scaleOf(scale ?? "", isCurrency(scaled));
    if (exponent && more.length === 0 && (scaled || !other)) return { relation, unit: scaled, exponent };
  }
  return undefined;
}

/** The ways to read words as a unit, since a name in a database has no slash: "mg dl" is "mg/dl". */
function unitTexts(words: readonly string[]): string[] {
  const text = words.join(" ").replace(/ (?=[²³])/g, "");
  const [top, bottom] = words.map((word) => unitOf(readUnit(word) ?? "").dimension);
  // "height_ft_in", "time_in_hours" and "dose_mg_min" divide nothing.
  const divides = top !== "time" && (top !== bottom || words[1] === "kg");
  const isRatio = words.length > 1 && divides && !words.includes("in") && !words.includes("min");
  return isRatio ? [text, words.join("/")] : [text];
}

function unitInLastWords(label: string): Header | undefined {
  const tokens = [...label.matchAll(TOKEN)];
  const words = wordsOf(label);
  for (let start = Math.max(0, tokens.length - 6); start < tokens.length; start++) {
    const saysIn = start > 1 && words[start - 1] === "in";
    const end = saysIn ? start - 1 : start;
    const relation = label.slice(0, tokens[end].index).replace(/[\s_,:.-]+$/, "");
    const texts = [label.slice(tokens[start].index), ...unitTexts(words.slice(start))];
    // In "sizeMb" the capital only starts a word, but in "capacity_MW" it tells the unit.
    const header = (/^\p{Lu}\p{Ll}+$/u.test(texts[0]) && texts[0] !== "Pa" ? texts.slice(1) : texts)
      .map((text) => withUnit(relation, text, DOUBTFUL))
      .find(Boolean);
    if (!header) continue;

    const { dimension, names } = unitOf(header.unit ?? "");
    const unitWords = words.slice(start).join(" ");
    // "birth_year" and "rush_hour" name a time, not a length of time.
    if (dimension === "time" && /^(second|minute|hour|day|week|wk|month|year|yr)$/.test(unitWords)) return undefined;
    if (start === 0) {
      const implied = RELATIONS.get(dimension);
      return implied && !header.exponent ? { ...header, relation: implied } : undefined;
    }
    const before = words[end - 1];
    const isNoun = unitWords === names?.[1] && !saysIn && !namesDimension(before, dimension);
    const needsUnit = before === "/" || NEEDS_THE_UNIT.test(before) || (isNoun && ONLY_QUALIFIES.test(before));
    // The rest of a compound that was not understood would leave a wrong unit.
    const followsUnit = !saysIn && !["", "time"].includes(unitOf(readUnit(before) ?? "").dimension);
    return needsUnit || followsUnit ? undefined : header;
  }
  return undefined;
}

/** Parts a header into its relation and its unit: "weight (kg)", "half_life_hours", "halfLifeInHours". */
export function readHeader(label: string): Header {
  const trimmed = label.trim();
  const [, relation, bracketed] = /^(.*[^\s_])[\s_]*[([](?:in )?([^()[\]]+)[)\]]$/.exec(trimmed) ?? [];
  const header = bracketed ? withUnit(relation, bracketed.trim(), DOUBTFUL_IN_BRACKETS) : unitInLastWords(trimmed);
  return header ?? { relation: label };
}

/** "order_id", "postcode" and "phone number", but not "number of students" or "lines of code". */
export function namesCode(label: string): boolean {
  const words = wordsOf(label.replace(/[\s_]*\d+$/, ""));
  const last = words.at(-1) ?? "";
  if (words.at(-2) === "of" || COUNTING_NUMBER.test(words.join(" "))) return false;
  return words[0] === "id" || CODE_WORDS.has(last) || /(code|phone|nummer)$/.test(last);
}

/** "room" and "cost center", whose whole numbers are names, but not "guests per room". */
export function namesNumberedThing(label: string): boolean {
  const words = wordsOf(label);
  return NUMBERED_THINGS.has(words.join(" ")) || /^(cost|profit) cent(er|re)$/.test(words.join(" "));
}

/** Whether a column's amounts run to thousands, and are not given to three decimal places. */
export const namesLargeAmount = (label: string): boolean =>
  wordsOf(label).some((word) => /^(salary|income|revenue|budget|population)$/.test(word));

export function namesAmount(label: string): boolean {
  const words = wordsOf(label);
  return words.some((word) => MEASURES.has(word)) || /\b(number of|num|per)\b/.test(words.join(" "));
}

/** "discovery_year" and "founded", but not "visitors per year" or "total built". */
export function namesDate(label: string): boolean {
  const words = wordsOf(label);
  const endsInDate = /^(year|date)$/.test(words.at(-1) ?? "") && !words.includes("per");
  return (
    endsInDate ||
    (!namesAmount(label) &&
      words.some((word) => DATE_WORDS.has(word) || /^(birth|death|start|end)(year|date)$/.test(word)))
  );
}
