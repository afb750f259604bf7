import { groupBy, increment } from "../../base/collections.js";
import { Buckets } from "../../base/structures/buckets.js";
import { hasFact, labelsBetween } from "../entity-pairs.js";
import { entityAt, type GraphIndex, kindOf, measureOf } from "../graph-index.js";
import type { ColumnOrigin } from "../knowledge-graph.js";
import { ChainFinder } from "./chains.js";

/** The share of a relation's facts that must show a pattern for it to count as detected. */
const DETECTION_SHARE = 0.7;
const MIN_EVIDENCE = 3;
const CROWDED_SHARE = 1 / 3;
const SINGLE_VALUED_SHARE = 0.9;

/** A wide table's column, with what its cells show. */
export interface ColumnProfile extends ColumnOrigin {
  holds: ReturnType<typeof kindOf>;
  /** That of one of its amounts, or empty. */
  unit: string;
  /** Present if it holds dates. */
  latestYear?: number;
  /** The types that its first and last rows have in common. */
  rowTypes: string[];
}

export interface RelationProfile {
  name: string;
  count: number;
  /** The share of its facts that are also stored the other way round. */
  reversedShare: number;
  symmetric: boolean;
  /** Relations that hold the other way round wherever this one holds, or nearly so. */
  inverses: string[];
  /** Relations that hold the same way round wherever this one holds, or nearly so. */
  duplicates: string[];
  /** So many of its facts join crowded pairs that those two lists are incomplete: any relation may belong in them. */
  isCrowded: boolean;
  oneTailPerHead: boolean;
  oneHeadPerTail: boolean;
  /** How many different heads and tails it has. */
  headCount: number;
  tailCount: number;
  /** In facts. Present if its facts form chains without circles. */
  longestChain?: number;
  /** The main types at the ends of its first fact. */
  headType?: string;
  tailType?: string;
  /** The name of one of its tails. */
  exampleTail?: string;
  /** What that tail is. */
  tailKind?: ReturnType<typeof kindOf>;
  column?: ColumnProfile;
}

/** The profile of a relation that the graph has no fact of. */
export const UNSEEN_RELATION: Omit<RelationProfile, "name"> = {
  count: 0,
  reversedShare: 0,
  symmetric: false,
  inverses: [],
  duplicates: [],
  oneTailPerHead: false,
  oneHeadPerTail: false,
  headCount: 0,
  tailCount: 0,
  isCrowded: false,
};

/** The other relations that nearly always lead from `from` to `to` of a relation's facts, or nothing if too crowded to say. */
function companionsOf(index: GraphIndex, facts: Uint32Array, from: Uint32Array, to: Uint32Array): string[] | undefined {
  if (facts.length < MIN_EVIDENCE) return [];
  const counts = new Map<number, number>();
  const crowded: number[] = [];
  for (const fact of facts) {
    const labels = labelsBetween(index, from[fact], to[fact]);
    if (labels) for (const label of labels) increment(counts, label);
    else crowded.push(fact);
  }
  if (crowded.length >= CROWDED_SHARE * facts.length) return undefined;
  const needed = Math.max(MIN_EVIDENCE, DETECTION_SHARE * facts.length);
  const inCrowds = (label: number) => crowded.filter((fact) => hasFact(index, from[fact], label, to[fact])).length;
  return [...counts]
    .filter(([other, shared]) => other !== index.labelOf[facts[0]] && shared + crowded.length >= needed)
    .filter(([other, shared]) => shared + inCrowds(other) >= needed)
    .map(([other]) => index.labels[other]);
}

/** A relation's facts: all of them, and then those of each pair of types, if there are several. */
function byTypes({ heads, tails, typeOf, types }: GraphIndex, facts: Uint32Array): Uint32Array[] {
  const signature = (fact: number) => typeOf[heads[fact]] * (types.length + 1) + typeOf[tails[fact]];
  if (facts.every((fact) => signature(fact) === signature(facts[0]))) return [facts];
  return [facts, ...[...groupBy(facts, signature).values()].map((some) => Uint32Array.from(some))];
}

/** One label may serve several types, and have another inverse for each: a film's starships, a starship's films. */
function companionsByTypes(index: GraphIndex, kinds: Uint32Array[], from: Uint32Array, to: Uint32Array) {
  const [overall, ...others] = kinds.map((facts) => companionsOf(index, facts, from, to));
  return overall && [...new Set([overall, ...others].flatMap((labels) => labels ?? []))];
}

function profileColumn(index: GraphIndex, origin: ColumnOrigin, facts: Uint32Array, rows: Uint32Array): ColumnProfile {
  const valueAt = (fact: number) => measureOf(index, { tail: index.tails[fact] });
  const yearOf = (fact: number) => {
    const value = valueAt(fact);
    return value?.kind === "date" ? Number.parseInt(value.date, 10) : 0;
  };
  const example = facts[facts.length >> 1];
  const value = valueAt(example);
  const [first, last] = [rows[0], rows[rows.length - 1]].map((row) => entityAt(index, row).types);
  return {
    ...origin,
    isList: origin.isList || rows.length < facts.length,
    holds: kindOf(index, index.tails[example]),
    unit: value?.kind === "quantity" ? value.unit : "",
    latestYear: value?.kind === "date" ? facts.reduce((year, fact) => Math.max(year, yearOf(fact)), 0) : undefined,
    rowTypes: first.filter((type) => last.includes(type)),
  };
}

/** What the data suggests about each relation, in the order of `index.labels`. It is evidence, not meaning. */
export function profileRelations(index: GraphIndex): RelationProfile[] {
  const factsOf = new Buckets(index.labels.length, (add) => {
    for (let fact = 0; fact < index.size; fact++) add(index.labelOf[fact], fact);
  });
  const [heads, tails] = [index.heads, index.tails].map((ends) =>
    new Buckets(index.labels.length, (add) => {
      for (let fact = 0; fact < index.size; fact++) add(index.labelOf[fact], ends[fact]);
    }).withoutRepeats(index.entityCount),
  );
  const declarations = new Map(index.declarations);
  const chains = new ChainFinder(index);
  return index.labels.map((name, label) => {
    const origin = declarations.get(name)?.column;
    const facts = factsOf.get(label);
    const count = facts.length;
    const kinds = byTypes(index, facts);
    const inverses = companionsByTypes(index, kinds, index.tails, index.heads);
    const duplicates = companionsByTypes(index, kinds, index.heads, index.tails);
    const reversedShare =
      facts.filter((fact) => hasFact(index, index.tails[fact], label, index.heads[fact])).length / count;
    return {
      name,
      count,
      reversedShare,
      headType: index.types[index.typeOf[heads.get(label)[0]]],
      tailType: index.types[index.typeOf[tails.get(label)[0]]],
      exampleTail: entityAt(index, index.tails[facts[count >> 1]]).name,
      tailKind: kindOf(index, index.tails[facts[count >> 1]]),
      column: origin && profileColumn(index, origin, facts, heads.get(label)),
      symmetric: reversedShare >= DETECTION_SHARE,
      inverses: inverses ?? [],
      duplicates: duplicates ?? [],
      isCrowded: !inverses || !duplicates,
      oneTailPerHead: heads.size(label) >= SINGLE_VALUED_SHARE * count,
      oneHeadPerTail: tails.size(label) >= SINGLE_VALUED_SHARE * count,
      headCount: heads.size(label),
      tailCount: tails.size(label),
      longestChain: chains.longestChain(facts),
    };
  });
}
