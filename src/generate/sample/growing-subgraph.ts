import { increment, tally } from "../../base/collections.js";
import { between, pick, pickWeighted, type Random, shuffled } from "../../base/random.js";
import { type Fact, otherEnd } from "../../graph/fact.js";
import { isValue, NO_TYPE } from "../../graph/graph-index.js";
import { randomFactAt, type SplitGraph } from "../holdout/split-graph.js";
import type { Settings } from "../settings.js";
import { drawPeriodCount, factsAlongside, type PeriodCount } from "./periods.js";

const MOST_NEW_NEIGHBOURS = 3;
/** The least share of a subgraph that is about its topic, where the graph has that much. */
const TOPIC_SHARE = 0.6;
/** How often the first fact is a digression, about something that the topic points to. */
const DIGRESSION_CHANCE = 0.2;
const MOST_DIGRESSIONS = 2;
const FEWEST_ON_TOPIC = 3;
/** A small graph has few subgraphs about one topic, so some must go further. */
const STRAYING_CHANCE = 0.1;
const CANDIDATES = 4;
const TRIES = 3 * CANDIDATES;
/** An entity with no more facts than this has them all looked at, so that a sparse graph is used to the full. */
const FEW_FACTS = 6;
/** Each use of a relation or of a type in a subgraph multiplies its weight by this. */
const DECAY = 0.7;

/** Whether a fact may be added at an entity. */
type Wanted = (fact: Fact, entity: number) => boolean;

const ANY: Wanted = () => true;
/** What an entity points to tells of it. What points to it, as a stranger does to "pop music", mostly does not. */
const OUTGOING: Wanted = ({ head }, entity) => head === entity;

/**
 * A subgraph that grows from one fact: around a topic or, under the paper's profile, breadth-first. It is connected, but
 * for entities whose values of one relation it lists side by side.
 */
export class GrowingSubgraph {
  readonly facts: Fact[];
  readonly #entityByName = new Map<number, number>();
  readonly #newNeighbours = new Map<number, number>();
  readonly #typeWeights = new Map<number, number>();
  /** Absent if the graph has no periods, or nothing else is left to fill the subgraph with. */
  #periods?: PeriodCount;

  constructor(
    readonly split: SplitGraph,
    start: Fact,
    private readonly targetSize: number,
    private readonly profile: Settings["profile"],
    private readonly random: Random,
  ) {
    this.facts = [start];
    const first = random() < 0.5 ? start.head : start.tail;
    this.#enter(first);
    this.#enter(otherEnd(start, first));
    if (split.domain.columns.hasPeriods) this.#periods = drawPeriodCount(targetSize, random);
  }

