import { PERTURBATIONS } from "../perturb/index.js";
import type { Perturbation } from "../perturb/perturbation.js";
import type { Settings } from "../settings.js";
import { answersTask } from "./answers/index.js";
import { claimsTask } from "./claims/index.js";
import type { BenchmarkKind } from "./group.js";
import { pairsTask } from "./pairs.js";
import { rankingTask } from "./ranking/index.js";

/** What `--task` can name. */
export const BENCHMARK_KINDS = {
  pairs: pairsTask,
  ranking: rankingTask,
  answers: answersTask,
  claims: claimsTask,
};

export type TaskName = keyof typeof BENCHMARK_KINDS;

export function taskOf({ task }: Pick<Settings, "task">): BenchmarkKind {
  const kinds: Record<string, BenchmarkKind> = BENCHMARK_KINDS;
  return kinds[task];
}

/** The short kinds are there even under `--length long`, for a source that is too small for long rows. */
export function perturbationsOf(settings: Pick<Settings, "task" | "length">): readonly Perturbation[] {
  const { perturbations = PERTURBATIONS, long } = taskOf(settings);
  return long && settings.length !== "short" ? [...perturbations, ...long.errors] : perturbations;
}
