import { range } from "../base/collections.js";
import { type PackedTexts, unpackText } from "../base/shared-memory.js";
import type { Declaration, Entity } from "./knowledge-graph.js";

export const NO_TYPE = -1;

/** An index as plain data. What grows with the graph is in shared memory, so that it can be sent to threads for free. */
export interface GraphTables {
  /** Each entity as JSON. */
  entities: PackedTexts;
  /** Entities whose names fold alike share a name number. Text cannot tell them apart. */
  nameOf: Uint32Array;
  /** Two hashes of each name. They come from the text, so they agree between graphs. */
  nameHashes: Int32Array[];
  /** Each entity's main type: of its types, the one that most entities have. */
  typeOf: Int32Array;
  types: string[];
  typeCounts: number[];
  /** The relations as the source spells them. */
  labels: string[];
  declarations: [relation: string, Declaration][];
  heads: Uint32Array;
  labelOf: Uint32Array;
  tails: Uint32Array;
  /** Facts are sorted by their head's name and then by their tail's. This is where each name's facts start. */
  starts: Uint32Array;
  /** Of the content, so it is the same for any file format and row order. */
  sha256: string;
}

/**
 * A graph as typed arrays, for sampling. Entities, labels and facts are numbered in an order that depends on the
 * content alone, so everything derived from the index is free of the input's row order.
 */
export class GraphIndex {
  readonly nameOf: Uint32Array;
  readonly typeOf: Int32Array;
  readonly types: string[];
  readonly labels: string[];
  readonly declarations: GraphTables["declarations"];
  readonly heads: Uint32Array;
  readonly labelOf: Uint32Array;
  readonly tails: Uint32Array;
  readonly size: number;
  readonly entityCount: number;
  readonly nameCount: number;

  constructor(readonly tables: GraphTables) {
    this.nameOf = tables.nameOf;
    this.typeOf = tables.typeOf;
    this.types = tables.types;
    this.labels = tables.labels;
    this.declarations = tables.declarations;
    this.heads = tables.heads;
    this.labelOf = tables.labelOf;
    this.tails = tables.tails;
    this.size = tables.heads.length;
    this.entityCount = tables.nameOf.length;
    this.nameCount = tables.starts.length - 1;
  }

  entity(number: number): Entity {
    return JSON.parse(unpackText(this.tables.entities, number));
  }

  /** Whether a fact from `head` to `tail`, or between namesakes of theirs, passes the test. */
  someFact(head: number, tail: number, test: (fact: number) => boolean): boolean {
    for (let fact = this.firstFact(head, tail); this.joins(fact, head, tail); fact++) if (test(fact)) return true;
    return false;
  }

  /** Where the facts from `head`'s name to `tail`'s start, or would. They go on for as long as `joins` holds. */
  firstFact(head: number, tail: number): number {
    const { nameOf, tails, starts } = this.tables;
    const wanted = nameOf[tail];
    let low = starts[nameOf[head]];
    for (let high = starts[nameOf[head] + 1]; low < high; ) {
      const middle = (low + high) >>> 1;
      if (nameOf[tails[middle]] < wanted) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  joins(fact: number, head: number, tail: number): boolean {
    const { nameOf, tails, starts } = this.tables;
    return fact < starts[nameOf[head] + 1] && nameOf[tails[fact]] === nameOf[tail];
  }

  /** The entities with the most facts. */
  hubs(most: number): { name: string; degree: number }[] {
    const degrees = new Uint32Array(this.entityCount);
    for (const ends of [this.heads, this.tails]) for (const entity of ends) degrees[entity]++;
    return range(degrees.length)
      .sort((a, b) => degrees[b] - degrees[a])
      .slice(0, most)
      .map((entity) => ({ name: this.entity(entity).name, degree: degrees[entity] }));
  }
}
