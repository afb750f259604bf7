import type { Random } from "../base/random.js";
import { rememberingRecent } from "../base/structures/recent.js";
import { FEATURES, featuresOf } from "../stats/text-features.js";
import { labelledSample, trainLogistic } from "./logistic.js";

/** Logistic regression on one statement of each pair. Returns a function that scores a statement. */
export function trainOneSided(texts: readonly string[], classes: Uint8Array, random: Random): (text: string) => number {
  const exampleOf = (text: string) => ({ features: featuresOf(text) });
  const logit = trainLogistic(FEATURES, labelledSample(classes, random), classes, (row) => exampleOf(texts[row]));
  return rememberingRecent((text) => logit(exampleOf(text)));
}
