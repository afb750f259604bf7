import type { MeasurementCommand } from "./measurement.js";
import { pairsCommand } from "./pairs/command.js";
import { rankingCommand } from "./ranking/command.js";

export const MEASUREMENTS: readonly MeasurementCommand[] = [pairsCommand, rankingCommand];

export function measurementOfKind(kind: string): MeasurementCommand {
  const measurement = MEASUREMENTS.find((each) => each.kind === kind);
  if (!measurement) throw new Error(`no measurement makes runs of the kind "${kind}"`);
  return measurement;
}
