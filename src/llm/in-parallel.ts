import { range } from "../base/collections.js";
import { errorMessage, InputError } from "../base/errors.js";
import { checkIn, type Watch } from "../base/progress.js";
import { counted } from "../base/text.js";
import { ModelStop } from "./failures.js";

/** Does tasks that call a model, a few at a time. One that fails is passed over. Returns what went wrong, if anything did. */
export async function inParallel(
  total: number,
  concurrency: number,
  stage: string,
  watch: Watch,
  task: (number: number) => Promise<void>,
): Promise<{ error?: string; ranToEnd: boolean }> {
  let [next, done, failures] = [0, 0, 0];
  let firstFailure: string | undefined;
  let stop: string | undefined;
  const work = async () => {
    while (next < total) {
      try {
        await task(next++);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // After a stop the others still run, since the cache may hold their answers.
        if (error instanceof ModelStop) stop ??= error.message;
        firstFailure ??= errorMessage(error);
        failures++;
      }
      await checkIn(watch, { stage, done: ++done, total });
    }
  };
  await Promise.all(range(concurrency).map(work));
  const error = stop ?? (firstFailure && `${counted(failures, "request")} failed. The first: ${firstFailure}`);
  return { error, ranToEnd: stop === undefined };
}
