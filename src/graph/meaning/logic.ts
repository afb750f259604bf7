import { mayBeSame } from "../../values/compare.js";
import type { Measure } from "../../values/value.js";
import { isCrowdedPair } from "../entity-pairs.js";
import { editBetween, type Fact, sameEnds } from "../fact.js";
import { factsBetween, factsFrom, type GraphIndex, isDenial, isValue, measureOf } from "../graph-index.js";
import { Hierarchy, type RankBy } from "./hierarchy.js";
import type { Meanings, RelationMeaning } from "./relation.js";

/** A relation with a direction: twice its number, plus one if its ends are exchanged. */
type Directed = number;

/** One way to read what the packs leave unsaid. An edit must be a real change under each. */
interface Reading {
  /** For each relation, all that a fact of it says about the same two entities. */
  consequences: Set<Directed>[];
  transitive: boolean[];
}

function consequencesOf(
  start: RelationMeaning,
  relations: readonly RelationMeaning[],
  isSymmetric: (relation: RelationMeaning) => boolean,
): Set<Directed> {
  const found = new Set([start.id * 2]);
  for (const directed of found) {
    const [relation, flip] = [relations[directed >>> 1], directed & 1];
    if (isSymmetric(relation)) found.add(directed ^ 1);
    for (const inverse of relation.inverses) found.add(inverse * 2 + (flip ^ 1));
    for (const implied of relation.implies) found.add(implied * 2 + flip);
  }
  return found;
}

/** How a fact ranks its ends: by its own relation, and by all that follow from it. */
function ranksOf(relation: RelationMeaning, relations: readonly RelationMeaning[]): RankBy[] {
  const consequences = consequencesOf(relation, relations, ({ symmetric }) => symmetric === true);
  return [...consequences].flatMap((directed): RankBy[] => {
    const { rank } = relations[directed >>> 1];
    if (!rank) return [];
    const lower = rank.upper === "head" ? "tail" : "head";
    return [{ by: rank.by, upper: directed & 1 ? lower : rank.upper, relation: directed >>> 1 }];
  });
}

/** What follows from facts, and so which edits change nothing and which invented facts are true. */
export class Logic {
  readonly #relations: readonly RelationMeaning[];
  readonly #relationOf: readonly number[];
  readonly #readings: Reading[];
  readonly #ranks: RankBy[][];
  readonly #hierarchy: Hierarchy;

