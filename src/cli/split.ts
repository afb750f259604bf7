import type { Command } from "commander";
import type { SplitOptions } from "../audit/split/split.js";
import { describeSplit } from "../report/terminal/split.js";
import { ENCODING, number, PAIR_TASK, QUESTION_MODEL } from "./flags.js";
import { takeModelFlags } from "./model-flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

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
      else print(describeSplit(result));
    });
}
