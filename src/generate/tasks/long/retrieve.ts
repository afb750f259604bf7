import { groupBy, range, sum } from "../../../base/collections.js";
import { between, pick, pickWeighted, type Random, shuffled } from "../../../base/random.js";
import type { Fact } from "../../../graph/fact.js";
import { factsFrom, isValue } from "../../../graph/graph-index.js";
import { type Chunk, SOURCE_FORMATS } from "../../../wording/responses/structure.js";
import { hasFact, type SplitGraph } from "../../holdout/split-graph.js";
import { areNested } from "../../perturb/implied.js";
import { areAlike } from "../../perturb/likeness.js";
import { hasNamedTail } from "../../perturb/nodes.js";
import { type Listing, type Outline, Source } from "./source.js";

const FORMAT_WEIGHTS = { prose: 2.5, json: 1, table: 1 };
const MIXED_CHANCE = 0.25;
/** About how many words a fact takes. */
const WORDS_PER_FACT = { prose: 6, json: 3, table: 2.8 };
/** Most sources are near the lower end. */
const WORDS = { min: 230, max: 1100, skew: 3.5 };
const CHUNKS = { min: 3, max: 6 };
const RELATIONS = { min: 6, max: 10 };
const MOST_PERIODS = 3;
const MOST_TAILS = 5;
const MOST_SUBJECTS_IN_CHUNK = 8;
const FEWEST_FACTS = 12;
/** An entity with more facts than this is a hub, and is not gone through. */
const MOST_SCANNED = 5000;
const PEERS_TRIED = 40;
/** A retriever finds what is like its query, so some entities share the first fact's tail. */
const SAME_TAIL_CHANCE = 0.3;

/** Gathers entities that are like one fact's head, with what the split knows of them. */
class Retrieval {
  readonly listings = new Map<number, Listing[]>();
  readonly #entityByName = new Map<number, number>();
  readonly #relations: number[];
  readonly #mostRelations: number;

  constructor(
    private readonly split: SplitGraph,
    private readonly site: Fact,
    private readonly random: Random,
  ) {
    this.#mostRelations = between(random, RELATIONS.min, RELATIONS.max);
    this.#relations = this.#relationsToShow([...this.#factsByRelation(site.head).keys()]);
  }

  /** Adds an entity, and says how many facts it has brought. In a table it has only the first entity's columns. */
  add(head: number, format: Chunk["format"]): number {
    const { domain } = this.split;
    const byRelation = this.#factsByRelation(head);
    if (!byRelation.has(this.site.relation)) return 0;
    const shared = this.#relations.filter((relation) => byRelation.has(relation));
    const further = format === "table" || domain.columns.isFromTable ? [] : shuffled(this.random, byRelation.keys());
    this.#entityByName.set(domain.index.nameOf[head], head);
    const told: Fact[] = [];
    const listings = [...new Set([...shared, ...further])].slice(0, this.#mostRelations).flatMap((relation) => {
      const all = shuffled(this.random, byRelation.get(relation) ?? []).map((fact) => domain.fact(fact));
      if (head === this.site.head && relation === this.site.relation) all.unshift(this.site);
      const before = told.length;
      const most = all.length > MOST_TAILS + 1 ? between(this.random, 2, MOST_TAILS) : MOST_TAILS;
      for (const fact of all) if (told.length - before < most && this.#admit(fact, told)) told.push(fact);
      return told.length > before ? { head, relation, facts: told.slice(before) } : [];
    });
    // A record's fields come in one order.
    listings.sort((a, b) => a.relation - b.relation);
    if (told.length > 0) this.listings.set(head, listings);
    return told.length;
  }

