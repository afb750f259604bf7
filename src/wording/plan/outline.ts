import { getOrCreate, groupBy, maxBy } from "../../base/collections.js";
import { pick, type Random, shuffled } from "../../base/random.js";
import { entitiesOf, type Fact, otherEnd } from "../../graph/fact.js";
import type { Choice } from "../phrasebook.js";
import type { Relation } from "../vocabulary.js";
import { awkwardness } from "./awkwardness.js";
import type { List } from "./list.js";
import type { Walker } from "./walk.js";

/** When a writer comes to a list. Those less than `STAGE_SPREAD` apart come in either order. */
const STAGES = {
  kind: 0,
  birth: 1.5,
  verb: 3,
  noun: 4,
  withAside: 4.5,
  death: 5,
  burial: 5.1,
  ofOthers: 6.5,
  leadsOn: 7.5,
};
const STAGE_SPREAD = 2;

/** The entity that the facts say most about. One that others merely point to needs several of them. */
export function centreOf(facts: readonly Fact[]): number {
  return maxBy(entitiesOf(facts), (entity) => {
    const pointing = facts.filter(({ tail }) => tail === entity).length;
    return facts.filter(({ head }) => head === entity).length + (pointing > 1 ? 0.6 * pointing : -0.5 * pointing);
  });
}

/** The head with the most facts among those that no fact leads to. */
export function sourceOf(facts: readonly Fact[]): number {
  return maxBy(facts, ({ head }) =>
    facts.some(({ tail }) => tail === head) ? 0 : facts.filter((other) => other.head === head).length,
  ).head;
}

/** The orders in which people would tell facts. Each is told of its end nearer to the topic, and a topic is finished before the next. */
export class Outline {
  /** The topics nearest to the main one come first. */
  readonly #lists: List[] = [];
  readonly #stages = new Map<List, number>();
  readonly #others = new Map<number, Outline>();
  #leastCost?: number;

  constructor(
    private readonly facts: readonly Fact[],
    private readonly topic: number,
    private readonly walker: Walker,
    private readonly relations: readonly Relation[],
    private readonly choiceFor: (fact: Fact) => Choice,
  ) {
    const distances = walker.distancesFrom(topic, facts);
    const distance = (entity: number) => distances.get(entity) ?? 0;
    const byTopic = groupBy(facts, ({ head, tail }) => (distance(tail) < distance(head) ? tail : head));
    for (const entity of distances.keys()) {
      const own = byTopic.get(entity);
      if (!own) continue;
      const alike = this.#alike(own, entity);
      const leader = this.#lists.find((list) => list.facts.some((fact) => otherEnd(fact, list.topic) === entity));
      const isAside = leader?.facts.length === 1 && alike.length === 1 && this.canOpen(own[0], entity);
      for (const like of alike) this.#lists.push({ topic: entity, facts: like, leader, isAside });
    }
    for (const list of this.#lists) {
      this.#stages.set(list, this.#stageOf(list));
      list.bond = this.#bondOf(list);
    }
  }

  /** The awkwardness of its natural orders, which unconnected facts raise above 0. */
  get leastCost(): number {
    this.#leastCost ??= this.awkwardnessOf(this.inGivenOrder().map((list) => ({ ...list, bond: undefined })));
    return this.#leastCost;
  }

  awkwardnessOf(lists: readonly List[]): number {
    return awkwardness(lists, ({ facts, topic }) => this.canOpen(facts[0], topic));
  }

  get size(): number {
    return this.facts.length;
  }

