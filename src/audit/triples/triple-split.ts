import { Buckets } from "../../base/structures/buckets.js";
import type { Split } from "../../dataset/rows.js";
import { lowerBound } from "../../graph/entity-pairs.js";
import type { TripleFile } from "./triple-file.js";

/** A split's rows, indexed by their ends. */
export class TripleSplit {
  /** For each row, the first row that equals it in every cell. */
  readonly firstCopy: Uint32Array;
  /** For each head, the first row of each of its distinct triples, sorted by tail. */
  readonly distinct: Buckets;

  constructor(
    readonly split: Split,
    readonly file: TripleFile,
    entities: number,
  ) {
    const { heads, relations, tails, rests } = file;
    const byHead = new Buckets(entities, (add) => {
      for (const [row, head] of heads.entries()) add(head, row);
    });
    const byTriple = (a: number, b: number) =>
      heads[a] - heads[b] || tails[a] - tails[b] || relations[a] - relations[b];
    for (let head = 0; head < entities; head++)
      byHead.get(head).sort((a, b) => byTriple(a, b) || rests[a] - rests[b] || a - b);
    this.firstCopy = new Uint32Array(heads.length);
    const firsts: number[] = [];
    for (const [at, row] of byHead.values.entries()) {
      const previous = byHead.values[at - 1];
      const isSame = at > 0 && byTriple(previous, row) === 0;
      this.firstCopy[row] = isSame && rests[previous] === rests[row] ? this.firstCopy[previous] : row;
      firsts.push(isSame ? Math.min(row, firsts.pop() ?? row) : row);
    }
    this.distinct = new Buckets(entities, (add) => {
      for (const row of firsts) add(heads[row], row);
    });
  }

  /** The rows from `head` to `tail`, one for each relation. */
  between(head: number, tail: number): Uint32Array {
    const { starts, values } = this.distinct;
    const placeOf = (sought: number) =>
      lowerBound(starts[head], starts[head + 1], (at) => this.file.tails[values[at]] < sought);
    return values.subarray(placeOf(tail), placeOf(tail + 1));
  }
}
