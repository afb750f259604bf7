import { PERTURBATIONS } from "../perturb/index.js";
import type { Perturbation } from "../perturb/perturbation.js";
import type { Settings } from "../settings.js";
import { answersTask } from "./answers/index.js";
import { claimsTask } from "./claims.js";
import type { BenchmarkKind } from "./group.js";
import { pairsTask } from "./pairs.js";
import { rankingTask } from "./ranking/index.js";

export const BUILD_TASKS = { pairs: pairsTask, ranking: rankingTask, answers: answersTask, claims: claimsTask };

export type TaskName = keyof typeof BUILD_TASKS;

export function taskOf({ task }: Pick<Settings, "task">): BenchmarkKind {
  return BUILD_TASKS[task];
}

export function perturbationsOf(settings: Pick<Settings, "task">): readonly Perturbation[] {
  return taskOf(settings).perturbations ?? PERTURBATIONS;
}
