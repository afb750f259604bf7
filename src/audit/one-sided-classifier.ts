import { mix } from "../base/hash.js";
import { type Random, shuffled } from "../base/random.js";
import { rememberingRecent } from "../base/recent.js";
import { tokenHashes } from "../base/word-hashes.js";
import { NO_LABEL } from "./labels.js";

const FEATURE_MASK = 2 ** 20 - 1;
const MOST_EXAMPLES = 50_000;
const FEWEST_STEPS = 5000;
const MOST_EPOCHS = 5;
const RATE = 0.5;

let room = new Int32Array(0);

/** A statement's words, word pairs and rough length, each as twice its number. The next call overwrites them. */
function featuresOf(text: string): Int32Array {
  const words = tokenHashes(text);
  if (room.length < 2 * words.length + 2) room = new Int32Array(4 * words.length + 2);
  const features = room;
  let count = 0;
  features[count++] = 0;
  features[count++] = 2 * (mix(1, Math.round(3 * Math.log2(text.length + 1))) & FEATURE_MASK);
  for (let at = 0; at < words.length; at++) {
    features[count++] = 2 * (words[at] & FEATURE_MASK);
    if (at > 0) features[count++] = 2 * (mix(mix(0, words[at - 1]), words[at]) & FEATURE_MASK);
  }
  return features.subarray(0, count);
}

/** Each feature's weight and then its sum of squared gradients, side by side so that a step touches memory once. */
type Model = Float32Array;

function logit(model: Model, features: Int32Array): number {
  let total = 0;
  for (let at = 0; at < features.length; at++) total += model[features[at]];
  return total / Math.sqrt(features.length);
}

function learn(model: Model, features: Int32Array, label: number): void {
  const gradient = 1 / (1 + Math.exp(-logit(model, features))) - label;
  for (let at = 0; at < features.length; at++) {
    const feature = features[at];
    model[feature + 1] += gradient * gradient;
    model[feature] -= (RATE * gradient) / Math.sqrt(model[feature + 1] + 1);
  }
}

/** Logistic regression on one statement of each pair, by AdaGrad. Returns a function that scores a statement. */
export function trainOneSided(texts: readonly string[], classes: Uint8Array, random: Random): (text: string) => number {
  const model = new Float32Array(2 * (FEATURE_MASK + 1));
  const rows = shuffled(random, classes.keys())
    .filter((row) => classes[row] !== NO_LABEL)
    .slice(0, MOST_EXAMPLES);
  for (let epoch = Math.min(MOST_EPOCHS, Math.ceil(FEWEST_STEPS / rows.length)); epoch > 0; epoch--)
    for (const row of rows) learn(model, featuresOf(texts[row]), classes[row]);
  return rememberingRecent((text) => logit(model, featuresOf(text)));
}
