import type { Random } from "../../base/random.js";
import { fold } from "../../base/text.js";
import type { Rejection } from "../../dataset/rejection.js";
import { Matcher, type Statements } from "./matching.js";

export const SURFACES = ["natural", "matched"] as const;
export type Surface = (typeof SURFACES)[number];

/** Wordings of each graph to choose among. More are drawn while no choice is close enough. */
const POOL_SIZES = [6, 8, 11, 15];
const DRAWS_PER_WORDING = 4;

type DrawWording = () => string;

/** Adds distinct wordings to a pool, as far as the forms allow. Folding keeps lengths, so it is rarely needed. */
export function fillPool(pool: string[], size: number, draw: DrawWording): string[] {
  for (let tries = DRAWS_PER_WORDING * size; pool.length < size && tries > 0; tries--) {
    const text = draw();
    if (!pool.some((other) => other.length === text.length && fold(other) === fold(text))) pool.push(text);
  }
  return pool;
}

/** A group's four statements, or why there are none. */
export function chooseStatements(
  surface: Surface,
  original: DrawWording,
  perturbed: DrawWording,
  random: Random,
): Statements | Rejection {
  const pools: [string[], string[]] = [[], []];
  const matcher = new Matcher();
  for (const size of surface === "natural" ? [2] : POOL_SIZES) {
    fillPool(pools[0], size, original);
    fillPool(pools[1], size, perturbed);
    if (pools.some((pool) => pool.length < 2)) return { rejected: "tooFewWordings" };
    const [[a1, a2], [b1, b2]] = pools;
    const four: Statements | undefined = surface === "natural" ? [a1, a2, b1, b2] : matcher.match(...pools);
    if (four) return random() < 0.5 ? four : [four[1], four[0], four[3], four[2]];
  }
  return { rejected: "noMatchingWordings" };
}
