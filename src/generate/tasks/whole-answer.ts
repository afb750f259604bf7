import { getOrCreate } from "../../base/collections.js";
import { hasFact } from "../../graph/entity-pairs.js";
import { type Fact, touches, without } from "../../graph/fact.js";
import { factsFrom, isValue, kindOf } from "../../graph/graph-index.js";
import { isMutual } from "../../wording/vocabulary.js";
import type { Domain } from "../domain.js";
import type { SplitGraph } from "../holdout/split-graph.js";

const LONGEST_ANSWER = 5;
/** Going through a hub's facts for each of them would take quadratic time. */
const MOST_FACTS_AT_HEAD = 500;

const elsewhere = new WeakMap<Domain, Set<number>>();

/** Stored one way only, a symmetric fact also answers a question about its tail. These are such tails, by relation. */
function answeredElsewhere(domain: Domain): Set<number> {
  return getOrCreate(elsewhere, domain, () => {
    const { index, vocabulary } = domain;
    const found = new Set<number>();
    for (const [fact, label] of index.labelOf.entries()) {
      const relation = vocabulary.relations[vocabulary.relationOf[label]];
      if (isMutual(relation) && !hasFact(index, index.tails[fact], label, index.heads[fact]))
        found.add(relation.id * index.nameCount + index.nameOf[index.tails[fact]]);
    }
    return found;
  });
}

/** All the graph's facts with this one's head and relation. None if they are too many, or not all in the split. */
export function wholeAnswer({ domain, number, splitOfName, splitOfFact }: SplitGraph, fact: Fact): Fact[] {
  const { head, relation, tail } = fact;
  const { index, vocabulary } = domain;
  const name = index.nameOf[head];
  if (kindOf(index, tail) === "flag") return [];
  const { column } = vocabulary.relations[relation];
  const isOneCell = column && !column.isList && isValue(index, tail);
  const hasNamesake = index.nameOf[head - 1] === name || index.nameOf[head + 1] === name;
  if (index.starts[name + 1] - index.starts[name] > MOST_FACTS_AT_HEAD) return isOneCell && !hasNamesake ? [fact] : [];
  if (answeredElsewhere(domain).has(relation * index.nameCount + name)) return [];
  const facts = factsFrom(index, head).filter((fact) => vocabulary.relationOf[index.labelOf[fact]] === relation);
  const isHere = (fact: number) => {
    const end = index.tails[fact];
    const isHeldOut = splitOfName && !isValue(index, end) && splitOfName[index.nameOf[end]] !== number;
    // A namesake's fact would be an answer too, for all that a reader can tell.
    return index.heads[fact] === head && !isHeldOut && (!splitOfFact || splitOfFact[fact] === number);
  };
  return facts.length <= LONGEST_ANSWER && facts.every(isHere) ? facts.map((fact) => domain.fact(fact)) : [];
}

/** Whether a subgraph holds a fact's whole answer. */
export function isAnsweredIn(facts: readonly Fact[], split: SplitGraph, fact: Fact): boolean {
  const answer = wholeAnswer(split, fact);
  return answer.length > 0 && without(answer, facts).length === 0;
}

/** The facts without those that a reader could take for a further answer: of a like relation, at the head or beyond a tail. */
export function withoutRivals({ logic }: Domain, facts: readonly Fact[], answer: readonly Fact[]): Fact[] {
  const isRival = (fact: Fact) =>
    answer.some(
      ({ head, relation, tail }) =>
        logic.areAkin(relation, fact.relation) && (touches(fact, head) || fact.head === tail),
    );
  return without(facts, without(facts, answer).filter(isRival));
}
