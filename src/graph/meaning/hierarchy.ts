import { Buckets } from "../../base/structures/buckets.js";
import { type GraphIndex, isValue } from "../graph-index.js";
import type { Rank } from "./relation.js";

/** A walk stops after this many names, nearest first. No real taxonomy puts as many above one entity. */
const MOST_REACHED = 2000;
/** A walk down only looks for examples, and a root has everything below it. */
const MOST_BELOW = 200;
/** How many names the remembered walks may hold together. */
const MOST_REMEMBERED = 500_000;

/** A rank, with the relation that has it. */
export interface RankBy extends Rank {
  relation: number;
}

function reach(start: number, next: (name: number) => Iterable<number>, most = MOST_REACHED): Set<number> {
  const reached = new Set([start]);
  for (const name of reached) for (const other of next(name)) if (reached.add(other).size >= most) return reached;
  return reached;
}

/** Which entities are kinds or parts of which, through chains of any length. It goes by name, as a reader does. */
export class Hierarchy {
  readonly #kinds: Buckets;
  readonly #parts: Buckets;
  readonly #up: Buckets;
  readonly #down: Buckets;
  /** What comes next, and by which relation: unlike kinds and parts, two orders make no chain together. */
  readonly #later: Buckets;
  readonly #laterBy: Buckets;
  readonly #above = new Map<number, Set<number>>();
  readonly #tangled = new Set<number>();
  #remembered = 0;

  /** `ranksOf` holds, for each of the graph's labels, how its facts rank their ends. */
  constructor(index: GraphIndex, ranksOf: readonly RankBy[][]) {
    const { heads, tails, labelOf, nameOf, nameCount } = index;
    const facts: number[] = [];
    for (let fact = 0; fact < index.size; fact++)
      if (ranksOf[labelOf[fact]].length > 0 && !isValue(index, tails[fact])) facts.push(fact);
    type Kept = (to: number, rank: RankBy) => number;
    const links = (way: "up" | "down", wanted: Rank["by"][], kept: Kept = (to) => to) =>
      new Buckets(nameCount, (add) => {
        for (const fact of facts) {
          const [head, tail] = [nameOf[heads[fact]], nameOf[tails[fact]]];
          for (const rank of ranksOf[labelOf[fact]]) {
            if (!wanted.includes(rank.by)) continue;
            if ((rank.upper === "tail") === (way === "up")) add(head, kept(tail, rank));
            else add(tail, kept(head, rank));
          }
        }
      });
    this.#kinds = links("up", ["kind"]);
    this.#parts = links("down", ["whole"]);
    this.#up = links("up", ["kind", "whole"]);
    this.#down = links("down", ["kind", "whole"]);
    this.#later = links("up", ["order"]);
    this.#laterBy = links("up", ["order"], (_, { relation }) => relation);
  }

  includes(name: number): boolean {
    return this.#up.size(name) + this.#down.size(name) > 0;
  }

  /** A name, and all that it is a kind or a part of. In a tangle, only what it is so directly. */
  above(name: number): ReadonlySet<number> {
    const known = this.#above.get(name);
    if (known) return known;
    if (this.#remembered > MOST_REMEMBERED) {
      this.#above.clear();
      this.#remembered = 0;
    }
    const above = this.#walkUp(name);
    this.#above.set(name, above);
    this.#remembered += above.size;
    return above;
  }

  /** What is below a tangled name is tangled too, so the walk ends at the first that it meets. */
  #walkUp(name: number): Set<number> {
    let meetsTangle = false;
    const reached = reach(name, (lower) => {
      meetsTangle ||= this.#tangled.has(lower);
      return meetsTangle ? [] : this.#up.get(lower);
    });
    if (!meetsTangle && reached.size < MOST_REACHED) return reached;
    this.#tangled.add(name);
    return new Set([name, ...this.#up.get(name)]);
  }

  /** Whether more lies above a name than can be followed. */
  isTangled(name: number): boolean {
    if (this.#up.size(name) > 0) this.above(name);
    return this.#tangled.has(name);
  }

  /** A name, and the nearest of its kinds and parts. */
  below(name: number): ReadonlySet<number> {
    return reach(name, (upper) => this.#down.get(upper), MOST_BELOW);
  }

  /** Whether one name is the other, or a kind or a part of it. */
  isWithin(lower: number, upper: number): boolean {
    return lower === upper || (this.#up.size(lower) > 0 && this.#down.size(upper) > 0 && this.above(lower).has(upper));
  }

  /** Whether a chain gives a fact that ranks two names so. One that is too long to follow may. */
  chains(head: number, { by, upper, relation }: RankBy, tail: number): boolean {
    const mayHold = (reached: ReadonlySet<number>, name: number) => reached.has(name) || reached.size >= MOST_REACHED;
    if (by === "order") {
      const [first, last] = upper === "tail" ? [head, tail] : [tail, head];
      const next = (name: number) => this.#later.get(name).filter((_, at) => this.#laterBy.at(name, at) === relation);
      return mayHold(reach(first, next), last);
    }
    if (this.isTangled(upper === "tail" ? head : tail)) return true;
    if (upper === "tail") return this.above(head).has(tail);
    if (this.above(tail).has(head)) return true;
    // A thing has the parts of its kind, and a part counts as one of its own kind.
    const kindsAndParts = (name: number) => [...this.#kinds.get(name), ...this.#parts.get(name)];
    return by === "whole" && mayHold(reach(head, kindsAndParts), tail);
  }
}