  /** An entity of the same sort that has the first fact's relation, and that no other could be taken for. */
  findPeer(): number | undefined {
    const { split, site, random } = this;
    const { domain } = split;
    const wantsSameTail = hasNamedTail(domain, site) && random() < SAME_TAIL_CHANCE;
    const atTail = split.incident.get(site.tail);
    for (const tries of range(PEERS_TRIED)) {
      const isChoosy = wantsSameTail && 2 * tries < PEERS_TRIED;
      const { head, relation, tail } = domain.fact(
        pick(random, isChoosy && atTail.length > 0 ? atTail : split.usable.get(site.relation)),
      );
      if (relation !== site.relation || (isChoosy && tail !== site.tail)) continue;
      if (this.#entityByName.has(domain.index.nameOf[head]) || !areAlike(domain, head, site.head)) continue;
      if (![...this.listings.keys()].some((subject) => areNested(domain, subject, head))) return head;
    }
    return undefined;
  }

  /** None for a hub, or for an entity with a namesake. */
  #factsByRelation(head: number): Map<number, number[]> {
    const { domain } = this.split;
    const { starts, nameOf, heads } = domain.index;
    const facts = starts[nameOf[head] + 1] - starts[nameOf[head]] > MOST_SCANNED ? [] : factsFrom(domain.index, head);
    if (facts.some((fact) => heads[fact] !== head)) return new Map();
    return groupBy(
      facts.filter((fact) => hasFact(this.split, fact)),
      (fact) => domain.relationAt(fact),
    );
  }

  /** The first fact's relation and some others, from a few periods. */
  #relationsToShow(relations: readonly number[]): number[] {
    const { columns } = this.split.domain;
    const inTurn = [...new Set([this.site.relation, ...shuffled(this.random, relations)])];
    const periods = [...new Set(inTurn.flatMap((relation) => columns.periodOf(relation) ?? []))].slice(0, MOST_PERIODS);
    const isTimely = (period?: string) => period === undefined || periods.includes(period);
    return inTurn.filter((relation) => isTimely(columns.periodOf(relation))).slice(0, this.#mostRelations);
  }

  /** Takes a fact's tail in, unless it is a subject or another's namesake, or the fact restates one that is told. */
  #admit(fact: Fact, told: readonly Fact[]): boolean {
    const { index, logic } = this.split.domain;
    if (told.some((other) => other.tail === fact.tail && logic.restates(fact, other))) return false;
    if (isValue(index, fact.tail)) return true;
    const name = index.nameOf[fact.tail];
    const isClear = (this.#entityByName.get(name) ?? fact.tail) === fact.tail;
    if (!isClear || fact.tail === fact.head || this.listings.has(fact.tail)) return false;
    this.#entityByName.set(name, fact.tail);
    return true;
  }
}

/** A few chunks from one split: one about the fact's head, and the others about like entities. Undefined if there is too little. */
export function retrieve(split: SplitGraph, site: Fact, random: Random): Source | undefined {
  const retrieval = new Retrieval(split, site, random);
  const drawFormat = () => pickWeighted(random, SOURCE_FORMATS, (format) => FORMAT_WEIGHTS[format]);
  const soleFormat = random() < MIXED_CHANCE ? undefined : drawFormat();
  const wanted = WORDS.min * (WORDS.max / WORDS.min) ** (random() ** WORDS.skew);
  const wordsPerChunk = wanted / between(random, CHUNKS.min, CHUNKS.max - 1);
  const outlines: Outline[] = [];
  let next: number | undefined = site.head;
  let words = 0;
  while (next !== undefined && outlines.length < CHUNKS.max && (words < wanted || outlines.length < CHUNKS.min)) {
    const format = soleFormat ?? drawFormat();
    const subjects: number[] = [];
    const goal = words + wordsPerChunk;
    const hasRoom = () => words < goal || (format === "table" && subjects.length < 2);
    for (let tries = 0; next !== undefined && tries < MOST_SUBJECTS_IN_CHUNK && hasRoom(); tries++) {
      const facts = retrieval.add(next, format);
      if (facts > 0) subjects.push(next);
      else if (next === site.head) return undefined;
      words += facts * WORDS_PER_FACT[format];
      next = retrieval.findPeer();
    }
    if (subjects.length === 0) break;
    outlines.push({ format, subjects: shuffled(random, subjects) });
  }
  const facts = sum([...retrieval.listings.values()].flat(), (listing) => listing.facts.length);
  if (facts < FEWEST_FACTS || outlines.length < 2) return undefined;
  return new Source(split, shuffled(random, outlines), retrieval.listings);
}
