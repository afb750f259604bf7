import { between, type Random } from "../base/random.js";
import { type Fact, otherEnd } from "../graph/fact.js";
import { type GraphIndex, NO_TYPE } from "../graph/graph-index.js";
import type { Part } from "./part.js";
import type { Settings } from "./settings.js";

const MOST_NEW_NEIGHBOURS = 3;
const CANDIDATES = 4;
/** An entity with no more facts than this has them all looked at, so that a sparse graph is used to the full. */
const FEW_FACTS = 6;
/** Each use of a relation or of a type in a subgraph multiplies its weight by this. */
const DECAY = 0.7;

const candidates = new Int32Array(FEW_FACTS);
const neighbours = new Int32Array(FEW_FACTS);

/** A connected subgraph that grows breadth-first. Candidates stay numbers, since few of them become facts. */
export class Growth {
  readonly facts: Fact[];
  readonly entities: number[] = [];
  /** Goes with `entities`. */
  readonly #newNeighbours: number[] = [];
  /** A bit for each name, by its remainder. A clear bit spares a search. */
  #nameBits = 0;
  /** The types that were met, and the weight that each has left. */
  readonly #types: number[] = [];
  readonly #typeWeights: number[] = [];
  readonly #index: GraphIndex;

  constructor(
    private readonly part: Part,
    site: Fact,
    readonly targetSize: number,
    private readonly isPaper: boolean,
    private readonly random: Random,
  ) {
    this.#index = part.domain.index;
    this.facts = [site];
    const first = random() < 0.5 ? site.head : site.tail;
    this.#enter(first);
    this.#enter(otherEnd(site, first));
  }

  /** Adds one more fact at an entity, if there is room and one that suits. */
  extend(entity: number): boolean {
    return this.#extendAt(this.entities.indexOf(entity));
  }

  #extendAt(position: number): boolean {
    if (this.facts.length >= this.targetSize || this.#newNeighbours[position] >= MOST_NEW_NEIGHBOURS) return false;
    const { part, random } = this;
    const entity = this.entities[position];
    const { starts, values } = part.incident;
    const size = part.incident.size(entity);
    const isSparse = size <= FEW_FACTS;
    let count = 0;
    for (let at = 0; isSparse ? at < size : at < 3 * CANDIDATES && count < CANDIDATES; at++) {
      const fact = isSparse ? values[starts[entity] + at] : part.randomFactAt(entity, random);
      const neighbour = this.#index.heads[fact] + this.#index.tails[fact] - entity;
      if (!this.#admits(fact, neighbour)) continue;
      candidates[count] = fact;
      neighbours[count++] = neighbour;
    }
    if (count === 0) return false;
    // As pickWeighted, but with no list of candidates to allocate at every step.
    let total = 0;
    let chosen = 0;
    for (let at = 0; at < count; at++) {
      const weight = this.#weight(candidates[at], neighbours[at]);
      total += weight;
      if (random() * total < weight) chosen = at;
    }
    this.facts.push(part.domain.fact(candidates[chosen]));
    if (this.#namesake(neighbours[chosen]) < 0) {
      this.#enter(neighbours[chosen]);
      this.#newNeighbours[position]++;
    }
    return true;
  }

  /** Grows to the target size, or as far as the graph goes. A first round varies the shape and a second fills up. */
  complete(): void {
    for (const fewest of [1, MOST_NEW_NEIGHBOURS]) {
      for (let position = 0; position < this.entities.length; position++) {
        let wanted = between(this.random, fewest, MOST_NEW_NEIGHBOURS);
        while (wanted > 0 && this.#extendAt(position)) wanted--;
        if (this.facts.length >= this.targetSize) return;
      }
    }
  }

  #enter(entity: number): void {
    const { nameOf, typeOf } = this.#index;
    this.entities.push(entity);
    this.#newNeighbours.push(0);
    this.#nameBits |= 1 << nameOf[entity];
    const type = typeOf[entity];
    if (type === NO_TYPE) return;
    const decay = this.isPaper ? 1 - 1 / (this.targetSize + 1) : DECAY;
    const known = this.#typePosition(type);
    if (known >= 0) this.#typeWeights[known] *= decay;
    else {
      this.#types.push(type);
      this.#typeWeights.push(decay);
    }
  }

  #typePosition(type: number): number {
    const types = this.#types;
    for (let at = 0; at < types.length; at++) if (types[at] === type) return at;
    return -1;
  }

  /** The subgraph's entity that has this one's name, or -1. */
  #namesake(entity: number): number {
    const { nameOf } = this.#index;
    const name = nameOf[entity];
    if ((this.#nameBits & (1 << name)) === 0) return -1;
    for (const other of this.entities) if (nameOf[other] === name) return other;
    return -1;
  }

  #admits(number: number, neighbour: number): boolean {
    const namesake = this.#namesake(neighbour);
    if (namesake < 0) return true;
    if (namesake !== neighbour || this.isPaper) return false;
    const { domain } = this.part;
    const fact = domain.fact(number);
    return !this.facts.some((other) => domain.logic.restates(fact, other));
  }

  #weight(fact: number, neighbour: number): number {
    const known = this.#typePosition(this.#index.typeOf[neighbour]);
    let weight = known < 0 ? 1 : this.#typeWeights[known];
    if (this.isPaper) return weight;
    const relation = this.part.domain.vocabulary.relationOf[this.#index.labelOf[fact]];
    for (const other of this.facts) if (other.relation === relation) weight *= DECAY;
    // A hub is met in proportion to its facts, and would otherwise be in most subgraphs.
    return weight / Math.sqrt(this.part.incident.size(neighbour));
  }
}

export function startGrowth(part: Part, site: Fact, { size, profile }: Settings, random: Random): Growth {
  return new Growth(part, site, between(random, size.min, size.max), profile === "paper", random);
}
