import { deviation, mean } from "d3-array";
import { groupBy, increment } from "../base/collections.js";
import { randomStream } from "../base/random.js";
import { tokenHashes } from "../base/words/word-hashes.js";
import { unitsOf } from "../measure/pairs/data.js";
import { NO_LABEL } from "./labels.js";
import { labelledSample, trainLogistic } from "./logistic.js";
import { PROBES, type Words, wordsIn } from "./probes.js";
import type { AuditedSplit } from "./subject.js";

/** A word is rare if no greater share of its split's groups has it, or only one group. */
const RARE_SHARE = 0.02;

function commonWords({ file }: AuditedSplit, rows: readonly number[]): Set<number> {
  const { units } = unitsOf(file);
  const groups = groupBy(rows, (row) => units[row]);
  const counts = new Map<number, number>();
  for (const own of groups.values()) {
    const text = own.map((row) => `${file.sentence1[row]} ${file.sentence2[row]}`).join(" ");
    for (const word of new Set(tokenHashes(text))) increment(counts, word);
  }
  const most = Math.max(1, RARE_SHARE * groups.size);
  return new Set([...counts].filter(([, count]) => count > most).map(([word]) => word));
}

function fiveCounts(a: Words, b: Words, common: ReadonlySet<number>): number[] {
  // How many more times the first statement has each rare word than the second.
  const surplus = new Map<number, number>();
  for (const word of a.inOrder) if (!common.has(word)) surplus.set(word, (surplus.get(word) ?? 0) + 1);
  for (const word of b.inOrder) if (!common.has(word)) surplus.set(word, (surplus.get(word) ?? 0) - 1);
  let [unshared, repeats] = [0, 0];
  for (const [word, more] of surplus) {
    if (a.all.has(word) && b.all.has(word)) repeats += Math.abs(more);
    else unshared++;
  }
  return [
    Math.log1p(unshared),
    Math.log1p(repeats),
    PROBES["negation-words"](a, b),
    PROBES["word-overlap"](a, b),
    PROBES.length(a, b),
  ];
}

/** A sample of a split's rows by surface, and a function that gives a row's counts. */
function sampleWithCounts(split: AuditedSplit, seed: string) {
  const { file, classes = new Uint8Array() } = split;
  const rows = labelledSample(classes, randomStream(seed, "five-counts"));
  const common = commonWords(split, rows);
  return {
    classes,
    bySurface: groupBy(rows, (row) => file.columns.get("surface")?.[row] ?? ""),
    countsOf: (row: number) => fiveCounts(wordsIn(file.sentence1[row]), wordsIn(file.sentence2[row]), common),
  };
}

function train(rows: readonly number[], classes: Uint8Array, countsOf: (row: number) => number[]) {
  const table = rows.map(countsOf);
  const scales = table[0].map((_, at) => {
    const column = table.map((counts) => counts[at]);
    return { centre: mean(column) ?? 0, spread: deviation(column) || 1 };
  });
  const features = Array.from({ length: scales.length + 1 }, (_, at) => at);
  const exampleOf = (counts: readonly number[]) => ({
    features,
    values: [1, ...scales.map(({ centre, spread }, at) => (counts[at] - centre) / spread)],
  });
  const labels = Uint8Array.from(rows, (row) => classes[row]);
  const logit = trainLogistic(features.length, [...table.keys()], labels, (at) => exampleOf(table[at]));
  return (counts: readonly number[]) => logit(exampleOf(counts));
}

/**
 * Scores a sample of `tried` by logistic regression on five counts; its other rows get NO_LABEL. Each surface has its
 * own weights, since those that suit natural pairs would understate what counting can do on matched ones.
 */
export function scoreByCounts(
  trained: AuditedSplit,
  tried: AuditedSplit,
  seed: string,
): { scores: Float64Array; classes: Uint8Array } {
  const [earlier, later] = [trained, tried].map((split) => sampleWithCounts(split, seed));
  const [scores, classes] = [new Float64Array(tried.size), new Uint8Array(tried.size).fill(NO_LABEL)];
  for (const [surface, rows] of later.bySurface) {
    const examples = earlier.bySurface.get(surface) ?? [...earlier.bySurface.values()].flat();
    if (examples.length === 0) continue;
    const score = train(examples, earlier.classes, earlier.countsOf);
    for (const row of rows) {
      scores[row] = score(later.countsOf(row));
      classes[row] = later.classes[row];
    }
  }
  return { scores, classes };
}
