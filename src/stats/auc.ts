import type { Interval } from "./bootstrap.js";
import type { Sample } from "./sample.js";
import { Tally } from "./tally.js";

export function auc(sample: Sample): number {
  return new Tally(sample).auc();
}

/** Whether an AUC lies so surely below chance that the scores are likely to run the wrong way. */
export function isInverted(interval: Interval | null): boolean {
  return interval !== null && interval[1] < 0.4;
}
