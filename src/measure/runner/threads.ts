import { startPool, threadCount } from "../../base/thread-pool.js";
import { scoreInChunks, scoresInChunks } from "../../methods/chunks.js";
import type { Method, Scored } from "../../methods/method.js";
import type { Resampling } from "../../stats/bootstrap.js";
import type { Benchmark, FiguresOf, Measurement } from "../measurement.js";
import type { RunRecord } from "../results.js";
import type { MeasureRequest, ScoreRequest, ThreadData } from "./thread-worker.js";

const PAIRS_PER_CHUNK = 4000;
/** Pairs times methods. */
const SCORES_PER_THREAD = 150_000;
/** A pair's part in this many bootstrap draws costs about as much as its lexical score. */
const DRAWS_PER_SCORE = 1000;

/** A pool that scores the methods that it can and measures any method's scores, if there is work enough for one. */
export async function startThreads<Run extends RunRecord>(
  { kind }: Measurement<Run>,
  { texts, labels }: Benchmark<Run>,
  methods: readonly Method[],
  { seed, resamples, signal, onProgress, workers }: Resampling & { workers?: number },
) {
  const scoresPerPair = methods.filter(scoresInChunks).length + (methods.length * resamples) / DRAWS_PER_SCORE;
  const threads = threadCount(workers, texts.sentence1.length * scoresPerPair, SCORES_PER_THREAD);
  if (threads === 1) return undefined;
  const workerData: ThreadData = { kind, labels };
  const pool = await startPool<ScoreRequest | MeasureRequest, unknown>("measure/runner/thread-worker.js", {
    threads,
    tasksAtThread: 1,
    workerData,
  });
  const close = () => {
    signal?.removeEventListener("abort", close);
    return pool.destroy();
  };
  signal?.addEventListener("abort", close);
  const run = async <Result>(name: "score" | "measure", request: ScoreRequest | MeasureRequest) => {
    try {
      signal?.throwIfAborted();
      return (await pool.run(request, { name })) as Result;
    } finally {
      signal?.throwIfAborted();
    }
  };
  const onThreads = ({ name, settings }: Method): Method => {
    const onDone = (done: number, total: number) => onProgress?.({ stage: `Scoring with ${name}`, done, total });
    const chunking = { size: PAIRS_PER_CHUNK, atOnce: 2 * threads, onDone };
    return {
      name,
      settings,
      score: (pairs) => scoreInChunks(pairs, chunking, (chunk) => run("score", { name, ...chunk })),
    };
  };
  let measured = 0;
  return {
    place: (method: Method) => (scoresInChunks(method) ? onThreads(method) : method),
    async measure(scored: Scored): Promise<FiguresOf<Run>> {
      const figures = await run<FiguresOf<Run>>("measure", { scored, seed, resamples });
      onProgress?.({ stage: "Resampling", done: ++measured * resamples, total: methods.length * resamples });
      return figures;
    },
    close,
  };
}
