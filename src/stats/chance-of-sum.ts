import { increment, sum } from "../base/collections.js";

/** The exact chance that some draws from whole numbers, each taken with a random sign, add up to at least a total. */
export function chanceOfSum(total: number, draws: number, values: readonly number[]): number {
  const steps = new Map<number, number>();
  for (const value of values) for (const step of [value, -value]) increment(steps, step, 0.5 / values.length);
  let chances = new Map([[0, 1]]);
  for (let draw = 0; draw < draws; draw++) {
    const next = new Map<number, number>();
    for (const [reached, chance] of chances)
      for (const [step, share] of steps) increment(next, reached + step, chance * share);
    chances = next;
  }
  return sum([...chances], ([reached, chance]) => (reached >= total ? chance : 0));
}
