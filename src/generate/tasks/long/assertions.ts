import type { GroupRow, NamedAssertion } from "../../../dataset/rows.js";
import type { Fact } from "../../../graph/fact.js";
import { measureOf } from "../../../graph/graph-index.js";
import type { Assertion, Chunk, Slot } from "../../../wording/responses/structure.js";
import type { Domain } from "../../domain.js";

export const relationOf = (assertion: Assertion) => (assertion.kind === "fact" ? assertion.fact : assertion).relation;

/** The entities that an assertion is about. */
export function subjectsOf(assertion: Assertion): number[] {
  if (assertion.kind === "fact") return [assertion.fact.head];
  return assertion.kind === "refusal" ? [assertion.head] : assertion.among;
}

export const refusalOf = ({ head, relation }: Slot): Assertion => ({ kind: "refusal", head, relation });

const nameOf = ({ writer }: Domain, entity: number) => writer.portraits.of(entity).fullName;
const labelOf = ({ index, vocabulary }: Domain, relation: number) => index.labels[vocabulary.relations[relation].label];

/** A relation goes by one label throughout, though the graph may have several for it. */
function namedFact(domain: Domain, fact: Fact) {
  const [named] = domain.named([fact]);
  return { ...named, relation: labelOf(domain, fact.relation), value: measureOf(domain.index, fact) };
}

function namedSlot(domain: Domain, { head, relation }: Slot) {
  return { head: nameOf(domain, head), relation: labelOf(domain, relation) };
}

/** A chunk as groups.jsonl has it. */
export function namedChunk(domain: Domain, { format, facts, gaps }: Chunk): NonNullable<GroupRow["chunks"]>[number] {
  return {
    format,
    facts: facts.map((fact) => namedFact(domain, fact)),
    gaps: gaps.map((gap) => namedSlot(domain, gap)),
  };
}

/** An assertion as groups.jsonl has it. */
export function namedAssertion(domain: Domain, assertion: Assertion): NamedAssertion {
  if (assertion.kind === "fact") return { ...assertion, fact: namedFact(domain, assertion.fact) };
  if (assertion.kind === "refusal") return { kind: "refusal", ...namedSlot(domain, assertion) };
  const name = (entity: number) => nameOf(domain, entity);
  const nameIfAny = (entity?: number) => (entity === undefined ? undefined : name(entity));
  const about = { relation: labelOf(domain, assertion.relation), among: assertion.among.map(name) };
  switch (assertion.kind) {
    case "count":
      return { ...assertion, ...about, tail: nameIfAny(assertion.tail) };
    case "total":
      return { ...assertion, ...about };
    case "extreme":
      return { ...assertion, ...about, entity: name(assertion.entity) };
    case "all":
      return { ...assertion, ...about, tail: name(assertion.tail), entity: nameIfAny(assertion.entity) };
  }
}
