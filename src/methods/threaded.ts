import pLimit from "p-limit";
import { range } from "../base/collections.js";
import { rememberingRecent } from "../base/recent.js";
import { startPool, threadCount } from "../runtime/thread-pool.js";
import { LEXICAL_METHODS } from "./index.js";
import type { Method } from "./method.js";
import type { ScoreTask } from "./threaded-worker.js";

/** Large tasks keep the threads busy while the main one is, and small ones share a small job evenly. */
const PAIRS_PER_TASK = { least: 2000, most: 10_000 };
const TASKS_PER_THREAD = 16;
const TASKS_AT_THREAD = 6;
/** Pairs times methods. */
const SCORES_PER_THREAD = 150_000;

/** Fitting would be repeated for every task, and length costs less to compute than to send. */
const STAY_ON_MAIN_THREAD = ["tfidf", "bm25", "length"];

/** Posting copies a text each time that it occurs, so one that recurs is sent once. */
function taskOf(method: string, sentence1: readonly string[], sentence2: readonly string[]): ScoreTask {
  const task: ScoreTask = { method, texts: [], sentence1: [], sentence2: [] };
  const placeOf = rememberingRecent((text) => task.texts.push(text) - 1);
  for (let pair = 0; pair < sentence1.length; pair++) {
    task.sentence1.push(placeOf(sentence1[pair]));
    task.sentence2.push(placeOf(sentence2[pair]));
  }
  return task;
}

/** Moves the lexical methods among `methods` to a pool of threads, if there is work enough for one. */
export async function onThreads(methods: readonly Method[], pairs: number, workers: number | undefined) {
  const movable = methods.filter(
    (method) => LEXICAL_METHODS.includes(method) && !STAY_ON_MAIN_THREAD.includes(method.name),
  );
  const threads = threadCount(workers, pairs * movable.length, SCORES_PER_THREAD);
  const moved = new Map<Method, Method>();
  if (threads === 1 || movable.length === 0) return { moved, close: async () => {} };
  const pool = await startPool<ScoreTask, Awaited<ReturnType<Method["score"]>>>("methods/threaded-worker.js", {
    threads,
    tasksAtThread: TASKS_AT_THREAD,
  });
  const limit = pLimit(TASKS_AT_THREAD * threads);
  const evenShare = Math.ceil(pairs / threads / TASKS_PER_THREAD);
  const taskSize = Math.min(PAIRS_PER_TASK.most, Math.max(PAIRS_PER_TASK.least, evenShare));
  for (const method of movable) {
    moved.set(method, {
      ...method,
      async score({ sentence1, sentence2 }, { onProgress, signal }) {
        const scores = new Float64Array(sentence1.length);
        const warnings = new Set<string>();
        const scoreFrom = async (start: number) => {
          signal?.throwIfAborted();
          const [first, second] = [sentence1, sentence2].map((side) => side.slice(start, start + taskSize));
          const scored = await pool.run(taskOf(method.name, first, second));
          scores.set(scored.scores, start);
          for (const warning of scored.warnings ?? []) warnings.add(warning);
          onProgress?.({ stage: `Scoring with ${method.name}`, done: start, total: scores.length });
        };
        await Promise.all(range(Math.ceil(scores.length / taskSize)).map((task) => limit(scoreFrom, task * taskSize)));
        return { scores, warnings: [...warnings] };
      },
    });
  }
  return { moved, close: () => pool.destroy() };
}
