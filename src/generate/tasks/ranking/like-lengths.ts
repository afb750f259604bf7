import { maxBy } from "../../../base/collections.js";
import type { Random } from "../../../base/random.js";
import { fillPool } from "../../../wording/surface/surface.js";

const FIRST_POOL = 12;
const LARGEST_POOL = 48;
/** Target lengths are drawn this far around a common one, and a wording may miss its target by the tolerance. */
const SPREAD = 0.05;
const TOLERANCE = 0.02;

/**
 * Distinct wordings of several graphs, `counts` of each, whose lengths are all drawn from one distribution. So neither a
 * text's length nor how near that is to another's says which graph it tells. Undefined if the forms do not allow it.
 */
export function wordingsOfLikeLength(
  draws: readonly (() => string)[],
  counts: readonly number[],
  random: Random,
): string[][] | undefined {
  const pools = draws.map((draw) => fillPool([], FIRST_POOL, draw));
  const medians = pools.map((pool) => pool.map(({ length }) => length).sort((a, b) => a - b)[pool.length >> 1]);
  const common = Math.sqrt(Math.min(...medians) * Math.max(...medians));
  const chosen: string[][] = [];
  for (const [graph, pool] of pools.entries()) {
    const taken: string[] = [];
    while (taken.length < counts[graph]) {
      const target = common * (1 + SPREAD * (2 * random() - 1));
      const miss = (text: string) =>
        taken.includes(text) ? Number.POSITIVE_INFINITY : Math.abs(text.length / target - 1);
      const nearest = () => maxBy(pool, (text) => -miss(text));
      for (let size = pool.length; miss(nearest()) > TOLERANCE && size < LARGEST_POOL; ) {
        size += FIRST_POOL;
        fillPool(pool, size, draws[graph]);
      }
      if (miss(nearest()) > TOLERANCE) return undefined;
      taken.push(nearest());
    }
    chosen.push(taken);
  }
  return chosen;
}
