import { VERSION } from "../../base/package.js";
import { scoresInChunks } from "../../methods/chunks.js";
import type { Method, Scored } from "../../methods/method.js";
import { runMethod } from "../../methods/run.js";
import { wordWarning } from "../../methods/warnings.js";
import type { Resampling } from "../../stats/bootstrap.js";
import type { Benchmark, FiguresOf, Measurement, MethodOf, Outcome } from "../measurement.js";
import type { RunOptions } from "../options.js";
import type { RunRecord } from "../results.js";
import { startThreads } from "./threads.js";

export type ScoringOptions = Resampling & Pick<RunOptions, "methods" | "models" | "queue" | "workers">;

function resultOf<Run extends RunRecord>(
  { name, settings }: Method,
  { error, ranToEnd, warnings = [], usage, settingsUsed = [] }: Scored,
  figures: FiguresOf<Run>,
  benchmark: Benchmark<Run>,
): MethodOf<Run> {
  const data = `data:${benchmark.description.data.sha256.slice(0, 12)}`;
  return {
    name,
    signature: [name, settingsUsed.toSorted().join(" or ") || settings, benchmark.settings, data, `semkg:${VERSION}`]
      .filter(Boolean)
      .join("|"),
    ...figures,
    complete: figures.complete && (!error || ranToEnd === true),
    error,
    warnings: [...warnings.map(wordWarning), ...figures.warnings],
    usage,
  };
}

/** Scores and measures one method after another: here, on threads, or on a queue's workers. */
export async function* scoreMethods<Run extends RunRecord>(
  measurement: Measurement<Run>,
  benchmark: Benchmark<Run>,
  methods: readonly Method[],
  options: ScoringOptions,
): AsyncGenerator<Outcome<Run>> {
  const { seed, signal, onProgress, queue } = options;
  const context = { seed, signal, onProgress, corpus: benchmark.corpus };
  const queued =
    queue &&
    (await (await import("../../methods/queued.js")).throughQueue({ ...options, queue, task: benchmark.pairTask }));
  const threads = queue ? undefined : await startThreads(measurement, benchmark, methods, options);
  const place = (method: Method) =>
    queued && !benchmark.baselines.includes(method) ? queued(method) : (threads?.place(method) ?? method);
  const measure = async (method: Method, scored: Scored): Promise<Outcome<Run>> => {
    const figures = await (threads?.measure(scored) ?? measurement.measure(scored, benchmark.labels, options));
    return { method, scored, result: resultOf(method, scored, figures, benchmark) };
  };
  try {
    let measuring: Promise<Outcome<Run>> | undefined;
    for (const [at, method] of methods.entries()) {
      const scored = await runMethod(place(method), benchmark.texts, context);
      if (measuring) yield await measuring;
      measuring = measure(method, scored);
      // A thread may measure one cheap method while the next is scored. If it fails, that is thrown above.
      if (threads && scoresInChunks(method) && scoresInChunks(methods[at + 1])) measuring.catch(() => {});
      else {
        yield await measuring;
        measuring = undefined;
      }
    }
  } finally {
    await threads?.close();
  }
}
