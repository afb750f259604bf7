import { InputError, unknownName } from "../base/errors.js";
import { datasetCard } from "../dataset/card.js";
import { type ExportOptions, type ExportResult, writeExport } from "../dataset/exporters/export-benchmark.js";
import type { Manifest } from "../dataset/manifest.js";

async function cardOf(manifest: Manifest): Promise<string> {
  const { BENCHMARK_KINDS, taskOf } = await import("../generate/tasks/index.js");
  const { task = "pairs" } = manifest.settings;
  const known = Object.keys(BENCHMARK_KINDS);
  if (!known.includes(task)) throw new InputError(unknownName("task", task, known));
  return datasetCard(manifest, taskOf({ task }).card);
}

/** Writes a built benchmark in another tool's format into the folder `out`, where it appears whole or not at all. */
export function exportBenchmark(options: ExportOptions): Promise<ExportResult> {
  return writeExport(options, cardOf);
}
