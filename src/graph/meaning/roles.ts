import { getOrCreate, increment, tally } from "../../base/collections.js";
import { Buckets } from "../../base/structures/buckets.js";
import { isCrowdedPair } from "../entity-pairs.js";
import type { Fact } from "../fact.js";
import { type GraphIndex, NO_TYPE } from "../graph-index.js";
import type { Meanings } from "./relation.js";

/** A type fits a role if this share of its entities, and at least two, are seen in it. A stray fact is not enough. */
const TYPICAL_SHARE = 0.2;
/** An entity with more roles than this has them looked up, not scanned. */
const MOST_SCANNED = 256;

export interface RoleTables {
  /** The roles in which each entity is seen or its type is usual. */
  fitting: Buckets;
  /** Those in which it is seen. */
  seen: Buckets;
  /** For each relation, the pairs of types that it joins. */
  signatures: Set<number>[];
}

/** Which entities can stand at which end of which relation. A role is twice a relation's number, plus one for its tail. */
export class Roles {
  readonly count: number;
  readonly tables: RoleTables;
  readonly #symmetric: boolean[];
  readonly #positions = new Map<number, Map<number, number>>();

  constructor(
    private readonly index: GraphIndex,
    { relations, relationOf }: Meanings,
    tables?: RoleTables,
  ) {
    this.count = 2 * relations.length;
    this.#symmetric = relations.map(({ symmetric }) => symmetric === true);
    this.tables = tables ?? this.#observe(relationOf);
  }

  ofHead(relation: number): number {
    return relation * 2;
  }

  /** A symmetric relation has one role. */
  ofTail(relation: number): number {
    return relation * 2 + (this.#symmetric[relation] ? 0 : 1);
  }

  ofEnd({ head, relation }: Fact, end: number): number {
    return end === head ? this.ofHead(relation) : this.ofTail(relation);
  }

  /** Whether both ends fit their roles, and the graph joins their two types by this relation somewhere. */
  fit(head: number, relation: number, tail: number): boolean {
    return (
      this.hasRole(head, this.ofHead(relation)) &&
      this.hasRole(tail, this.ofTail(relation)) &&
      this.joinsTypes(head, relation, tail)
    );
  }

  joinsTypes(head: number, relation: number, tail: number): boolean {
    return this.tables.signatures[relation].has(this.#signature(head, tail));
  }

  /** The relations that could be added from `head` to `tail`, in the order of the head's roles. */
  relationsBetween(head: number, tail: number): number[] {
    if (isCrowdedPair(this.index, head, tail)) return [];
    const { fitting } = this.tables;
    const relations: number[] = [];
    if (fitting.size(head) <= Math.max(MOST_SCANNED, fitting.size(tail))) {
      for (const role of fitting.get(head))
        if (role % 2 === 0 && this.fit(head, role / 2, tail)) relations.push(role / 2);
      return relations;
    }
    // The head is a hub, so the tail has the shorter list to go through.
    for (const role of fitting.get(tail))
      if (role === this.ofTail(role >>> 1) && this.fit(head, role >>> 1, tail)) relations.push(role >>> 1);
    const positionOf = (relation: number) => this.#positionsAt(head).get(this.ofHead(relation)) ?? 0;
    return relations.sort((a, b) => positionOf(a) - positionOf(b));
  }

  hasRole(entity: number, role: number): boolean {
    const { fitting } = this.tables;
    return fitting.size(entity) > MOST_SCANNED ? this.#positionsAt(entity).has(role) : fitting.includes(entity, role);
  }

  isSeenIn(entity: number, role: number): boolean {
    const { seen } = this.tables;
    // A hub with that many roles is as good as seen in all that it fits.
    return seen.size(entity) > MOST_SCANNED ? this.hasRole(entity, role) : seen.includes(entity, role);
  }

  #positionsAt(entity: number): Map<number, number> {
    const list = () => new Map(Array.from(this.tables.fitting.get(entity), (role, position) => [role, position]));
    return getOrCreate(this.#positions, entity, list);
  }

  #signature(head: number, tail: number): number {
    const { typeOf, types } = this.index;
    return (typeOf[head] + 1) * (types.length + 1) + typeOf[tail] + 1;
  }

  #observe(relationOf: readonly number[]): RoleTables {
    const { heads, tails, labelOf, typeOf, types, size, entityCount } = this.index;
    const seen = new Buckets(entityCount, (add) => {
      for (let fact = 0; fact < size; fact++) {
        add(heads[fact], this.ofHead(relationOf[labelOf[fact]]));
        add(tails[fact], this.ofTail(relationOf[labelOf[fact]]));
      }
    }).withoutRepeats(this.count);
    const signatures = this.#symmetric.map(() => new Set<number>());
    for (let fact = 0; fact < size; fact++) {
      const relation = relationOf[labelOf[fact]];
      signatures[relation].add(this.#signature(heads[fact], tails[fact]));
      if (this.#symmetric[relation]) signatures[relation].add(this.#signature(tails[fact], heads[fact]));
    }
    if (types.length === 0) return { fitting: seen, seen, signatures };

    const members = tally(typeOf);
    const holders = types.map(() => new Map<number, number>());
    typeOf.forEach((type, entity) => {
      if (type !== NO_TYPE) for (const role of seen.get(entity)) increment(holders[type], role);
    });
    const usual = holders.map((counts, type) =>
      [...counts]
        .filter(([, count]) => count >= Math.max(2, TYPICAL_SHARE * (members.get(type) ?? 0)))
        .map(([role]) => role),
    );
    const fitting = new Buckets(entityCount, (add) => {
      typeOf.forEach((type, entity) => {
        for (const role of new Set([...seen.get(entity), ...(usual[type] ?? [])])) add(entity, role);
      });
    });
    return { fitting, seen, signatures };
  }
}
