import { words } from "../../base/text.js";
import { hasUnspacedScript } from "../../base/words/tokens.js";
import { type Edit, type Fact, factsAt, otherEnd, sameEnds } from "../../graph/fact.js";
import { factsBetween, factsFrom, isMeasure, isValue, kindOf } from "../../graph/graph-index.js";
import { isMutual } from "../../wording/vocabulary.js";
import type { Domain } from "../domain.js";

/** Words that do not make a name another entity's. */
const NAME_FILLER = /^(the|inc|corp|corporation|co|company|ltd|plc|llc|sp|spp|mr|ms|mrs)$/;

const FAMILY = /sibling|brother|sister|father|mother|parent|child/i;

/** What parts the members of a joint name: "Jagger/Richards", "Simon & Garfunkel". */
const JOINT = /[/&,;]| and /;
/** Of a head's tails by one relation, how many a new one's name is compared with. */
const MOST_TAILS_COMPARED = 32;

function tellingWords(foldedName: string): string[] {
  return words(foldedName.replaceAll(/(?<=\b\p{L})\.(?=\p{L}\b)/gu, ""))
    .filter((word) => !NAME_FILLER.test(word))
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ""));
}

interface NameWords {
  all: string[];
  joined: string;
  members: string[][];
}

const wordsByPhrase = new WeakMap<object, NameWords>();

function wordsOfName({ writer }: Domain, entity: number): NameWords {
  const { phrase } = writer.portraits.of(entity);
  let known = wordsByPhrase.get(phrase);
  if (!known) {
    const members = phrase.folded
      .split(JOINT)
      .map(tellingWords)
      .filter(({ length }) => length > 0);
    const all = members.flat();
    known = { all, joined: all.join(""), members };
    wordsByPhrase.set(phrase, known);
  }
  return known;
}

const isWithin = (some: readonly string[], all: readonly string[]) =>
  some.every((word) => all.some((other) => other === word || (other.includes(word) && hasUnspacedScript(word))));

const isMadeOf = (name: NameWords, other: NameWords) =>
  name.members.every((member) => isWithin(member, other.all) || other.members.some((some) => isWithin(some, member)));

/**
 * Whether one name is the other but for punctuation, a plural or added words, or names its members: "Apple" and "Apple Inc.",
 * "Mick Jagger" and "Jagger/Richards".
 */
export function areNamesNested(domain: Domain, first: number, second: number): boolean {
  const isNamed = (entity: number) => !isValue(domain.index, entity) || kindOf(domain.index, entity) === "category";
  if (!isNamed(first) || !isNamed(second)) return false;
  const [a, b] = [wordsOfName(domain, first), wordsOfName(domain, second)];
  return a.joined === b.joined || isMadeOf(a, b) || isMadeOf(b, a);
}

/** Whether the source graph has a fact under another name for its tail, though the statement may not tell it. */
export function renamesKnownTail(domain: Domain, { head, relation, tail }: Fact): boolean {
  if (isMeasure(domain.index, tail)) return false;
  return factsFrom(domain.index, head)
    .filter((fact) => domain.relationAt(fact) === relation)
    .slice(0, MOST_TAILS_COMPARED)
    .some((fact) => areNamesNested(domain, domain.index.tails[fact], tail));
}

/** Whether one entity is a kind or a part of the other, by their names or by the graph. */
export function areNested(domain: Domain, first: number, second: number): boolean {
  const { index, logic, vocabulary } = domain;
  if (areNamesNested(domain, first, second)) return true;
  if (isValue(index, first) || isValue(index, second)) return false;
  if (logic.isWithin(first, second) || logic.isWithin(second, first)) return true;
  // A hierarchy that is stored both ways has no chains to follow.
  const joining = [...factsBetween(index, first, second), ...factsBetween(index, second, first)];
  return joining.some((fact) => vocabulary.relations[domain.fact(fact).relation].nests !== undefined);
}

/** Whether some facts say the same as this one of a kind or a part of one end: "Mustela putorius" for "Mustela". */
function isSaidOfKin(domain: Domain, facts: readonly Fact[], fact: Fact): boolean {
  const isKin = (other: Fact, [head, tail] = [other.head, other.tail]) =>
    (head === fact.head && areNested(domain, tail, fact.tail)) ||
    (tail === fact.tail && areNested(domain, head, fact.head)) ||
    (domain.logic.isWithin(fact.head, head) && domain.logic.isWithin(tail, fact.tail));
  const isDirected = domain.vocabulary.relations[fact.relation].symmetric === false;
  return facts.some(
    (other) =>
      !other.negated &&
      !sameEnds(other, fact) &&
      domain.logic.areAkin(other.relation, fact.relation) &&
      (isKin(other) || (!isDirected && isKin(other, [other.tail, other.head]))),
  );
}

/** Whether a third entity gives a fact away: what lies in two places nests them, and a shared parent or sibling makes siblings. */
function followsFromThird({ vocabulary: { relations } }: Domain, facts: readonly Fact[], fact: Fact): boolean {
  const { nests, name } = relations[fact.relation];
  const isSibling = /sibling|brother|sister/i.test(name);
  if (!isSibling && nests !== "whole") return false;
  const tells = ({ relation, negated }: Fact) =>
    !negated && (isSibling ? FAMILY.test(relations[relation].name) : relations[relation].tail === "place");
  const thirdsAt = (end: number) =>
    facts.flatMap((other) =>
      tells(other) && (other.tail === end || (isSibling && other.head === end)) ? otherEnd(other, end) : [],
    );
  const [ofHead, ofTail] = [fact.head, fact.tail].map(thirdsAt);
  return ofHead.some((third) => ofTail.includes(third));
}

/** A mutual relation that no pack vouches for may sort things into classes, as "has the same root as" does. */
function joinsOneClass({ vocabulary }: Domain, facts: readonly Fact[], fact: Fact): boolean {
  const relation = vocabulary.relations[fact.relation];
  if (fact.negated || relation.isVouchedFor || !isMutual(relation)) return false;
  const links = facts.filter((other) => other.relation === fact.relation && !other.negated);
  const reached = new Set([fact.head]);
  for (const entity of reached) for (const link of factsAt(links, entity)) reached.add(otherEnd(link, entity));
  return reached.has(fact.tail);
}

/**
 * Whether a reader could take an edit for no change, though no declared logic says so. "The Bank of Cleveland operates in
 * Cleveland" goes without saying, and so does "born in France" beside "born in Paris".
 */
export function isImplied(
  domain: Domain,
  before: readonly Fact[],
  after: readonly Fact[],
  { removed, added }: Edit,
): boolean {
  const goesWithoutSaying = (fact: Fact, rest: readonly Fact[]) =>
    !fact.negated &&
    (areNamesNested(domain, fact.head, fact.tail) ||
      isSaidOfKin(domain, rest, fact) ||
      followsFromThird(domain, rest, fact) ||
      joinsOneClass(domain, rest, fact));
  if (added.some((fact) => joinsOneClass(domain, before, fact))) return true;
  if (added.length === 0) return removed.every((fact) => goesWithoutSaying(fact, after));
  if (removed.length === 0) return added.every((fact) => goesWithoutSaying(fact, before));
  return added.every((fact) => !fact.negated && isSaidOfKin(domain, before, fact));
}
