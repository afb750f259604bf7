import { range, sum } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { checkIn, type Watch } from "../../base/progress.js";
import type { Scored } from "../method.js";
import type { Outputs } from "./library.js";
import type { Model } from "./model.js";
import type { Tokens } from "./tokenize.js";

/** Small batches stay in the processor's cache, and are faster there than large ones. */
const BATCH_TOKENS = 512;
/** How many inputs are tokenised and sorted by length at a time. */
export const WINDOW = 512;

/** One input's share of the first of the named outputs that the model has. It is a view of the whole batch. */
export type Output = (...names: string[]) => { values: Float32Array; width: number } | undefined;

/** Runs inputs through a model, and reads each one's result. */
export type Runner = <Result>(
  inputs: readonly Tokens[],
  read: (output: Output, tokens: Tokens) => Result,
) => Promise<Result[]>;

function* byLength(inputs: readonly Tokens[]): Generator<number[]> {
  const order = range(inputs.length).sort((first, second) => inputs[second].ids.length - inputs[first].ids.length);
  for (let start = 0; start < order.length; ) {
    const size = Math.ceil(BATCH_TOKENS / Math.max(1, inputs[order[start]].ids.length));
    yield order.slice(start, start + size);
    start += size;
  }
}

function rowOf(outputs: Outputs, row: number): Output {
  return (...names) => {
    const tensor = names.map((name) => outputs[name]).find(Boolean);
    if (!tensor) return undefined;
    const size = tensor.data.length / tensor.dims[0];
    return { values: tensor.data.subarray(row * size, (row + 1) * size), width: tensor.dims[tensor.dims.length - 1] };
  };
}

/** Batches by length, so that little is padding, and reports progress towards `total` inputs over all calls. */
export function runner(model: Model, watch: Watch, stage: string, total: number): Runner {
  let done = 0;
  return async (inputs, read) => {
    const results = new Array(inputs.length);
    for (const places of byLength(inputs)) {
      const outputs = await model.run(
        places.map((place) => inputs[place]),
        watch,
      );
      for (const [row, place] of places.entries()) results[place] = read(rowOf(outputs, row), inputs[place]);
      done += places.length;
      await checkIn(watch, { stage, done, total });
    }
    return results;
  };
}

/** The last layer's vector of each token, without the padding. */
export function tokenVectors({ name }: Model, output: Output, { ids }: Tokens): Float32Array[] {
  const states = output("last_hidden_state", "token_embeddings");
  if (!states) throw new InputError(`${name} gives no token vectors. Choose a model exported for feature extraction.`);
  return ids.map((_, at) => states.values.subarray(at * states.width, (at + 1) * states.width));
}

export function truncationReport(
  truncated: Uint8Array,
  limit: number,
  unseen: Float64Array,
): Required<Pick<Scored, "marks" | "warnings" | "unseen">> {
  const count = sum(truncated);
  // Scores that an earlier version kept do not say how much was cut.
  const isKnown = truncated.every((isCut, pair) => !isCut || unseen[pair] > 0);
  return {
    marks: { truncated },
    unseen,
    warnings: count > 0 ? [{ kind: "truncated", count, limit, unseen: isKnown ? sum(unseen) : undefined }] : [],
  };
}
