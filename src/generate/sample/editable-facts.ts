import { bisectRight, cumsum } from "d3-array";
import { range } from "../../base/collections.js";
import { pick, pickWeighted, type Random } from "../../base/random.js";
import { Buckets } from "../../base/structures/buckets.js";
import type { Fact } from "../../graph/fact.js";
import type { SplitGraph } from "../holdout/split-graph.js";

/** Up to this many columns, each draw weighs them all. */
const MOST_WEIGHED = 1000;

/** The facts of a split at which a perturbation can be made. A relation that is from no table is a column of its own. */
export interface EditableFacts {
  byColumn: Buckets;
  /** The columns that have any. */
  columns: number[];
  /** The running totals of their weights, if they are too many to weigh at each draw. */
  totals?: Float64Array;
}

export function findEditableFacts(
  { domain, byColumn: usable }: SplitGraph,
  canEdit: (fact: Fact) => boolean,
): EditableFacts {
  const editable = usable.values.filter((fact) => canEdit(domain.fact(fact)));
  const { length: columnCount } = domain.vocabulary.relations;
  const byColumn =
    editable.length === usable.values.length
      ? usable
      : new Buckets(columnCount, (add) => {
          for (const fact of editable) add(domain.columns.columnOf(domain.relationAt(fact)), fact);
        });
  const columns = range(columnCount).filter((column) => byColumn.size(column) > 0);
  if (columns.length <= MOST_WEIGHED) return { byColumn, columns };
  return { byColumn, columns, totals: cumsum(columns, (column: number) => weightOf(byColumn, column)) };
}

/** A column's chance grows with the square root of its facts, so that the commonest does not crowd out the rest. */
function weightOf(byColumn: Buckets, column: number): number {
  return Math.sqrt(byColumn.size(column));
}

/** Every other `turn` goes to the columns one after another, so that even a rare one gets enough groups to report on. */
export function pickEditableFact({ byColumn, columns, totals }: EditableFacts, turn: number, random: Random): number {
  const byWeight = () =>
    totals
      ? columns[bisectRight(totals, random() * totals[totals.length - 1])]
      : pickWeighted(random, columns, (candidate) => weightOf(byColumn, candidate));
  const column = turn % 2 === 0 ? columns[(turn / 2) % columns.length] : byWeight();
  return pick(random, byColumn.get(column));
}