  /** Adds one more fact at an entity, if there is room and one that suits. */
  extend(entity: number): boolean {
    return (this.profile !== "paper" && this.#extend(entity, OUTGOING)) || this.#extend(entity, ANY);
  }

  /** Adds a fact at one of its entities, even beyond the target size, if its tail is new. */
  add(fact: Fact): void {
    if (this.#namesakeOf(fact.tail) !== undefined) return;
    this.facts.push(fact);
    this.#enter(fact.tail);
  }

  /** Adds a suitable fact that has the entity as its tail, if there is room. */
  leadTo(entity: number, suits: (fact: Fact) => boolean): void {
    this.extendBy(entity, (fact) => fact.tail === entity && suits(fact));
  }

  /** Adds a suitable fact at an entity, if there is room and one is found. */
  extendBy(entity: number, suits: (fact: Fact) => boolean): boolean {
    return this.#extend(entity, suits);
  }

  /**
   * Adds another entity's fact of the same relation: that of a linked entity, with the links, if there is one. The rows of
   * a lone table have none, so then it is any entity's, with some more about that entity, as a comparison would have.
   */
  addCounterpart(start: Fact): void {
    if (this.#addLinkedCounterpart(start)) return;
    this.#addRow(start.relation, 1 + Math.floor(this.targetSize / 2), (fact) => fact.tail !== start.tail);
  }

  /**
   * Grows to the target size, or as far as the graph goes. Once it has `enough` facts, it mostly stops short rather than
   * stray from its topic. Beyond that, a first round varies the shape and a second fills up.
   */
  complete(enough = this.targetSize): Fact[] {
    if (this.profile !== "paper") {
      this.#growAroundTopic();
      if (this.facts.length >= enough && this.random() >= STRAYING_CHANCE) return this.facts;
      this.#growEverywhere(1, OUTGOING);
    }
    for (const fewest of [1, MOST_NEW_NEIGHBOURS]) this.#growEverywhere(fewest, ANY);
    const valued = this.facts.find(({ tail }) => isValue(this.split.domain.index, tail));
    if (valued) while (this.#addRow(valued.relation, this.targetSize));
    if (this.#periods && this.facts.length < enough) {
      this.#periods = undefined;
      for (const { head } of [...this.facts]) this.#growTo(enough, head, OUTGOING);
    }
    return this.facts;
  }

  /** Adds a new entity's value of a relation, and more about it up to `size`. Two entities may have the very same value. */
  #addRow(relation: number, size: number, suits: (fact: Fact) => boolean = () => true): boolean {
    const { domain, usable } = this.split;
    for (let tries = 0; tries < TRIES && this.facts.length < this.targetSize; tries++) {
      const fact = domain.fact(pick(this.random, usable.get(relation)));
      const isClear =
        this.#namesakeOf(fact.head) === undefined && (this.#namesakeOf(fact.tail) ?? fact.tail) === fact.tail;
      if (!isClear || !suits(fact)) continue;
      this.facts.push(fact);
      for (const end of [fact.head, fact.tail]) this.#enter(end);
      this.#growTo(size, fact.head, OUTGOING);
      return true;
    }
    return false;
  }

  /** Tries short random walks from a fact's head. */
  #addLinkedCounterpart(start: Fact): boolean {
    const { index } = this.split.domain;
    const isLink = ({ tail }: Fact) => !isValue(index, tail);
    const mostLinks = Math.min(2, this.targetSize - this.facts.length - 1);
    for (let walk = 0; walk < CANDIDATES; walk++) {
      const path: Fact[] = [];
      const entities = [start.head];
      const isNew = (entity: number) => entities.every((met) => index.nameOf[met] !== index.nameOf[entity]);
      while (path.length < mostLinks) {
        const from = entities[path.length];
        const link = this.#someFactAt(from, (fact) => isLink(fact) && isNew(otherEnd(fact, from)));
        if (!link) break;
        const reached = otherEnd(link, from);
        path.push(link);
        entities.push(reached);
        const counterpart = this.#someFactAt(
          reached,
          ({ relation, tail }) => relation === start.relation && isNew(tail),
        );
        if (!counterpart) continue;
        this.facts.push(...path, counterpart);
        for (const entity of [...entities.slice(1), counterpart.tail]) this.#enter(entity);
        return true;
      }
    }
    return false;
  }

  #someFactAt(entity: number, wanted: Wanted): Fact | undefined {
    const candidates = this.#candidatesAt(entity, wanted);
    return candidates.length > 0 ? pick(this.random, candidates) : undefined;
  }

