import { type Random, shuffled } from "../../../../base/random.js";
import { type Fact, withEnds } from "../../../../graph/fact.js";
import { isValue } from "../../../../graph/graph-index.js";
import type { Assertion } from "../../../../wording/responses/structure.js";
import { mayInvent } from "../../../holdout/split-graph.js";
import { areNested, renamesKnownTail } from "../../../perturb/implied.js";
import { hasNamedTail } from "../../../perturb/nodes.js";
import { isExclusive } from "../../directed.js";
import { wholeAnswer } from "../../whole-answer.js";
import { hintsAt } from "../gaps.js";
import type { Listing, Source } from "../source.js";

export const MOST_TALLIED = 5;

/** The subjects that the source shows to have a fact's tail, and those that it shows not to. The rest are in neither. */
export interface Tally {
  relation: number;
  tail: number;
  having: number[];
  lacking: number[];
}

/** One value may rule out the others, and a table's cell is whole. A graph's list may always go on: who plays the piano may also sing. */
function rulesOut(source: Source, { head, facts }: Listing, fact: Fact): boolean {
  const { split } = source;
  const { domain } = split;
  const claim = withEnds(fact, head, fact.tail);
  const isCell = source.formatOf(head) !== "prose" && domain.columns.originOf(fact.label) !== undefined;
  const looksWhole = isCell || isExclusive(domain, facts[0]);
  return (
    looksWhole &&
    wholeAnswer(split, facts[0]).length === facts.length &&
    mayInvent(split, claim) &&
    !renamesKnownTail(domain, claim) &&
    !areNested(domain, head, fact.tail) &&
    !source
      .factsOf(head)
      .some((other) =>
        facts.includes(other) ? areNested(domain, other.tail, fact.tail) : hintsAt(domain, other, claim),
      )
  );
}

/** What is a kind or a part of one entity may well be so of another, so only a category is tallied by such a relation. */
export const mayTally = (fact: Fact, { domain }: Source["split"]) =>
  hasNamedTail(domain, fact) &&
  (isValue(domain.index, fact.tail) || domain.vocabulary.relations[fact.relation].nests === undefined);

export function tallyOf(source: Source, fact: Fact, random: Random): Tally {
  const { relation, tail } = fact;
  const listings = mayTally(fact, source.split) ? shuffled(random, source.column(relation)) : [];
  const tally: Tally = { relation, tail, having: [], lacking: [] };
  for (const listing of listings) {
    if (listing.facts.some((other) => other.tail === tail)) tally.having.push(listing.head);
    else if (tally.lacking.length < MOST_TALLIED && rulesOut(source, listing, fact)) tally.lacking.push(listing.head);
  }
  return tally;
}

/** So many subjects, of which so many have the tail. Undefined if the source has too few of either sort. */
export function someOf({ having, lacking }: Tally, size: number, count: number, random: Random): number[] | undefined {
  const among = [...having.slice(0, count), ...lacking.slice(0, size - count)];
  return among.length === size ? shuffled(random, among) : undefined;
}

/** Says that `count` of some subjects have the tail: as "none", "only" or "all" where it can. */
export function quantified(
  { relation, tail, having }: Tally,
  among: number[],
  count: number,
  random: Random,
): Assertion {
  const about = { relation, among, tail };
  if (count === 0) return { kind: "all", ...about, quantifier: "none" };
  if (count === among.length) return { kind: "all", ...about, quantifier: "all" };
  if (count > 1) return { kind: "count", ...about, count };
  const inTurn = shuffled(random, among);
  return { kind: "all", ...about, quantifier: "only", entity: inTurn.find((one) => having.includes(one)) ?? inTurn[0] };
}

/** How many tails the source lists in a slot, if they are several and plainly distinct. */
export function listedCount(source: Source, listing: Listing): Extract<Assertion, { kind: "count" }> | undefined {
  const { head, relation, facts } = listing;
  const { domain } = source.split;
  const isDistinct = (fact: Fact, at: number) =>
    hasNamedTail(domain, fact) &&
    !/, | and /.test(domain.writer.portraits.of(fact.tail).fullName) &&
    facts.slice(0, at).every((other) => !areNested(domain, other.tail, fact.tail));
  if (facts.length < 2 || source.hasRival(listing) || !facts.every(isDistinct)) return undefined;
  return { kind: "count", relation, among: [head], count: facts.length };
}
