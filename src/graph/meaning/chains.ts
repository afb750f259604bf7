import type { GraphIndex } from "../graph-index.js";

/** The share of a relation's facts that must continue, or be continued by, another. */
const LINKED_SHARE = 0.25;
/** A real taxonomy may have a few circles by mistake. */
const ACYCLIC_SHARE = 0.9;

/** Measures a relation's chains, if its facts form chains that do not run in circles, as those of a taxonomy do. */
export class ChainFinder {
  /** By name: how many facts lead to it, and one more than the position of the first that leads from it. Zero between calls. */
  readonly #arrivals: Uint32Array;
  readonly #firstDeparture: Uint32Array;

  constructor(private readonly index: GraphIndex) {
    this.#arrivals = new Uint32Array(index.nameCount);
    this.#firstDeparture = new Uint32Array(index.nameCount);
  }

  /** `facts` are in the index's order, which keeps those of one head together. Takes linear time. */
  longestChain(facts: Uint32Array): number | undefined {
    const { nameOf } = this.index;
    const [heads, tails] = [this.index.heads, this.index.tails].map((ends) => facts.map((fact) => nameOf[ends[fact]]));
    for (let at = facts.length - 1; at >= 0; at--) {
      this.#firstDeparture[heads[at]] = at + 1;
      this.#arrivals[tails[at]]++;
    }
    let linked = 0;
    for (let at = 0; at < facts.length; at++)
      if (this.#arrivals[heads[at]] > 0 || this.#firstDeparture[tails[at]] > 0) linked++;
    const longest = linked >= LINKED_SHARE * facts.length ? this.#peel(heads, tails) : undefined;
    for (const head of heads) this.#firstDeparture[head] = 0;
    for (const tail of tails) this.#arrivals[tail] = 0;
    return longest;
  }

  /** Takes away the facts of heads that nothing leads to, in rounds, which leaves the circles (Kahn 1962). Counts the rounds. */
  #peel(heads: Uint32Array, tails: Uint32Array): number | undefined {
    let free = Array.from(heads.filter((head, at) => this.#arrivals[head] === 0 && head !== heads[at - 1]));
    let [taken, rounds] = [0, 0];
    for (; free.length > 0; rounds++) {
      const freed: number[] = [];
      for (const head of free) {
        for (let at = this.#firstDeparture[head] - 1; heads[at] === head; at++) {
          taken++;
          if (--this.#arrivals[tails[at]] === 0 && this.#firstDeparture[tails[at]] > 0) freed.push(tails[at]);
        }
      }
      free = freed;
    }
    return taken >= ACYCLIC_SHARE * heads.length ? rounds : undefined;
  }
}