  #growAroundTopic(): void {
    const [{ head, tail }] = this.facts;
    const share = between(this.random, Math.ceil(TOPIC_SHARE * this.targetSize), this.targetSize);
    const factsAt = (entity: number) => this.split.incident.size(entity);
    const isDigression = this.random() < DIGRESSION_CHANCE && this.#extend(head, (fact) => fact.tail === head);
    const leading = isDigression ? this.facts[this.facts.length - 1].head : head;
    // If little is known of the head, what it points to makes the better topic.
    const topic =
      factsAt(leading) < FEWEST_ON_TOPIC && factsAt(tail) > factsAt(leading) && !isDigression ? tail : leading;
    this.#growTo(share, topic, OUTGOING);
    if (this.facts.length < FEWEST_ON_TOPIC) this.#growTo(share, topic, ANY);
    // A word about one name of a list would come as an afterthought.
    const uses = tally(this.facts.map(({ relation }) => relation));
    const alone = this.facts.filter(({ relation }) => uses.get(relation) === 1);
    for (const fact of shuffled(this.random, alone).slice(0, MOST_DIGRESSIONS))
      this.#extend(otherEnd(fact, topic), OUTGOING);
    for (const wanted of [OUTGOING, ANY]) this.#growTo(this.targetSize, topic, wanted);
  }

  #growTo(size: number, entity: number, wanted: Wanted): void {
    while (this.facts.length < size && this.#extend(entity, wanted, Number.POSITIVE_INFINITY));
  }

  #growEverywhere(fewest: number, wanted: Wanted): void {
    // A Map's iterator also visits what is added on the way.
    for (const entity of this.#entityByName.values()) {
      if (this.facts.length >= this.targetSize) return;
      let count = between(this.random, fewest, MOST_NEW_NEIGHBOURS);
      while (count > 0 && this.#extend(entity, wanted)) count--;
    }
  }

  #extend(entity: number, wanted: Wanted, mostNeighbours = MOST_NEW_NEIGHBOURS): boolean {
    if (this.facts.length >= this.targetSize || (this.#newNeighbours.get(entity) ?? 0) >= mostNeighbours) return false;
    const candidates = this.#candidatesAt(entity, wanted);
    if (candidates.length === 0) return false;
    const chosen = pickWeighted(this.random, candidates, (fact) => this.#weight(fact, otherEnd(fact, entity)));
    this.facts.push(chosen);
    const neighbour = otherEnd(chosen, entity);
    if (this.#namesakeOf(neighbour) === undefined) {
      this.#enter(neighbour);
      increment(this.#newNeighbours, entity);
    }
    return true;
  }

  #candidatesAt(entity: number, wanted: Wanted): Fact[] {
    const { domain, incident } = this.split;
    const candidates: Fact[] = [];
    const consider = (fact: Fact) => wanted(fact, entity) && this.#admits(fact, entity) && candidates.push(fact);
    const considerSome = (facts: Uint32Array | number[], draw: () => Fact) => {
      if (facts.length <= FEW_FACTS) for (const fact of facts) consider(domain.fact(fact));
      else for (let tries = 0; tries < TRIES && candidates.length < CANDIDATES; tries++) consider(draw());
    };
    const alongside = this.#periods && factsAlongside(this.split, entity, this.facts, this.#periods);
    if (!alongside) considerSome(incident.get(entity), () => randomFactAt(this.split, entity, this.random));
    for (const facts of alongside ?? [])
      if (candidates.length === 0) considerSome(facts, () => domain.fact(pick(this.random, facts)));
    return candidates;
  }

  #enter(entity: number): void {
    const { nameOf, typeOf } = this.split.domain.index;
    this.#entityByName.set(nameOf[entity], entity);
    const type = typeOf[entity];
    const decay = this.profile === "paper" ? 1 - 1 / (this.targetSize + 1) : DECAY;
    if (type !== NO_TYPE) this.#typeWeights.set(type, (this.#typeWeights.get(type) ?? 1) * decay);
  }

  /** The subgraph's entity that has this one's name, which may be the entity itself. */
  #namesakeOf(entity: number): number | undefined {
    return this.#entityByName.get(this.split.domain.index.nameOf[entity]);
  }

  /** A fact may lead to a new name or, except in the paper's trees, close a cycle without restating another fact. */
  #admits(fact: Fact, from: number): boolean {
    const neighbour = otherEnd(fact, from);
    const namesake = this.#namesakeOf(neighbour);
    if (namesake === undefined) return true;
    if (namesake !== neighbour || isValue(this.split.domain.index, neighbour) || this.profile === "paper") return false;
    return !this.facts.some((other) => this.split.domain.logic.restates(fact, other));
  }

  #weight({ relation }: Fact, neighbour: number): number {
    let weight = this.#typeWeights.get(this.split.domain.index.typeOf[neighbour]) ?? 1;
    if (this.profile === "paper") return weight;
    for (const other of this.facts) if (other.relation === relation) weight *= DECAY;
    // A hub is met in proportion to its facts, and would otherwise be in most subgraphs.
    return weight / Math.sqrt(this.split.incident.size(neighbour) || 1);
  }
}
