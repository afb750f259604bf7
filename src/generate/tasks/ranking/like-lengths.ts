import { maxBy, range } from "../../../base/collections.js";
import type { Random } from "../../../base/random.js";
import { fillPool } from "../../../wording/surface/surface.js";

/** A pool starts with this many wordings, and grows by as many. */
const POOL_STEP = 6;
const LARGEST_POOL = 48;
/** New targets cost less than a new family, since the pools are kept. */
const TARGET_DRAWS = 8;
/** Target lengths are drawn this far around a common one, and a wording may miss its target by the tolerance. */
const SPREAD = 0.05;
const TOLERANCE = 0.02;

/** The wording nearest to a length that is not yet taken. The pool grows until one is near enough. */
function wordingNear(length: number, pool: string[], taken: readonly string[], draw: () => string): string | undefined {
  const miss = (text: string) => (taken.includes(text) ? Number.POSITIVE_INFINITY : Math.abs(text.length / length - 1));
  for (;;) {
    const nearest = maxBy(pool, (text) => -miss(text));
    if (miss(nearest) <= TOLERANCE) return nearest;
    const size = pool.length;
    if (size >= LARGEST_POOL || fillPool(pool, size + POOL_STEP, draw).length === size) return undefined;
  }
}

/**
 * Distinct wordings of several graphs, `counts` of each, whose lengths are all drawn from one distribution. So neither a
 * text's length nor how near that is to another's says which graph it tells. Undefined if the forms do not allow it.
 */
export function wordingsOfLikeLength(
  draws: readonly (() => string)[],
  counts: readonly number[],
  random: Random,
): string[][] | undefined {
  const pools = draws.map((draw) => fillPool([], POOL_STEP, draw));
  for (let tries = 0; tries < TARGET_DRAWS; tries++) {
    const chosen = meetNewTargets(pools, draws, counts, random);
    if (chosen) return chosen;
  }
  return undefined;
}

function meetNewTargets(
  pools: readonly string[][],
  draws: readonly (() => string)[],
  counts: readonly number[],
  random: Random,
): string[][] | undefined {
  const usual = pools.map((pool) => pool.map(({ length }) => length).sort((a, b) => a - b)[pool.length >> 1]);
  const common = Math.sqrt(Math.min(...usual) * Math.max(...usual));
  const targets = counts.flatMap((count, graph) =>
    range(count).map(() => ({ graph, length: common * (1 + SPREAD * (2 * random() - 1)) })),
  );
  // The hardest come first, so that targets that fail do so early.
  const difficulty = ({ graph, length }: (typeof targets)[number]) => Math.abs(length - usual[graph]);
  const chosen = draws.map((): string[] => []);
  for (const { graph, length } of targets.sort((a, b) => difficulty(b) - difficulty(a))) {
    const text = wordingNear(length, pools[graph], chosen[graph], draws[graph]);
    if (text === undefined) return undefined;
    chosen[graph].push(text);
  }
  return chosen;
}
