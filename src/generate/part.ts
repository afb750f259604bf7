import { Buckets } from "../base/buckets.js";
import { below, type Random } from "../base/random.js";
import { UnionFind } from "../base/union-find.js";
import type { Split } from "../dataset/rows.js";
import type { Domain } from "./domain.js";

/** What the hold-out gives to one split: the names or the facts marked with its number, or with neither, everything. */
export interface Share {
  split: Split;
  number: number;
  splitOfName?: Int8Array;
  splitOfFact?: Int8Array;
}

export interface PartTables {
  share: Share;
  /** How many facts the hold-out gave it. */
  kept: number;
  /** Its facts that lie in a piece large enough for a subgraph, by relation. */
  usable: Buckets;
  /** The usable facts at each entity, with those of one relation side by side. */
  incident: Buckets;
  /** For each entity, where each run of one relation starts in `incident`. */
  runs: Buckets;
  /** Its entities, by the roles that they fit. */
  holders: Buckets;
}

export function layOutPart({ index, vocabulary, roles }: Domain, share: Share, smallestSubgraph: number): PartTables {
  const { heads, tails, nameOf, labelOf, entityCount, size } = index;
  const { number, splitOfName, splitOfFact } = share;
  const relationOf = (fact: number) => vocabulary.relationOf[labelOf[fact]];
  const isOwn = new Uint8Array(entityCount).map((_, entity) =>
    Number(!splitOfName || splitOfName[nameOf[entity]] === number),
  );
  const facts = new Uint32Array(size);
  const pieces = new UnionFind(entityCount);
  let kept = 0;
  for (let fact = 0; fact < size; fact++) {
    const isHeld = isOwn[heads[fact]] && isOwn[tails[fact]] && (!splitOfFact || splitOfFact[fact] === number);
    if (!isHeld || nameOf[heads[fact]] === nameOf[tails[fact]]) continue;
    facts[kept++] = fact;
    pieces.join(heads[fact], tails[fact]);
  }
  const sizes = new Uint32Array(entityCount);
  for (let at = 0; at < kept; at++) sizes[pieces.root(heads[facts[at]])]++;
  const usable = new Buckets(vocabulary.relations.length, (add) => {
    for (let at = 0; at < kept; at++)
      if (sizes[pieces.root(heads[facts[at]])] >= smallestSubgraph) add(relationOf(facts[at]), facts[at]);
  });
  const incident = new Buckets(entityCount, (add) => {
    for (let at = 0; at < usable.values.length; at++) {
      const fact = usable.values[at];
      add(heads[fact], fact);
      add(tails[fact], fact);
    }
  });
  const { starts, values } = incident;
  const runs = new Buckets(entityCount, (add) => {
    for (let entity = 0; entity < entityCount; entity++) {
      for (let at = starts[entity], previous = -1; at < starts[entity + 1]; at++) {
        const relation = relationOf(values[at]);
        if (relation !== previous) add(entity, at);
        previous = relation;
      }
    }
  });
  const { fitting } = roles.tables;
  const holders = new Buckets(roles.count, (add) => {
    for (let entity = 0; entity < entityCount; entity++) {
      for (let at = fitting.starts[entity]; isOwn[entity] && at < fitting.starts[entity + 1]; at++)
        add(fitting.values[at], entity);
    }
  });
  return { share, kept, usable, incident, runs, holders };
}

/** One split's share of a domain, indexed for sampling. */
export class Part {
  readonly split: Split;
  readonly kept: number;
  readonly usable: Buckets;
  readonly incident: Buckets;
  readonly holders: Buckets;

  constructor(
    readonly domain: Domain,
    readonly tables: PartTables,
  ) {
    this.split = tables.share.split;
    this.kept = tables.kept;
    this.usable = tables.usable;
    this.incident = tables.incident;
    this.holders = tables.holders;
  }

  /** The number of a fact at an entity that has some. Each of its relations is as likely as another. */
  randomFactAt(entity: number, random: Random): number {
    const { runs, incident } = this.tables;
    const run = runs.starts[entity] + below(random, runs.size(entity));
    const end = run + 1 < runs.starts[entity + 1] ? runs.values[run + 1] : incident.starts[entity + 1];
    return incident.values[runs.values[run] + below(random, end - runs.values[run])];
  }

  /** Whether a fact is absent from the source graph, in every guise, and is this split's to invent. */
  mayInvent(head: number, relation: number, tail: number): boolean {
    return (
      !this.domain.logic.isKnown(head, relation, tail) &&
      !(this.tables.share.splitOfFact && this.#isJoinedElsewhere(head, tail))
    );
  }

  #isJoinedElsewhere(head: number, tail: number): boolean {
    const { index } = this.domain;
    const { number, splitOfFact } = this.tables.share;
    const isForeign = (fact: number) => splitOfFact?.[fact] !== number;
    return index.someFact(head, tail, isForeign) || index.someFact(tail, head, isForeign);
  }
}
