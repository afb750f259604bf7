import { pairsCommand } from "./pairs/command.js";
import { rankingCommand } from "./ranking/command.js";
import type { TaskCommand } from "./task.js";

export const TASKS: readonly TaskCommand[] = [pairsCommand, rankingCommand];

export function taskOfKind(kind: string): TaskCommand {
  const task = TASKS.find((each) => each.kind === kind);
  if (!task) throw new Error(`no task makes runs of the kind "${kind}"`);
  return task;
}
