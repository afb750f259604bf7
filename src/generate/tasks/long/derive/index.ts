import { between, pick, type Random } from "../../../../base/random.js";
import { isMeasure } from "../../../../graph/graph-index.js";
import type { Assertion } from "../../../../wording/responses/structure.js";
import type { Listing, Source } from "../source.js";
import { extremeAt, totalsAt } from "./amounts.js";
import { listedCount, quantified, someOf, tallyOf } from "./tallies.js";

const MOST_NAMED = 4;
const LISTED_COUNT_CHANCE = 0.75;

/** Something true that takes a listing further: an extreme, a total, a count or an "all". */
export function derivedAt(source: Source, listing: Listing, random: Random): Assertion | undefined {
  const fact = pick(random, listing.facts);
  if (isMeasure(source.split.domain.index, fact.tail))
    return random() < 0.5 ? extremeAt(source, listing, random) : totalsAt(source, listing, random).at(0);
  const listed = random() < LISTED_COUNT_CHANCE && listedCount(source, listing);
  if (listed) return listed;
  const tally = tallyOf(source, fact, random);
  // The statement must be about the listing's own subject.
  tally.having.sort((a, b) => Number(b === listing.head) - Number(a === listing.head));
  const size = between(random, 2, MOST_NAMED);
  const count = Math.min(tally.having.length, between(random, 1, size));
  const among = count > 0 && someOf(tally, size, count, random);
  if (!among) return undefined;
  const isCounted = size > 2 && count < size && random() < 0.5;
  return isCounted
    ? { kind: "count", relation: tally.relation, among, tail: tally.tail, count }
    : quantified(tally, among, count, random);
}
