import { join } from "node:path";
import type { Command } from "commander";
import { byName } from "../base/by-name.js";
import { InputError } from "../base/errors.js";
import { counted } from "../base/text.js";
import { MEASUREMENTS } from "../measure/index.js";
import type { MeasurementCommand } from "../measure/measurement.js";
import { presentedOfKind } from "../report/presented.js";
import { describeRun } from "../report/terminal/run.js";
import { commaList, DETAILS, number, repeated, WORKERS, withSplitFlags } from "./flags.js";
import { divertConsole, type MethodFlags, takeMethods, withMethodFlags } from "./method-flags.js";
import { DRY_RUN, printEstimates, printUsage } from "./model-flags.js";
import { CHUNK_SIZE, type QueueFlags, takeQueueFlags, withQueueFlags } from "./queue-flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

type Flags = MethodFlags &
  QueueFlags & {
    by?: string[];
    out?: string;
    json?: boolean;
    details?: boolean;
    writePairs?: string;
    dryRun?: boolean;
    threshold?: string[];
  };

function thresholdsOf(texts: readonly string[]): Record<string, number> {
  const entries = texts.map((text) => {
    const [, name, score] = /^(.+)=([^=]*\d[^=]*)$/.exec(text) ?? [];
    if (!Number.isFinite(Number(score)))
      throw new InputError(`--threshold ${text}: give a method and a score, as in --threshold rouge-l=0.7.`);
    return [name, Number(score)] as const;
  });
  return byName(entries);
}

async function act(
  { kind }: MeasurementCommand,
  benchmark: string | undefined,
  { json, details, writePairs: path, dryRun, out, threshold, ...flags }: Flags,
): Promise<void> {
  const options = {
    benchmark,
    ...(threshold && { thresholds: thresholdsOf(threshold) }),
    ...takeQueueFlags(takeMethods(flags)),
  };
  const task = await presentedOfKind(kind);
  if (path) {
    if (out ?? options.methods)
      printWarnings(["--write-pairs scores nothing, so --out and the methods have no effect."]);
    const pairs = await (await import("../measure/runner/write-pairs.js")).writePairs(task, path, options);
    return json ? printJson({ path, pairs }) : print(`Wrote ${counted(pairs, "pair")}, without labels, to ${path}.`);
  }
  divertConsole();
  if (dryRun)
    return printEstimates(await (await import("../measure/runner/run.js")).estimateMeasurement(task, options), json);
  const [{ runAndSave }, { cautionsOf }] = await Promise.all([
    import("../api/evaluate.js"),
    import("../measure/results.js"),
  ]);
  const run = await runAndSave(task, { ...options, out, ...watch() });
  if (json) printJson(run);
  else print(await describeRun(run, { details, by: flags.by }));
  for (const { name, usage } of run.methods) printUsage(name, usage);
  printWarnings(cautionsOf(run));
  if (out && !json) print(`Report: ${join(out, "report.html")}`);
  if (!run.complete) process.exitCode = 1;
}

/** Adds a command for each task, such as `evaluate` and `rank`. */
export function addTasks(program: Command): void {
  for (const task of MEASUREMENTS) {
    const command = program.command(task.command).description(task.description);
    withQueueFlags(withMethodFlags(withSplitFlags(command, task.columns))).option(...CHUNK_SIZE);
    for (const [flag, description, mayRepeat] of task.flags ?? []) {
      if (mayRepeat) command.option(flag, description, repeated);
      else command.option(flag, description);
    }
    command
      .option("--by <columns>", "more columns to break the figures down by", commaList)
      .option("--resamples <n>", `bootstrap draws (default: 1,000, or 200 above 50,000 test ${task.rows})`, number)
      .option(...WORKERS)
      .option("--write-pairs <file>", "only write the pairs and their ids, to score elsewhere")
      .option(...DRY_RUN)
      .option("--out <dir>", `write ${task.resultsFile}, the scores and the report here`)
      .option(...DETAILS)
      .option("--json", "print one JSON document")
      .action((benchmark: string | undefined, flags: Flags) => act(task, benchmark, flags));
    if (task.remark) command.addHelpText("after", `\n${task.remark}`);
  }
}
