import { InputError } from "../../base/errors.js";
import type { OutputFile } from "../../base/files/output-folder.js";
import { counted } from "../../base/text.js";
import type { Split } from "../rows.js";
import type { Exporter, ExportSource } from "./exporter.js";
import { hubDataset } from "./hub-dataset.js";
import { readPairs, type SavedPair, taskOf } from "./pairs.js";

const ABOUT = {
  pairs: "`positive` gives exactly the facts of `anchor`, and `negative` does not.",
  answers: "`anchor` is a question and its reference answer. `positive` is a right answer, and `negative` a wrong one.",
  claims: "`anchor` is a passage, which supports `positive` but not `negative`.",
};

/** In a group, each first statement has as many similar as dissimilar partners: four pairs make two triplets. */
async function writeTriplets(source: ExportSource, split: Split, file: OutputFile): Promise<number> {
  const waiting = new Map<string, SavedPair[]>();
  let [pairs, rows] = [0, 0];
  for await (const pair of readPairs(source, split)) {
    pairs++;
    const key = `${pair.group}\n${pair.sentence1}`;
    const [other, ...rest] = waiting.get(key) ?? [];
    if (!other || other.label === pair.label) {
      waiting.set(key, [...(waiting.get(key) ?? []), pair]);
      continue;
    }
    if (rest.length > 0) waiting.set(key, rest);
    else waiting.delete(key);
    const [similar, dissimilar] = pair.label === 1 ? [pair, other] : [other, pair];
    const anchor = pair.question ? `${pair.question} ${pair.sentence1}` : pair.sentence1;
    const triplet = { anchor, positive: similar.sentence2, negative: dissimilar.sentence2 };
    file.write(`${JSON.stringify(triplet)}\n`);
    rows++;
  }
  const lack = "no pair of the other label with the same group and first statement";
  if (rows === 0)
    throw new InputError(`${source.folder}: every pair of ${split} has ${lack}. Export a benchmark of whole groups.`);
  if (pairs > 2 * rows) source.warn(`Left out ${counted(pairs - 2 * rows, "pair")} of ${split} with ${lack}.`);
  return rows;
}

/** No other columns, since sentence-transformers' trainer would take each for a further text. */
export const triplets: Exporter = {
  name: "triplets",
  description: "sentence-transformers triplets: anchor, positive, negative",
  task: "pairs",
  files: (source) =>
    hubDataset(source, {
      extension: "jsonl",
      columns: { anchor: "text", positive: "text", negative: "text" },
      about: `Each row joins two pairs. ${ABOUT[taskOf(source)]}`,
      write: (split, file) => writeTriplets(source, split, file),
    }),
};
