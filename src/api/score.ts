import { InputError } from "../base/errors.js";
import { columnsSchema } from "../base/formats/columns.js";
import { oneOf, seedSchema, strictObject, validate } from "../base/validate.js";
import { rowsSchema } from "../dataset/given-rows.js";
import { chunksOf, readPairFile } from "../dataset/pair-file.js";
import { PAIR_TASKS, pairTaskOf } from "../dataset/pair-task.js";
import { modelOptionsSchema } from "../llm/model-options.js";
import { chosenMethod, type MethodChoice, methodChoiceSchema } from "../methods/choice.js";
import { statementsOf } from "../methods/method.js";
import { runMethod } from "../methods/run.js";
import type { ScoreOptions } from "./options/measuring.js";

const scoreSchema = strictObject("option", {
  method: methodChoiceSchema.refine(
    (choice) => typeof choice === "string" || !choice.scores,
    "a score file fits only the benchmark that it was made for. Give it to evaluate.",
  ),
  pairs: rowsSchema("pairs"),
  task: oneOf("task", PAIR_TASKS).optional(),
  columns: columnsSchema.optional(),
  seed: seedSchema.default("1"),
  models: modelOptionsSchema.optional(),
});

export async function score(
  method: MethodChoice,
  pairs: readonly object[],
  { onProgress, signal, ...given }: ScoreOptions = {},
): Promise<(number | null)[]> {
  if (Array.isArray(pairs) && pairs.length === 0) return [];
  const options = validate(scoreSchema, { ...given, method, pairs });
  const file = await readPairFile(options.pairs, { columns: options.columns, onProgress, signal });
  const task = pairTaskOf(options.task, undefined, file);
  const chosen = await chosenMethod(options.method, { ...options.models, task });
  const { sentence1, sentence2, questions: question, contexts: context } = file;
  const { scores, error, ranToEnd } = await runMethod(
    chosen,
    { sentence1, sentence2, question, context, chunks: file.chunks && chunksOf(file) },
    { seed: options.seed, corpus: () => statementsOf([file]), onProgress, signal },
  );
  if (error && (!ranToEnd || scores.every(Number.isNaN))) throw new InputError(`${chosen.name}: ${error}`);
  // The reader passes over a row that is no pair, such as a repeated header. The others must keep their places.
  const byRow: (number | null)[] = pairs.map(() => null);
  for (const [at, row] of file.lines.entries()) if (!Number.isNaN(scores[at])) byRow[row - 1] = scores[at];
  return byRow;
}
