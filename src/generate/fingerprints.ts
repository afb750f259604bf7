import { sum } from "../base/collections.js";
import { hashText, joinHashes, mix } from "../base/hash.js";
import { foldLabel } from "../base/text.js";
import type { Edit, Fact } from "../graph/fact.js";
import { type GraphIndex, isValue } from "../graph/graph-index.js";
import type { RelationMeaning } from "../graph/meaning/relation.js";
import { valueKey } from "../values/compare.js";

/** Joins two independent 32-bit hashes. */
const fingerprint = (hash: (half: number) => number) => joinHashes(hash(0), hash(1));

/**
 * Numbers that are equal for facts that say the same, in any order and through any twin or inverse. They come from the
 * text, so they agree between domains. A collision only costs a draw.
 */
export class Fingerprints {
  readonly #relations: { hashes: number[]; isInverse: boolean; isUndirected: boolean }[];

  constructor(
    private readonly index: GraphIndex,
    relations: readonly RelationMeaning[],
  ) {
    this.#relations = relations.map(({ id, inverses, symmetric }) => {
      const standIn = relations[Math.min(id, ...inverses)];
      const hashes = [3, 4].map((seed) => hashText(foldLabel(standIn.name), seed));
      return { hashes, isInverse: standIn.id !== id, isUndirected: symmetric !== false };
    });
  }

  ofSubgraph(facts: readonly Fact[]): number {
    return fingerprint((half) => sum(facts.map((fact) => this.#hash(fact, half))));
  }

  ofEdit({ removed, added }: Edit): number {
    return fingerprint(
      (half) =>
        sum(added.map((fact) => this.#hash(fact, half))) + sum(removed.map((fact) => mix(this.#hash(fact, half), 1))),
    );
  }

  /** Equal for all facts between two names. */
  ofNamePair({ head, tail }: Fact): number {
    return fingerprint((half) => this.#nameHash(head, half) + this.#nameHash(tail, half));
  }

  /** Equal for all facts that affirm one value, and for all that deny it. */
  ofValue({ tail, negated, invented }: Fact): number {
    const value = invented?.value;
    const key = value?.kind === "quantity" || value?.kind === "date" ? valueKey(value) : undefined;
    return fingerprint((half) => mix(key ? hashText(key, half + 1) : this.#nameHash(tail, half), Number(negated)));
  }

  #hash({ head, relation, tail, negated }: Fact, half: number): number {
    const { nameOf } = this.index;
    const { hashes, isInverse, isUndirected } = this.#relations[relation];
    const isTurned = !isValue(this.index, tail) && (isInverse || (isUndirected && nameOf[head] > nameOf[tail]));
    const [from, to] = isTurned ? [tail, head] : [head, tail];
    return mix(mix(hashes[half] + Number(negated), this.#nameHash(from, half)), this.#nameHash(to, half));
  }

  #nameHash(entity: number, half: number): number {
    const { nameOf, nameHashes } = this.index;
    return entity < 0 ? hashText(`${entity}`, half) : nameHashes[half][nameOf[entity]];
  }
}
