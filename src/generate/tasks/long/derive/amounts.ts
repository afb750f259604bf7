import { between, pick, type Random, shuffled } from "../../../../base/random.js";
import { wordSet } from "../../../../base/text.js";
import { labelWords } from "../../../../english/relation-shape.js";
import { measureOf } from "../../../../graph/graph-index.js";
import { isTemperature, mayBeSame } from "../../../../values/compare.js";
import { Decimal } from "../../../../values/decimal.js";
import { namesCode } from "../../../../values/label-meaning.js";
import { isCurrency } from "../../../../values/units.js";
import type { Measure, Quantity } from "../../../../values/value.js";
import type { Assertion } from "../../../../wording/responses/structure.js";
import { isAskable } from "../gaps.js";
import type { Listing, Source } from "../source.js";

const MOST_COMPARED = 4;
/** The highest or lowest amount leads the next by this share of the larger. */
const CLEAR_LEAD = 0.05;
const SUM_CHANCE = 0.6;
/** The highest rank has the lowest number, so "highest" could mean either. */
const RANKS = wordSet("rank ranking position place seed tier grade level priority class");
/** A sum of money means something only if each amount is a whole, and no price or average. */
const WHOLES = wordSet(
  "revenue revenues sales income profit budget gross assets debt spending cost costs amount total",
);
const RATES = wordSet("per average avg mean median rate ratio unit");

type Total = Extract<Assertion, { kind: "total" }>;
type Extreme = Extract<Assertion, { kind: "extreme" }>;

interface Measured<Value = Measure> {
  head: number;
  value: Value;
}

const wordsOf = ({ split }: Source, { facts }: Listing) =>
  labelWords(split.domain.columns.nameOf(facts[0].label)).map((word) => word.toLowerCase());

const scaleOf = (value: Measure) => (value.kind === "date" ? value.date.length : value.unit);

/** A listing's subject, then the others that have one positive amount in the same unit, or one date as precise. */
function comparable(source: Source, listing: Listing, random: Random): Measured[] {
  const words = wordsOf(source, listing);
  if (namesCode(words.join(" ")) || words.some((word) => RANKS.has(word))) return [];
  const others = shuffled(random, source.column(listing.relation)).filter((other) => other !== listing);
  const measured = [listing, ...others].flatMap((one) => {
    const value = measureOf(source.split.domain.index, one.facts[0]);
    const isPlain = value && (value.kind === "date" || Number(value.amount) > 0) && isAskable(source, one);
    return isPlain ? { head: one.head, value } : [];
  });
  if (measured[0]?.head !== listing.head) return [];
  return measured.filter(({ value }) => scaleOf(value) === scaleOf(measured[0].value));
}

const sizeOf = (value: Measure) => Number(value.kind === "date" ? value.date.replaceAll("-", "") : value.amount);

/** Which of a few subjects has the highest or lowest value. Undefined if that is a near thing. */
export function extremeAt(source: Source, listing: Listing, random: Random): Extreme | undefined {
  const compared = comparable(source, listing, random).slice(0, between(random, 2, MOST_COMPARED));
  if (compared.length < 2) return undefined;
  const end = pick(random, ["highest", "lowest"] as const);
  const [first, second] = compared.toSorted(
    (a, b) => (sizeOf(a.value) - sizeOf(b.value)) * (end === "lowest" ? 1 : -1),
  );
  const sizes = [first, second].map(({ value }) => sizeOf(value));
  const isNear = first.value.kind === "quantity" && Math.min(...sizes) > (1 - CLEAR_LEAD) * Math.max(...sizes);
  if (isNear || mayBeSame(first.value, second.value)) return undefined;
  const among = shuffled(random, compared).map(({ head }) => head);
  return { kind: "extreme", relation: listing.relation, among, end, entity: first.head };
}

function totalOf(operation: Total["operation"], relation: number, pair: Measured<Quantity>[]): Total | undefined {
  const [first, second] = operation === "sum" ? pair : pair.toSorted((a, b) => sizeOf(b.value) - sizeOf(a.value));
  if (mayBeSame(first.value, second.value)) return undefined;
  const amount = Decimal(first.value.amount)[operation === "sum" ? "plus" : "minus"](second.value.amount).toFixed();
  return { kind: "total", relation, among: [first.head, second.head], operation, value: { ...first.value, amount } };
}

/** The sums, or else the differences, of a listing's amount and each other subject's. */
export function totalsAt(source: Source, listing: Listing, random: Random): Total[] {
  const [own, ...others] = comparable(source, listing, random).flatMap(({ head, value }) =>
    // A difference of percentages or of temperatures is in another unit than they are.
    value.kind === "quantity" && value.unit !== "%" && !isTemperature(value) ? { head, value } : [],
  );
  if (!own) return [];
  const words = wordsOf(source, listing);
  const maySum =
    isCurrency(own.value.unit) && words.some((word) => WHOLES.has(word)) && !words.some((word) => RATES.has(word));
  const operation = maySum && random() < SUM_CHANCE ? "sum" : "difference";
  return others.flatMap((other) => totalOf(operation, listing.relation, [own, other]) ?? []);
}