  constructor(
    private readonly index: GraphIndex,
    { relations, relationOf }: Meanings,
  ) {
    this.#relations = relations;
    this.#relationOf = relationOf;
    this.#ranks = relations.map((relation) => ranksOf(relation, relations));
    this.#hierarchy = new Hierarchy(
      index,
      relationOf.map((relation) => this.#ranks[relation]),
    );
    type Test = (relation: RelationMeaning) => boolean;
    const reading = (isSymmetric: Test, isTransitive: Test): Reading => ({
      consequences: relations.map((relation) => consequencesOf(relation, relations, isSymmetric)),
      transitive: relations.map(isTransitive),
    });
    this.#readings = [
      reading(
        ({ symmetric, label }) => symmetric ?? label >= 0,
        ({ transitive }) => transitive,
      ),
    ];
    // A relation in no pack may as well be an "is a" as an "interacts with".
    if (relations.some(({ isVouchedFor, label }) => !isVouchedFor && label >= 0)) {
      this.#readings.push(
        reading(
          ({ symmetric }) => symmetric === true,
          ({ transitive, isVouchedFor }) => transitive || !isVouchedFor,
        ),
      );
    }
  }

  /** Whether one of two relations implies or overlaps the other, either way round. */
  areAkin(first: number, second: number): boolean {
    const { consequences } = this.#readings[0];
    return (
      consequences[first].has(second * 2) ||
      consequences[first].has(second * 2 + 1) ||
      consequences[second].has(first * 2) ||
      consequences[second].has(first * 2 + 1) ||
      this.#overlap(first, second)
    );
  }

  #overlap(first: number, second: number): boolean {
    const [one, other] = [this.#relations[first], this.#relations[second]];
    return one.overlaps.has(second) || one.isCrowded === true || other.isCrowded === true;
  }

  /** Whether two facts may say partly the same, so that neither could be edited apart from the other. */
  restates(first: Fact, second: Fact): boolean {
    const isUnknown = ({ relation }: Fact) => !this.#relations[relation].isVouchedFor;
    return (
      sameEnds(first, second) &&
      (isUnknown(first) || isUnknown(second) || this.areAkin(first.relation, second.relation))
    );
  }

  /** Whether one entity is the other, or a kind or a part of it through any chain in the source graph. */
  isWithin(lower: number, upper: number): boolean {
    const { nameOf } = this.index;
    return lower >= 0 && upper >= 0 && this.#hierarchy.isWithin(nameOf[lower], nameOf[upper]);
  }

  /** Whether the source graph holds a fact, or facts that imply it or overlap it. Of a crowded pair, anything may hold. */
  isKnown(claim: Fact): boolean {
    const { head, relation, tail } = claim;
    const value = measureOf(this.index, claim);
    if (value) return this.#hasValue(claim, value);
    if (isCrowdedPair(this.index, head, tail)) return true;
    const isStated = (from: number, to: number, directed: Directed) =>
      factsBetween(this.index, from, to).some((fact) => this.#says(fact, directed));
    return isStated(head, tail, relation * 2) || isStated(tail, head, relation * 2 + 1) || this.#followsByRank(claim);
  }

  /** Whether the source graph's fact of this number gives a relation between its ends. */
  #says(fact: number, directed: Directed): boolean {
    const stated = this.#relationOf[this.index.labelOf[fact]];
    const isGiven = this.#readings[0].consequences[stated].has(directed) || this.#overlap(directed >>> 1, stated);
    return isGiven && !isDenial(this.index, this.index.tails[fact]);
  }

  #followsByRank({ head, relation, tail }: Fact): boolean {
    const hierarchy = this.#hierarchy;
    const [from, to] = [this.index.nameOf[head], this.index.nameOf[tail]];
    const isToValue = isValue(this.index, tail);
    const ranks = isToValue ? [] : this.#ranks[relation];
    if (ranks.some((rank) => hierarchy.chains(from, rank, to))) return true;
    // An entity's own colour prevails over that of its kind, and so does its own place in a hierarchy.
    if (isToValue ? this.#relations[relation].isSingle : ranks.some(({ by }) => by !== "order")) return false;
    if (!hierarchy.includes(from) && !hierarchy.includes(to)) return false;
    // A tangle is no taxonomy, so nothing is inherited through it.
    if (hierarchy.isTangled(from) || hierarchy.isTangled(to)) return false;
    return this.#isInherited(from, to, relation * 2) || this.#isInherited(to, from, relation * 2 + 1);
  }

  /** "Owls eat rodents" follows from "birds eat voles", and a reader takes it from "barn owls eat mammals" as well. */
  #isInherited(from: number, to: number, directed: Directed): boolean {
    const { starts, tails, nameOf } = this.index;
    const hierarchy = this.#hierarchy;
    const isSaidOfAny = (names: Iterable<number>, fits: (tail: number) => boolean) => {
      for (const name of names)
        for (let fact = starts[name]; fact < starts[name + 1]; fact++)
          if (this.#says(fact, directed) && fits(nameOf[tails[fact]])) return true;
      return false;
    };
    return (
      isSaidOfAny(hierarchy.above(from), (tail) => hierarchy.isWithin(tail, to)) ||
      isSaidOfAny(hierarchy.below(from), (tail) => hierarchy.isWithin(to, tail))
    );
  }

  /** 1 g is known if the graph has 1,000 mg, and 2001 if it has a day of that year. */
  #hasValue({ head, relation }: Fact, value: Measure): boolean {
    const { index } = this;
    return factsFrom(index, head).some((fact) => {
      const isAkin = this.areAkin(relation, this.#relationOf[index.labelOf[fact]]);
      const stated = isAkin && measureOf(index, { tail: index.tails[fact] });
      return stated && mayBeSame(stated, value);
    });
  }

  /** Whether `facts` imply a fact under any reading. */
  entails(facts: readonly Fact[], fact: Fact): boolean {
    return this.#readings.some((reading) => impliesAll(facts, [fact], reading));
  }

  /** Whether two graphs differ under every reading. */
  differ(first: readonly Fact[], second: readonly Fact[]): boolean {
    const { removed, added } = editBetween(first, second);
    return !this.#readings.some((reading) => impliesAll(first, added, reading) && impliesAll(second, removed, reading));
  }
}

type Claim = Pick<Fact, "head" | "relation" | "tail">;

function holds(claims: readonly Claim[], { head, relation, tail }: Claim): boolean {
  return claims.some((claim) => claim.head === head && claim.tail === tail && claim.relation === relation);
}

/** Nothing implies a denial. */
function impliesAll(facts: readonly Fact[], claims: readonly Fact[], reading: Reading): boolean {
  const closed = claims.length > 0 ? closure(facts, reading) : [];
  return claims.every((claim) => !claim.negated && holds(closed, claim));
}

function closure(facts: readonly Fact[], { consequences, transitive }: Reading): Claim[] {
  const claims: Claim[] = [];
  const add = (head: number, relation: number, tail: number) => {
    for (const directed of consequences[relation]) {
      const claim =
        directed & 1 ? { head: tail, relation: directed >>> 1, tail: head } : { head, relation: directed >>> 1, tail };
      if (!transitive[claim.relation] || !holds(claims, claim)) claims.push(claim);
    }
  };
  for (const { head, relation, tail, negated } of facts) if (!negated) add(head, relation, tail);
  for (let at = 0; at < claims.length; at++) {
    const { head, relation, tail } = claims[at];
    for (let earlier = 0; transitive[relation] && earlier < at; earlier++) {
      const other = claims[earlier];
      if (other.relation !== relation) continue;
      if (other.head === tail && other.tail !== head && !holds(claims, { head, relation, tail: other.tail }))
        add(head, relation, other.tail);
      if (other.tail === head && other.head !== tail && !holds(claims, { head: other.head, relation, tail }))
        add(other.head, relation, tail);
    }
  }
  return claims;
}
