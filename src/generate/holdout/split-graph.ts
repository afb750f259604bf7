import { below, type Random } from "../../base/random.js";
import { Buckets } from "../../base/structures/buckets.js";
import { UnionFind } from "../../base/structures/union-find.js";
import type { Split } from "../../dataset/rows.js";
import type { Fact } from "../../graph/fact.js";
import { factsBetween, isValue } from "../../graph/graph-index.js";
import type { Domain } from "../domain.js";

/** The number of the split that has each name, or each fact. With neither, every split has everything. */
export interface Cut {
  splitOfName?: Int8Array;
  splitOfFact?: Int8Array;
  /** The families that were too large for one split. */
  partedFamilies?: string[];
}

/** What the hold-out gives to one split of a domain, indexed for sampling. */
export interface SplitGraph extends Cut {
  domain: Domain;
  name: Split;
  number: number;
  /** How many facts the hold-out gave it. */
  kept: number;
  /** Its facts that lie in a component large enough for a subgraph, by relation. */
  usable: Buckets;
  /** The same facts, by column. */
  byColumn: Buckets;
  /** The usable facts at each entity, with those of one relation side by side. A value has none: it leads nowhere. */
  incident: Buckets;
  /** For each entity, where each run of one relation starts among its `incident` facts. */
  runs: Buckets;
  /** Its entities, by the roles that they fit. */
  holders: Buckets;
}

/** Entities that have values of one relation count as joined, since a subgraph can list them side by side. */
function inLargeComponents(facts: Uint32Array, { index }: Domain, fewestFacts: number): Uint32Array {
  const components = new UnionFind(index.entityCount + index.labels.length);
  for (const fact of facts) {
    const tail = index.tails[fact];
    components.join(index.heads[fact], isValue(index, tail) ? index.entityCount + index.labelOf[fact] : tail);
  }
  const sizes = new Uint32Array(index.entityCount);
  for (const fact of facts) sizes[components.root(index.heads[fact])]++;
  return facts.filter((fact) => sizes[components.root(index.heads[fact])] >= fewestFacts);
}

type Share = Pick<SplitGraph, "domain" | "number" | "splitOfName" | "splitOfFact">;

function hasEntity({ domain: { index }, number, splitOfName }: Share, entity: number): boolean {
  return !splitOfName || isValue(index, entity) || splitOfName[index.nameOf[entity]] === number;
}

/** Whether the hold-out gives a split the source graph's fact of this number. */
export function hasFact(share: Share, fact: number): boolean {
  const { heads, tails } = share.domain.index;
  const isOwn = !share.splitOfFact || share.splitOfFact[fact] === share.number;
  return isOwn && hasEntity(share, heads[fact]) && hasEntity(share, tails[fact]);
}

export function splitGraph(domain: Domain, cut: Cut, name: Split, number: number, fewestFacts: number): SplitGraph {
  const { index, vocabulary, roles, columns } = domain;
  const { heads, tails, nameOf, labelOf, entityCount } = index;
  const relationOf = (fact: number) => vocabulary.relationOf[labelOf[fact]];
  const share = { ...cut, domain, number };
  const kept = heads
    .map((_, fact) => fact)
    .filter((fact) => hasFact(share, fact) && nameOf[heads[fact]] !== nameOf[tails[fact]]);
  const large = inLargeComponents(kept, domain, fewestFacts);
  const usable = new Buckets(vocabulary.relations.length, (add) => {
    for (const fact of large) add(relationOf(fact), fact);
  });
  const byColumn = columns.hasPeriods
    ? new Buckets(vocabulary.relations.length, (add) => {
        for (const fact of large) add(columns.columnOf(relationOf(fact)), fact);
      })
    : usable;
  const incident = new Buckets(entityCount, (add) => {
    for (const fact of usable.values) {
      add(heads[fact], fact);
      if (!isValue(index, tails[fact])) add(tails[fact], fact);
    }
  });
  const runs = new Buckets(entityCount, (add) => {
    for (let entity = 0; entity < entityCount; entity++) {
      incident.get(entity).forEach((fact, at, facts) => {
        if (at === 0 || relationOf(fact) !== relationOf(facts[at - 1])) add(entity, at);
      });
    }
  });
  const holders = new Buckets(roles.count, (add) => {
    for (let entity = 0; entity < entityCount; entity++)
      if (hasEntity(share, entity)) for (const role of roles.tables.fitting.get(entity)) add(role, entity);
  });
  return { ...cut, domain, name, number, kept: kept.length, usable, byColumn, incident, runs, holders };
}

/** A fact at an entity that has some. Each of its relations is as likely as another. */
export function randomFactAt({ domain, incident, runs }: SplitGraph, entity: number, random: Random): Fact {
  const run = below(random, runs.size(entity));
  const start = runs.at(entity, run);
  const end = run + 1 < runs.size(entity) ? runs.at(entity, run + 1) : incident.size(entity);
  return domain.fact(incident.at(entity, start + below(random, end - start)));
}

/** Whether a fact is absent from the source graph, in every guise, and is this split's to invent. */
export function mayInvent({ domain, number, splitOfFact }: SplitGraph, fact: Fact): boolean {
  if (domain.logic.isKnown(fact)) return false;
  if (!splitOfFact || fact.invented) return true;
  const { head, tail } = fact;
  const joining = [...factsBetween(domain.index, head, tail), ...factsBetween(domain.index, tail, head)];
  return joining.every((other) => splitOfFact[other] === number);
}

/** Following chains from every fact of a larger graph takes too long, so there only a proposed edit is checked. */
const MOST_SURVEYED = 50_000;

/** `mayInvent`, for the survey of which facts can be edited. It may say yes wrongly. */
export const mightInvent: typeof mayInvent = (split, fact) =>
  split.domain.index.size > MOST_SURVEYED || mayInvent(split, fact);
