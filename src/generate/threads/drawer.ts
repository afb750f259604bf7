import { getOrCreate } from "../../base/collections.js";
import { startPool } from "../../runtime/thread-pool.js";
import type { Drawer } from "../draw.js";
import type { Lines } from "../lines.js";
import { PAIRS_PER_GROUP, type Settings } from "../settings.js";
import type { Stratum } from "../stratum.js";
import { describePlan } from "./plan.js";
import type { DrawResult, DrawTask } from "./worker.js";

/** Large tasks cost less to post, and small ones waste less at the end of a small job. */
const DRAWS_PER_TASK = { least: 16, most: 128 };
const TASKS_PER_STRATUM = 100;
/** Tasks kept under way for each thread, over all strata. Those still under way at the end are wasted. */
const TASKS_PER_THREAD = 8;

/** Draws ahead on threads. A draw depends only on its stratum and its number, so the output is that of one thread. */
export async function threadedDrawer(strata: readonly Stratum[], settings: Settings, threads: number) {
  const pool = await startPool<DrawTask, DrawResult>(
    "generate/threads/worker.js",
    threads,
    describePlan(strata, settings),
  );
  const ahead = Math.ceil((TASKS_PER_THREAD * threads) / strata.length);
  const evenShare = Math.ceil(settings.pairs / PAIRS_PER_GROUP[settings.task] / strata.length / TASKS_PER_STRATUM);
  const count = Math.min(DRAWS_PER_TASK.most, Math.max(DRAWS_PER_TASK.least, evenShare));
  const tasks = new Map(strata.map((stratum) => [stratum, new Map<number, Promise<DrawResult>>()]));
  const request = (stratum: Stratum, task: number) =>
    getOrCreate(tasks.get(stratum) ?? new Map(), task, () => {
      const result = pool.run({
        stratum: strata.indexOf(stratum),
        first: task * count,
        count,
      });
      // Closing the pool rejects the tasks that nobody came to need.
      result.catch(() => {});
      return result;
    });
  for (const stratum of strata) request(stratum, 0);
  const draw: Drawer<Lines> = async (stratum, number) => {
    const task = Math.floor(number / count);
    for (let next = task; next <= task + ahead; next++) request(stratum, next);
    tasks.get(stratum)?.delete(task - 1);
    const drawn = (await request(stratum, task))[number % count];
    return typeof drawn === "string" ? drawn : { footprint: drawn.footprint, finish: () => drawn.finished };
  };
  return { draw, close: () => pool.destroy() };
}
