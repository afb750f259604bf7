import { shuffled } from "../../../base/random.js";
import type { Fact } from "../../../graph/fact.js";
import { measureOf } from "../../../graph/graph-index.js";
import { mayBeSame } from "../../../values/compare.js";
import type { Domain } from "../../domain.js";
import { areNested, isImplied } from "../../perturb/implied.js";
import { isFlag } from "../directed.js";
import { wholeAnswer } from "../whole-answer.js";
import { type Drafting, mayBeWrong } from "./long-error.js";
import type { Listing, Source } from "./source.js";

/** How near a computed amount must come to count as the same, as a share of it. */
const TOLERANCE = 0.005;

function amountOf({ index }: Domain, fact: Fact): number[] {
  const value = measureOf(index, fact);
  return value?.kind === "quantity" ? [Number(value.amount)] : [];
}

/** Whether an amount can be worked out from two others, as a profit can from revenue and costs. */
function isComputable(domain: Domain, fact: Fact, others: readonly Fact[]): boolean {
  return amountOf(domain, fact).some((wanted) => {
    const amounts = others.flatMap((other) => amountOf(domain, other));
    const isWanted = (result: number) => Math.abs(result - wanted) <= TOLERANCE * Math.abs(wanted);
    return amounts.some((a, at) =>
      amounts.some((b, other) => at !== other && [a + b, a - b, a * b, a / b, (100 * a) / b].some(isWanted)),
    );
  });
}

/** Whether one of two facts of an entity hints at the other: by a like relation, or by a like tail. */
export function hintsAt(domain: Domain, first: Fact, second: Fact): boolean {
  if (domain.logic.areAkin(first.relation, second.relation) || first.tail === second.tail) return true;
  const [one, other] = [first, second].map((fact) => measureOf(domain.index, fact));
  return one && other ? mayBeSame(one, other) : areNested(domain, first.tail, second.tail);
}

/** Whether a fact's absence can be plain. A text may tell what something is, or a person's gender, in passing. */
export function mayBeAbsent(fact: Fact, split: Source["split"]): boolean {
  const { nests, tells } = split.domain.vocabulary.relations[fact.relation];
  return nests !== "kind" && tells !== "gender" && !isFlag(fact, split);
}

const bareName = ({ writer }: Domain, entity: number) =>
  writer.portraits.of(entity).phrase.folded.replace(/ \(.*\)$/, "");

/** Whether, without this listing, nothing in the source would give any of its facts away. */
export function canWithhold(source: Source, listing: Listing): boolean {
  const { domain } = source.split;
  const isOther = (fact: Fact) => !listing.facts.includes(fact);
  const [rest, own] = [source.facts.filter(isOther), source.factsOf(listing.head).filter(isOther)];
  const isUnstated = (fact: Fact) =>
    mayBeAbsent(fact, source.split) &&
    !own.some((other) => hintsAt(domain, fact, other)) &&
    !isComputable(domain, fact, own) &&
    !isImplied(domain, rest, [...rest, fact], { removed: [], added: [fact] });
  const leavesChunk = rest.some(({ head }) => source.chunkOf(head) === source.chunkOf(listing.head));
  // If the subject vanished, "Gin (record 2)" could be taken for it.
  const isMistakable = () =>
    source.subjects.some(
      (other) => other !== listing.head && bareName(domain, other) === bareName(domain, listing.head),
    );
  return leavesChunk && (own.length > 0 || !isMistakable()) && listing.facts.every(isUnstated);
}

/** Whether a listing is the one whole answer to a question about its slot. */
export function isAskable(source: Source, listing: Listing): boolean {
  return (
    listing.facts.length === 1 && wholeAnswer(source.split, listing.facts[0]).length === 1 && !source.hasRival(listing)
  );
}

/**
 * The drawn fact's listing and another of its subject, neither of which gives the other away. They come in either order, so
 * that a relation is as often in the right response as in the wrong one.
 */
export function twoListings(drafting: Drafting, suits: (listing: Listing) => boolean): [Listing, Listing] | undefined {
  const { source, listing, random } = drafting;
  const isFit = (one: Listing) => mayBeWrong(one.facts[0], drafting) && suits(one) && canWithhold(source, one);
  const others = shuffled(random, source.listingsOf(listing.head)).filter((other) => other !== listing);
  const other = isFit(listing) && others.find(isFit);
  if (!other) return undefined;
  return random() < 0.5 ? [listing, other] : [other, listing];
}
