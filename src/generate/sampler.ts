import { between, pickWeighted, type Random } from "../base/random.js";
import { type Fact, otherEnd } from "../graph/fact.js";
import { NO_TYPE } from "../graph/graph-index.js";
import type { Part } from "./part.js";
import type { Settings } from "./settings.js";

const MOST_NEW_NEIGHBOURS = 3;
const CANDIDATES = 4;
/** An entity with no more facts than this has them all looked at, so that a sparse graph is used to the full. */
const FEW_FACTS = 6;
/** Each use of a relation or of a type in a subgraph multiplies its weight by this. */
const DECAY = 0.7;

/** A connected subgraph that grows breadth-first. */
export class Growth {
  readonly facts: Fact[];
  readonly entities: number[] = [];
  /** These three go with `entities`. */
  readonly #names: number[] = [];
  readonly #types: number[] = [];
  readonly #newNeighbours: number[] = [];

  constructor(
    private readonly part: Part,
    site: Fact,
    readonly targetSize: number,
    private readonly isPaper: boolean,
    private readonly random: Random,
  ) {
    this.facts = [site];
    const first = random() < 0.5 ? site.head : site.tail;
    this.#enter(first);
    this.#enter(otherEnd(site, first));
  }

  /** Adds one more fact at an entity, if there is room and one that suits. */
  extend(entity: number): boolean {
    const { part, random } = this;
    const position = this.entities.indexOf(entity);
    if (this.facts.length >= this.targetSize || this.#newNeighbours[position] >= MOST_NEW_NEIGHBOURS) return false;
    const { starts, values } = part.incident;
    const size = part.incident.size(entity);
    const isSparse = size <= FEW_FACTS;
    const candidates: Fact[] = [];
    for (let at = 0; isSparse ? at < size : at < 3 * CANDIDATES && candidates.length < CANDIDATES; at++) {
      const fact = isSparse ? part.domain.fact(values[starts[entity] + at]) : part.randomFactAt(entity, random);
      if (this.#admits(fact, otherEnd(fact, entity))) candidates.push(fact);
    }
    if (candidates.length === 0) return false;
    const fact = pickWeighted(random, candidates, (candidate) => this.#weight(candidate, otherEnd(candidate, entity)));
    this.facts.push(fact);
    if (!this.entities.includes(otherEnd(fact, entity))) {
      this.#enter(otherEnd(fact, entity));
      this.#newNeighbours[position]++;
    }
    return true;
  }

  /** Grows to the target size, or as far as the graph goes. A first round varies the shape and a second fills up. */
  complete(): void {
    for (const fewest of [1, MOST_NEW_NEIGHBOURS]) {
      for (const entity of this.entities) {
        let wanted = between(this.random, fewest, MOST_NEW_NEIGHBOURS);
        while (wanted > 0 && this.extend(entity)) wanted--;
        if (this.facts.length >= this.targetSize) return;
      }
    }
  }

  #enter(entity: number): void {
    const { nameOf, typeOf } = this.part.domain.index;
    this.entities.push(entity);
    this.#names.push(nameOf[entity]);
    this.#types.push(typeOf[entity]);
    this.#newNeighbours.push(0);
  }

  #admits(fact: Fact, neighbour: number): boolean {
    const { index, logic } = this.part.domain;
    const names = this.#names;
    const name = index.nameOf[neighbour];
    for (let at = 0; at < names.length; at++) {
      if (names[at] !== name) continue;
      return (
        this.entities[at] === neighbour && !this.isPaper && !this.facts.some((other) => logic.restates(fact, other))
      );
    }
    return true;
  }

  #weight(fact: Fact, neighbour: number): number {
    const types = this.#types;
    const type = this.part.domain.index.typeOf[neighbour];
    const typeDecay = this.isPaper ? 1 - 1 / (this.targetSize + 1) : DECAY;
    let weight = 1;
    if (type !== NO_TYPE) for (let at = 0; at < types.length; at++) if (types[at] === type) weight *= typeDecay;
    if (this.isPaper) return weight;
    for (const other of this.facts) if (other.relation === fact.relation) weight *= DECAY;
    // A hub is met in proportion to its facts, and would otherwise be in most subgraphs.
    return weight / Math.sqrt(this.part.incident.size(neighbour));
  }
}

export function startGrowth(part: Part, site: Fact, { size, profile }: Settings, random: Random): Growth {
  return new Growth(part, site, between(random, size.min, size.max), profile === "paper", random);
}
