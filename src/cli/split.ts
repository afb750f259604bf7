import type { Command } from "commander";
import type { SplitOptions, SplitResult } from "../audit/split/split.js";
import { sum } from "../base/collections.js";
import { counted, formatCount, listed } from "../base/text.js";
import { ENCODING, number, PAIR_TASK, QUESTION_MODEL } from "./flags.js";
import { takeModelFlags } from "./model-flags.js";
import { formatTable, print, printJson, printWarnings, watch } from "./terminal.js";

function describe({ out, mode, seed, inputs, labels, splits }: SplitResult): string {
  const names = Object.keys(labels);
  const shares = (of: SplitResult["labels"]) =>
    names.map((name) => `${(100 * (Object.hasOwn(of, name) ? of[name] : 0)).toFixed(1)}%`);
  const kept = sum(splits.map((split) => split.rows));
  const dropped = sum(splits.map((split) => split.dropped));
  const table = formatTable(
    ["", "asked", "got", "dropped", ...names.map((name) => `label ${name}`)],
    [
      ...splits.map((split) => [
        split.file,
        ...[split.asked, split.rows, split.dropped].map(formatCount),
        ...shares(split.labels),
      ]),
      ["input", ...[kept + dropped, kept, dropped].map(formatCount), ...shares(labels)],
    ],
  );
  const outcome =
    mode === "deal"
      ? `Dealt ${counted(kept, "row")} into ${out}, with linked rows together (seed ${seed}).`
      : `Kept ${counted(kept, "row")} in ${out}. ${dropped === 0 ? "None leaked." : `Dropped ${formatCount(dropped)}, saved there as ${listed(splits.flatMap(({ droppedFile }) => droppedFile ?? []))}.`}`;
  const read = inputs.map(
    ({ file, split, rows }) => `Read ${file}${split ? ` as ${split}` : ""}: ${counted(rows, "row")}.`,
  );
  return [...read, "", table, "", outcome].join("\n");
}

export function addSplit(program: Command): void {
  program
    .command("split")
    .description("split pairs anew so that nothing leaks, or drop the rows that leak")
    .argument("<file...>", "files of pairs, or a benchmark's folder")
    .option("--out <dir>", "the folder to write")
    .option("--splits <shares>", "as in train=0.8,val=0.1,test=0.1 (default: the input's own shares, or those)")
    .option("--drop", "keep the given splits, and drop the leaking rows from the earlier one")
    .option("--accept", "go on even if sizes are far from those asked, or most of a split is dropped")
    .option("--seed <seed>", "any text or number (default: 1)")
    .option("--columns <roles>", "which columns to read, as in sentence1=a,sentence2=b,label=gold,group=topic")
    .option(...ENCODING)
    .option(...PAIR_TASK)
    .option(...QUESTION_MODEL)
    .option("--label-cutoff <grade>", "for graded labels: the lowest that counts as 1", number)
    .option("--similarity <share>", "from which statements are near-duplicates (default: 0.8)", number)
    .option("--force", "replace splits that are in the folder")
    .option("--json", "print one JSON document")
    .action(async (inputs: string[], { json, ...flags }: Omit<SplitOptions, "inputs"> & { json?: boolean }) => {
      const { splitDataset } = await import("../audit/split/split.js");
      const result = await splitDataset({ inputs, ...flags, models: takeModelFlags({}).models, ...watch() });
      printWarnings(result.warnings);
      if (json) printJson(result);
      else print(describe(result));
    });
}
