import type { Buckets } from "../../base/buckets.js";
import type { Balance } from "./balance.js";
import { atNames, type NameGraph } from "./name-graph.js";

/** Stands for the split of the names being moved. */
const MOVING = -1;

/** Moves names to the split where they do the balance most good. */
export class Mover {
  /** By relation and then by split: the facts that the names being moved would keep there. */
  readonly #wouldKeep: Float64Array;
  /** The relations of those facts, in the order in which they were met. */
  readonly #relations: number[] = [];
  readonly #isMet: Uint8Array;
  /** Laid out as `neighbours` is. Looking each up by its fact would miss the processor's cache in a large graph. */
  readonly #relationAt: Uint32Array;

  constructor(
    graph: NameGraph,
    private readonly neighbours: Buckets,
    private readonly splitOf: Int8Array,
    private readonly balance: Balance,
    private readonly splits: number,
  ) {
    this.#wouldKeep = new Float64Array(graph.relationCounts.length * splits);
    this.#isMet = new Uint8Array(graph.relationCounts.length);
    this.#relationAt = atNames(graph, (fact) => graph.relationOf[fact]).values;
  }

  /** `members` are the names of one unit, which share a split. */
  move(members: Uint32Array): void {
    const current = this.splitOf[members[0]];
    for (let at = 0; at < members.length; at++) this.splitOf[members[at]] = MOVING;
    for (let at = 0; at < members.length; at++) this.#countFacts(members[at]);
    this.#add(current, -1);
    let best = current;
    let bestGain = this.#gain(current);
    for (let split = 0; split < this.splits; split++) {
      const gain = split === current ? bestGain : this.#gain(split);
      if (gain > bestGain) {
        best = split;
        bestGain = gain;
      }
    }
    for (let at = 0; at < members.length; at++) this.splitOf[members[at]] = best;
    this.#add(best, 1);
    this.#forget();
  }

  #countFacts(name: number): void {
    const { splits } = this;
    const { starts, values } = this.neighbours;
    for (let at = starts[name]; at < starts[name + 1]; at++) {
      const otherSplit = this.splitOf[values[at]];
      const relation = this.#relationAt[at];
      if (this.#isMet[relation] === 0) this.#relations.push(relation);
      this.#isMet[relation] = 1;
      // A fact within the unit is kept anywhere, and is met from both its ends.
      if (otherSplit !== MOVING) this.#wouldKeep[relation * splits + otherSplit]++;
      else for (let split = 0; split < splits; split++) this.#wouldKeep[relation * splits + split] += 0.5;
    }
  }

  #add(split: number, sign: number): void {
    for (const relation of this.#relations)
      this.balance.add(relation, split, sign * this.#wouldKeep[relation * this.splits + split]);
  }

  #gain(split: number): number {
    let gain = 0;
    for (const relation of this.#relations)
      gain += this.balance.gain(relation, split, this.#wouldKeep[relation * this.splits + split]);
    return gain;
  }

  #forget(): void {
    for (const relation of this.#relations) {
      this.#isMet[relation] = 0;
      for (let split = 0; split < this.splits; split++) this.#wouldKeep[relation * this.splits + split] = 0;
    }
    this.#relations.length = 0;
  }
}
