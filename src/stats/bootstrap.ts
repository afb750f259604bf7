import { quantile } from "d3-array";
import { z } from "zod";
import { checkIn, type Watch } from "../base/progress.js";
import { below, type Random } from "../base/random.js";

const UNITS_PER_CHECK_IN = 5e5;

export type Interval = [low: number, high: number];
export const intervalSchema = z.tuple([z.number(), z.number()]).nullable();

export interface Resampling extends Watch {
  seed: string;
  resamples: number;
}

/** A split's independent units, such as groups or queries, and the stream that draws them. */
interface Units {
  count: number;
  random: Random;
}

/** How often each unit occurs in one draw with replacement. */
export function resample({ count, random }: Units): Uint16Array {
  const weights = new Uint16Array(count);
  for (let draw = 0; draw < count; draw++) weights[below(random, count)]++;
  return weights;
}

/** Draws the units of both splits again and again. No score enters a draw, so every method gets the same ones. */
export async function bootstrap(
  { val, test }: { val: Units; test: Units },
  resampling: Resampling,
  onDraw: (valWeights: Uint16Array, testWeights: Uint16Array) => void,
): Promise<void> {
  const total = resampling.resamples;
  const drawsPerCheckIn = Math.ceil(UNITS_PER_CHECK_IN / (val.count + test.count));
  for (let done = 1; done <= total; done++) {
    onDraw(resample(val), resample(test));
    if (done % drawsPerCheckIn === 0) await checkIn(resampling, { stage: "Resampling", done, total });
  }
}

/** The middle 95% of the replicates that are numbers, or null if most are not. */
export function percentileInterval(replicates: ArrayLike<number>): Interval | null {
  const numbers = Array.from(replicates).filter((value) => !Number.isNaN(value));
  const [low, high] = [quantile(numbers, 0.025), quantile(numbers, 0.975)];
  return low === undefined || high === undefined || 2 * numbers.length < replicates.length ? null : [low, high];
}
