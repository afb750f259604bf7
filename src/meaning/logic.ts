import { isCrowdedPair } from "../graph/entity-pairs.js";
import { editBetween, type Fact, sameEnds } from "../graph/fact.js";
import { factsBetween, factsFrom, type GraphIndex, isDenial, measureOf } from "../graph/graph-index.js";
import { mayBeSame } from "../values/compare.js";
import type { Measure } from "../values/value.js";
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

/** What follows from facts, and so which edits change nothing and which invented facts are true. */
export class Logic {
  readonly #relations: readonly RelationMeaning[];
  readonly #relationOf: readonly number[];
  readonly #readings: Reading[];

  constructor(
    private readonly index: GraphIndex,
    { relations, relationOf }: Meanings,
  ) {
    this.#relations = relations;
    this.#relationOf = relationOf;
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

  /** Whether the source graph holds a fact, or one that implies it or overlaps it. Of a crowded pair, anything may hold. */
  isKnown(claim: Fact): boolean {
    const { head, relation, tail } = claim;
    const value = measureOf(this.index, claim);
    if (value) return this.#hasValue(claim, value);
    if (isCrowdedPair(this.index, head, tail)) return true;
    const { consequences } = this.#readings[0];
    const isStated = (from: number, to: number, directed: Directed) =>
      factsBetween(this.index, from, to).some((fact) => {
        const stated = this.#relationOf[this.index.labelOf[fact]];
        if (isDenial(this.index, this.index.tails[fact])) return false;
        return consequences[stated].has(directed) || this.#overlap(relation, stated);
      });
    return isStated(head, tail, relation * 2) || isStated(tail, head, relation * 2 + 1);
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
