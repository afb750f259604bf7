import type { Draw, Footprint } from "../draw.js";
import type { Lines } from "../lines.js";
import type { Stratum } from "../stratum.js";

export interface DrawTask {
  /** Its position among the strata. */
  stratum: number;
  first: number;
  count: number;
}

export type DrawResult = (string | { footprint: Footprint; finished: Lines | string })[];

/** Finishes every draw, since only the schedule knows which of them repeat earlier ones. */
export function drawAll(
  { stratum, first, count }: DrawTask,
  strata: readonly Stratum[],
  draw: (stratum: Stratum, number: number) => Draw<Lines>,
): DrawResult {
  const result: DrawResult = [];
  for (let number = first; number < first + count; number++) {
    const drawn = draw(strata[stratum], number);
    result.push(typeof drawn === "string" ? drawn : { footprint: drawn.footprint, finished: drawn.finish() });
  }
  return result;
}
