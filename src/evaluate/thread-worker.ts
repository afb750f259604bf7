import { workerData } from "piscina";
import type { Scored } from "../methods/method.js";
import { type Measured, measureScores, type Resampling, type Split } from "./measure.js";

/** What every thread is given once. A column holds each of its values once, and a number for each pair. */
export interface Labels {
  val: Split;
  test: Split;
  columns: [by: string, { values: string[]; numbers: Uint32Array }][];
}

export interface MeasureTask extends Pick<Resampling, "seed" | "resamples"> {
  scored: Pick<Scored, "scores" | "marks">;
}

const { val, test, columns }: Labels = workerData;

export { scoreChunk as score } from "../methods/chunks.js";

export function measure({ scored, ...resampling }: MeasureTask): Promise<Measured> {
  const breakdowns = new Map(columns.map(([by, { values, numbers }]) => [by, Array.from(numbers, (at) => values[at])]));
  return measureScores(scored, { val, test, breakdowns }, resampling);
}
