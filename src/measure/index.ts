import { pairsCommand } from "./pairs/command.js";
import { rankingCommand } from "./ranking/command.js";
import type { MeasurementCommand } from "./task.js";

export const MEASUREMENTS: readonly MeasurementCommand[] = [pairsCommand, rankingCommand];

export function measurementOfKind(kind: string): MeasurementCommand {
  const task = MEASUREMENTS.find((each) => each.kind === kind);
  if (!task) throw new Error(`no task makes runs of the kind "${kind}"`);
  return task;
}