  /** The same facts, told from another entity that something is said of, if there is one. */
  fromAnotherTopic(random: Random): Outline {
    const lists = this.#lists.filter(({ topic, facts }) => topic !== this.topic && this.canOpen(facts[0], topic));
    if (lists.length === 0) return this;
    const { topic } = pick(random, lists);
    const { facts, walker, relations, choiceFor } = this;
    return getOrCreate(this.#others, topic, () => new Outline(facts, topic, walker, relations, choiceFor));
  }

  /** As the facts were given, but that those which lead on to others come last. */
  inGivenOrder(): List[] {
    const leadsOn = (list: List) => Number(this.#lists.some(({ leader }) => leader === list));
    return inSequence(this.#lists.toSorted((a, b) => leadsOn(a) - leadsOn(b)));
  }

  /** What a thing is comes first, and what is said of others last. The rest is left to chance. */
  drawn(random: Random): List[] {
    const shifts = new Map<string, number>();
    const turns = this.#lists.map((list) => {
      const { bond } = list;
      const shift = bond ? getOrCreate(shifts, bond, random) + random() / 100 : random();
      return { list, at: (this.#stages.get(list) ?? 0) + STAGE_SPREAD * shift };
    });
    return inSequence(turns.sort((a, b) => a.at - b.at).map(({ list }) => list));
  }

  /** A list's facts in a new order. Those that lead on come first, since "… and Leeds. Leeds is" stutters. */
  mixed({ topic, facts }: List, random: Random): Fact[] {
    if (facts.length === 1) return facts;
    const leadsOn = (fact: Fact) => Number(this.#lists.some((list) => list.topic === otherEnd(fact, topic)));
    return shuffled(random, facts).sort((a, b) => leadsOn(b) - leadsOn(a));
  }

  /** Facts in the same words and the same direction go together. A denial stands alone. */
  #alike(facts: readonly Fact[], topic: number): Fact[][] {
    const lists: Fact[][] = [];
    for (const fact of facts) {
      const { phrases, head } = this.choiceFor(fact);
      const isLike = (other: Choice) => other.phrases === phrases && (other.head === topic) === (head === topic);
      const list = fact.negated ? undefined : lists.find(([first]) => isLike(this.choiceFor(first)));
      if (list) list.push(fact);
      else lists.push([fact]);
    }
    return lists;
  }

  /** Whether a form lets this end of a fact be the subject. */
  canOpen(fact: Fact, entity: number): boolean {
    const { phrases, head = entity } = this.choiceFor(fact);
    return phrases.some(({ form }) => form.headFirst === (head === entity));
  }

  #bondOf({ facts: [fact] }: List): string | undefined {
    const [{ form }] = this.choiceFor(fact).phrases;
    if (/ (lat|long)itude /.test(form.marked)) return "position";
    return this.relations[fact.relation].tells ?? form.event ?? (form.second === "apposition" ? form.verb : undefined);
  }

  #stageOf(list: List): number {
    const [fact] = list.facts;
    const { nests, tells } = this.relations[fact.relation];
    const [{ form }] = this.choiceFor(fact).phrases;
    const next = this.#lists.find(({ leader }) => leader === list);
    if (next) return next.isAside ? STAGES.withAside : STAGES.leadsOn;
    if (!this.canOpen(fact, list.topic)) return STAGES.ofOthers;
    if (fact.head !== list.topic || fact.negated) return STAGES.noun;
    if (nests === "kind" || (form.complement === "noun" && form.second === "a" && !form.afterVerb)) return STAGES.kind;
    if (tells === "death" && form.marked.includes(" buried ")) return STAGES.burial;
    if (tells === "birth" || tells === "death") return STAGES[tells];
    return form.opensWithSubject ? STAGES.verb : STAGES.noun;
  }
}

/** Keeps the order of each topic's lists. An aside follows its leader, and any other digression waits for the topic's end. */
function inSequence(lists: readonly List[]): List[] {
  const sequence: List[] = [];
  const tell = (topic: number) => {
    const own = lists.filter((list) => list.topic === topic && !sequence.includes(list));
    for (const list of own) {
      sequence.push(list);
      const aside = lists.find(({ leader, isAside }) => leader === list && isAside);
      if (aside) tell(aside.topic);
    }
    for (const list of own.reverse()) for (const next of lists) if (next.leader === list) tell(next.topic);
  };
  for (const { topic, leader } of lists) if (!leader && sequence.length < lists.length) tell(topic);
  return sequence;
}
