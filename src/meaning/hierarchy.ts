import { Buckets } from "../base/buckets.js";
import { type GraphIndex, isValue } from "../graph/graph-index.js";
import type { Rank } from "./relation.js";

/** A walk stops after this many names, nearest first. No real taxonomy puts as many above one entity. */
const MOST_REACHED = 2000;
/** A walk down only looks for examples, and a root has everything below it. */
const MOST_BELOW = 200;
/** How many names the remembered walks may hold together. */
const MOST_REMEMBERED = 500_000;

function reach(start: number, steps: readonly Buckets[], most: number): Set<number> {
  const reached = new Set([start]);
  for (const name of reached) {
    for (const links of steps) {
      for (let at = 0; at < links.size(name); at++) {
        if (reached.add(links.at(name, at)).size >= most) return reached;
      }
    }
  }
  return reached;
}

/** Which entities are kinds or parts of which, through chains of any length. It goes by name, as a reader does. */
export class Hierarchy {
  readonly #kinds: Buckets;
  readonly #parts: Buckets;
  readonly #up: Buckets;
  readonly #down: Buckets;
  readonly #above = new Map<number, Set<number>>();
  #remembered = 0;

  /** `ranksOf` holds, for each of the graph's labels, how its facts rank their ends. */
  constructor(index: GraphIndex, ranksOf: readonly Rank[][]) {
    const { heads, tails, labelOf, nameOf, nameCount } = index;
    const ranking = Array.from(ranksOf, (ranks) => ranks.length > 0);
    const facts: number[] = [];
    for (let fact = 0; fact < index.size; fact++)
      if (ranking[labelOf[fact]] && !isValue(index, tails[fact])) facts.push(fact);
    const links = (way: "up" | "down", only?: Rank["by"]) =>
      new Buckets(nameCount, (add) => {
        for (const fact of facts) {
          for (const { by, upper } of ranksOf[labelOf[fact]]) {
            if (only && by !== only) continue;
            if ((upper === "tail") === (way === "up")) add(nameOf[heads[fact]], nameOf[tails[fact]]);
            else add(nameOf[tails[fact]], nameOf[heads[fact]]);
          }
        }
      });
    this.#kinds = links("up", "kind");
    this.#parts = links("down", "whole");
    this.#up = links("up");
    this.#down = links("down");
  }

  includes(name: number): boolean {
    return this.#up.size(name) + this.#down.size(name) > 0;
  }

  /** A name, and all that it is a kind or a part of. */
  above(name: number): ReadonlySet<number> {
    const known = this.#above.get(name);
    if (known) return known;
    if (this.#remembered > MOST_REMEMBERED) {
      this.#above.clear();
      this.#remembered = 0;
    }
    const above = reach(name, [this.#up], MOST_REACHED);
    this.#above.set(name, above);
    this.#remembered += above.size;
    return above;
  }

  /** A name, and the nearest of its kinds and parts. */
  below(name: number): ReadonlySet<number> {
    return reach(name, [this.#down], MOST_BELOW);
  }

  /** Whether one name is the other, or a kind or a part of it. */
  isWithin(lower: number, upper: number): boolean {
    return lower === upper || (this.#up.size(lower) > 0 && this.#down.size(upper) > 0 && this.above(lower).has(upper));
  }

  /** Whether a chain gives a fact that ranks two names so. One that is too long to follow may. */
  chains(head: number, { by, upper }: Rank, tail: number): boolean {
    const mayHold = (reached: ReadonlySet<number>, name: number) => reached.has(name) || reached.size >= MOST_REACHED;
    if (upper === "tail") return mayHold(this.above(head), tail);
    if (mayHold(this.above(tail), head)) return true;
    // A thing has the parts of its kind, and a part counts as one of its own kind.
    return by === "whole" && mayHold(reach(head, [this.#kinds, this.#parts], MOST_REACHED), tail);
  }
}
