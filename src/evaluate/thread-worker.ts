import { workerData } from "piscina";
import type { Scored } from "../methods/method.js";
import { type Labels, type Measured, measureScores, type Resampling } from "./measure.js";

export interface MeasureTask extends Pick<Resampling, "seed" | "resamples"> {
  scored: Pick<Scored, "scores" | "marks">;
}

const labels: Labels = workerData;

export { scoreChunk as score } from "../methods/chunks.js";

export function measure({ scored, ...resampling }: MeasureTask): Promise<Measured> {
  return measureScores(scored, labels, resampling);
}
