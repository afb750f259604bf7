import { threadCount } from "../../base/thread-pool.js";
import type { Settings } from "../settings.js";
import type { Group } from "../tasks/group.js";
import { taskOf } from "../tasks/index.js";
import type { SplitProgress } from "./progress.js";
import { drawingGroups, Schedule } from "./schedule.js";
import { drawingOnThreads } from "./threads.js";

/** The benchmark's groups in the words of the templates, drawn here or on threads. */
export async function* templateGroups(
  progress: readonly SplitProgress[],
  settings: Settings,
  workers: number | undefined,
): AsyncGenerator<Group> {
  const { pairsPerThread, statementsIn } = taskOf(settings);
  const strata = progress.flatMap((ofSplit) => ofSplit.strata.map(({ stratum }) => stratum));
  const threads = threadCount(workers, settings.pairs, pairsPerThread);
  const pool = threads > 1 && strata.length > 0 ? await drawingOnThreads(strata, settings, threads) : undefined;
  try {
    const draw = pool?.draw ?? drawingGroups(settings);
    yield* new Schedule(progress, settings, draw, ({ pairs }) => statementsIn(pairs)).all();
  } finally {
    await pool?.close();
  }
}
