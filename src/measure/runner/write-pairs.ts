import { InputError } from "../../base/errors.js";
import { writeNewFile } from "../../base/files/output-folder.js";
import { textsAt } from "../../methods/method.js";
import { disguise } from "../../methods/own/answer.js";
import type { Measurement } from "../measurement.js";
import { openBenchmark } from "./run.js";

/** Writes the pairs of validation and test with the ids that a score file must have. Returns how many. */
export async function writePairs(measurement: Measurement, path: string, config: object): Promise<number> {
  const { options, benchmark } = await openBenchmark(measurement, config);
  const { sentence1, sentence2 } = benchmark.texts;
  if (!sentence1.some(Boolean) && !sentence2.some(Boolean))
    throw new InputError("--write-pairs: these files hold no text to score. Give files with the texts of the pairs.");
  const { order } = disguise(benchmark.texts, options.seed);
  const lines = function* () {
    for (const row of order) yield `${JSON.stringify({ ...benchmark.keyOf(row), ...textsAt(benchmark.texts, row) })}\n`;
  };
  await writeNewFile(path, lines());
  return order.length;
}
