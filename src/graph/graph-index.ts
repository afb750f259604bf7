import { range } from "../base/collections.js";
import { type PackedTexts, unpackText } from "../base/structures/shared-memory.js";
import type { Measure } from "../values/value.js";
import type { Fact } from "./fact.js";
import type { Declaration, Entity } from "./knowledge-graph.js";

export const NO_TYPE = -1;

/** What an entity of the index can be. A "denial" is a flag that is not set. */
export const TERM_KINDS = ["entity", "quantity", "date", "category", "flag", "denial"] as const;

/**
 * A graph as typed arrays, for sampling. Entities, labels and facts are numbered in an order that depends on the
 * content alone, so everything derived from the index is free of the input's row order. What grows with the graph is in
 * shared memory, so that it can be sent to threads for free.
 */
export interface GraphIndex {
  /** The number of facts. */
  size: number;
  entityCount: number;
  nameCount: number;
  /** Each entity as JSON. */
  entities: PackedTexts;
  /** Entities whose names fold alike, and values that are equal, share a name number. Text cannot tell them apart. */
  nameOf: Uint32Array;
  /** Two hashes of each name. They come from the text, so they agree between graphs. */
  nameHashes: Int32Array[];
  /** For each entity, the first entity of its family, or else itself. Absent if no entity has a family. */
  familyOf?: Uint32Array;
  /** Each entity's main type: of its types, the one that most entities have. */
  typeOf: Int32Array;
  types: string[];
  /** Each entity's place in TERM_KINDS. */
  kinds: Uint8Array;
  /** How many of the entities are values. */
  valueCount: number;
  typeCounts: number[];
  /** The relations as the source spells them. */
  labels: string[];
  declarations: [relation: string, Declaration][];
  heads: Uint32Array;
  labelOf: Uint32Array;
  tails: Uint32Array;
  /** Facts are sorted by their head's name, then by tail, head and label. This is where each name's facts start. */
  starts: Uint32Array;
  /** Of the content, so it is the same for any file format and row order. */
  sha256: string;
}

export function entityAt(index: GraphIndex, entity: number): Entity {
  return JSON.parse(unpackText(index.entities, entity));
}

/** An invented value, which has a negative number, is a value too. */
export function isValue({ kinds }: GraphIndex, entity: number): boolean {
  return entity < 0 || kinds[entity] > 0;
}

export function isDenial({ kinds }: GraphIndex, entity: number): boolean {
  return TERM_KINDS[kinds[entity]] === "denial";
}

export function kindOf(index: GraphIndex, entity: number) {
  const kind = TERM_KINDS[index.kinds[entity]];
  return kind === "denial" ? "flag" : kind;
}

export function isMeasure(index: GraphIndex, entity: number): boolean {
  return entity < 0 || kindOf(index, entity) === "quantity" || kindOf(index, entity) === "date";
}

/** A fact's tail, if that is a quantity or a date. */
export function measureOf(index: GraphIndex, { tail, invented }: Pick<Fact, "tail" | "invented">): Measure | undefined {
  const value = isMeasure(index, tail) ? (invented ?? entityAt(index, tail)).value : undefined;
  return value?.kind === "quantity" || value?.kind === "date" ? value : undefined;
}

/** The facts whose head is an entity or a namesake of it. */
export function factsFrom({ nameOf, starts }: GraphIndex, head: number): number[] {
  return range(starts[nameOf[head]], starts[nameOf[head] + 1]);
}

/** The facts from `head` to `tail`, or between namesakes of theirs. */
export function factsBetween({ nameOf, tails, starts }: GraphIndex, head: number, tail: number): number[] {
  const end = starts[nameOf[head] + 1];
  let low = starts[nameOf[head]];
  for (let high = end; low < high; ) {
    const middle = (low + high) >>> 1;
    if (nameOf[tails[middle]] < nameOf[tail]) low = middle + 1;
    else high = middle;
  }
  const facts: number[] = [];
  for (let fact = low; fact < end && nameOf[tails[fact]] === nameOf[tail]; fact++) facts.push(fact);
  return facts;
}

/** The entities with the most facts. */
export function hubsOf(index: GraphIndex, most: number): { name: string; degree: number }[] {
  const degrees = new Uint32Array(index.entityCount);
  for (const ends of [index.heads, index.tails]) for (const entity of ends) degrees[entity]++;
  return range(degrees.length)
    .filter((entity) => !isValue(index, entity))
    .sort((a, b) => degrees[b] - degrees[a])
    .slice(0, most)
    .map((entity) => ({ name: entityAt(index, entity).name, degree: degrees[entity] }));
}
