import { sum } from "../base/collections.js";
import type { Sample } from "./sample.js";
import { isBelow, workingThreshold } from "./threshold.js";

/** What is caught must be shown to clear its limit, while false alarms need only not be shown to pass theirs. */
const ROOM_FOR_MISSES = 2;

/** The part of an allowance that is left: 1 without a mistake, and below 0 if it is overspent. */
const roomLeft = (mistakes: number, allowed: number) => (mistakes === 0 ? 1 : 1 - mistakes / (allowed + 1e-9));

/**
 * The threshold that leaves most room to the nearer of two limits, so that other pairs are likely to meet both too.
 * If none meets both, it is the one that catches most within the false alarms.
 */
export function roomyThreshold(validation: Sample, limits: { minCaught: number; falseAlarms: number }): number {
  const { scores, labels } = validation;
  const similar = sum(labels);
  const dissimilar = labels.length - similar;
  if (similar === 0 || dissimilar === 0) return workingThreshold(validation, limits.falseAlarms);
  let best: { threshold: number; nearer: number; both: number } | undefined;
  let [misses, alarms] = [0, similar];
  for (let at = 0; at + 1 < scores.length; at++) {
    if (labels[at] === 1) alarms--;
    else misses++;
    if (!isBelow(scores[at + 1], scores[at])) continue;
    const forMisses = roomLeft(misses, (1 - limits.minCaught) * dissimilar) / ROOM_FOR_MISSES;
    const forAlarms = roomLeft(alarms, limits.falseAlarms * similar);
    const [nearer, both] = [Math.min(forMisses, forAlarms), forMisses + forAlarms];
    const isBetter = best ? nearer > best.nearer || (nearer === best.nearer && both > best.both) : nearer >= 0;
    if (isBetter) best = { threshold: scores[at] / 2 + scores[at + 1] / 2, nearer, both };
  }
  return best?.threshold ?? workingThreshold(validation, limits.falseAlarms);
}
