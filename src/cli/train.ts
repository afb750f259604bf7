import type { Command } from "commander";
import { InputError } from "../base/errors.js";
import { counted } from "../base/text.js";
import type { TrainOptions } from "../methods/train/train.js";
import { ENCODING, number, repeated } from "./flags.js";
import { type ModelFlags, takeModelFlags, withServerFlags } from "./model-flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

type Flags = Omit<TrainOptions, "aux" | "models"> & ModelFlags & { aux?: string[]; json?: boolean };

function namedFiles(items: readonly string[]): Record<string, string> {
  const files = new Map<string, string>();
  for (const item of items) {
    const [, name, file] = /^([^=]+)=(.+)$/.exec(item) ?? [];
    if (!name) throw new InputError(`--aux ${item}: write NAME=FILE, as in --aux nli=multinli.jsonl.`);
    if (files.has(name)) throw new InputError(`--aux names "${name}" twice. Give each task a name of its own.`);
    files.set(name, file);
  }
  return Object.fromEntries(files);
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .description("train a small ranker on distance features, for --method mlp:FILE")
    .requiredOption("--train <file>", "ranking rows, SemEval's XML or labelled pairs")
    .requiredOption("--val <file>", "the split on which the epoch is chosen")
    .requiredOption("--out <file>", "the model to write, such as model.json")
    .option("--vectors <file>", "word vectors, as GloVe or word2vec text")
    .option("--embedding <model>", "sentence vectors from a local model, or from api:MODEL")
    .option("--cross-encoder <model>", "add a local cross-encoder's score as a feature")
    .option("--aux <name=file>", "an auxiliary task: SemEval, FNC-1, MultiNLI or a benchmark; may repeat", repeated)
    .option("--weighting <kind>", "tfidf, or binary with Jaccard (default: tfidf)")
    .option("--drop-stop-words", "leave English stop words out of the features")
    .option("--search-rank", "add the data's own order as a feature")
    .option("--subtask <letter>", "of SemEval's XML as --train and --val: A, B or C (default: B)")
    .option("--aux-subtask <letter>", "of SemEval's XML as --aux (default: A)")
    .option("--columns <roles>", "which columns to read, as in query=q,candidate=text,relevance=gold")
    .option(...ENCODING)
    .option("--epochs <n>", "passes over the training data (default: 100)", number)
    .option("--rate <rate>", "the learning rate (default: 0.01)", number)
    .option("--seed <seed>", "for the weights, batches, dropout and samples (default: 1)");
  withServerFlags(command)
    .option("--force", "replace the model if it exists")
    .option("--json", "print one JSON document")
    .action(async ({ aux = [], json, ...flags }: Flags) => {
      const { trainRanker } = await import("../methods/train/train.js");
      const result = await trainRanker({ ...takeModelFlags(flags), aux: namedFiles(aux), ...watch() });
      printWarnings(result.warnings);
      if (json) return printJson(result);
      const { rows, features, auxiliary, epoch, epochs, validationMap, out } = result;
      print(`Trained on ${counted(rows, "row")} with ${features.length} features.`);
      for (const task of auxiliary) print(`Auxiliary task ${task.name}: ${counted(task.rows, "row")}.`);
      print(`Kept epoch ${epoch} of ${epochs}: validation MAP ${validationMap.toFixed(2)} (standard convention).`);
      print(`Wrote ${out}. Use it with --method mlp:${out}`);
    });
}
