import { greatest, medianIndex } from "d3-array";
import { tally } from "../../base/collections.js";
import { compareText } from "../../base/text.js";
import { type PairFile, sourcesOf } from "../../dataset/pair-file.js";
import type { PairTask } from "../../dataset/pair-task.js";
import { wordCount } from "../source-length.js";
import type { Coverage } from "./results.js";

/** The texts are picked by their characters, so that only two have their words counted. */
function wordsIn(texts: readonly string[]): Coverage["sourceWords"] {
  const usual = texts[medianIndex(texts, ({ length }) => length)] ?? "";
  const counts = [usual, greatest(texts, ({ length }) => length) ?? ""].map(wordCount);
  return { usual: counts[0], most: Math.max(...counts) };
}

/** What some rows put to the test. */
export function coverageOf(file: PairFile & { truth: Uint8Array }, task: PairTask): Coverage {
  const errors = file.columns.get("perturbation")?.filter((kind, row) => kind !== "" && file.truth[row] === 0);
  return {
    task,
    sourceWords: wordsIn(sourcesOf(file)),
    responseWords: wordsIn(file.sentence2),
    errors: [...tally(errors ?? [])].sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b)).map(([kind]) => kind),
  };
}
