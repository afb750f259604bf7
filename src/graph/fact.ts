/** A claim in a subgraph, by the numbers of its entities, of its relation's meaning and of the source's label. */
export interface Fact {
  readonly head: number;
  readonly relation: number;
  readonly tail: number;
  readonly label: number;
  readonly negated: boolean;
}

/** Makes every fact. Spreading one into another gives it a new hidden class, which slows all code that reads facts. */
export function newFact(head: number, relation: number, tail: number, label: number, negated = false): Fact {
  return { head, relation, tail, label, negated };
}

export function withEnds({ relation, label, negated }: Fact, head: number, tail: number): Fact {
  return newFact(head, relation, tail, label, negated);
}

export function touches(fact: Fact, entity: number): boolean {
  return fact.head === entity || fact.tail === entity;
}

export function factsAt(facts: readonly Fact[], entity: number): Fact[] {
  const found: Fact[] = [];
  for (const fact of facts) if (touches(fact, entity)) found.push(fact);
  return found;
}

export function otherEnd(fact: Fact, entity: number): number {
  return fact.head === entity ? fact.tail : fact.head;
}

export function entitiesOf(facts: readonly Fact[]): number[] {
  const entities: number[] = [];
  for (const { head, tail } of facts) {
    if (!entities.includes(head)) entities.push(head);
    if (!entities.includes(tail)) entities.push(tail);
  }
  return entities;
}

export function sameClaim(first: Fact, second: Fact): boolean {
  return (
    first.head === second.head &&
    first.tail === second.tail &&
    first.relation === second.relation &&
    first.negated === second.negated
  );
}

export function sameEnds(first: Fact, second: Fact): boolean {
  return touches(first, second.head) && touches(first, second.tail);
}

/** The facts of `facts` that `others` does not hold. */
export function without(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  return facts.filter((fact) => !isAmong(fact, others));
}

function isAmong(fact: Fact, others: readonly Fact[]): boolean {
  for (let at = 0; at < others.length; at++) if (sameClaim(fact, others[at])) return true;
  return false;
}
