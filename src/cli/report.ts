import { join } from "node:path";
import type { Command } from "commander";
import { describeRun } from "../report/terminal/run.js";
import { DETAILS } from "./flags.js";
import { print, printWarnings } from "./terminal.js";

export function addReport(program: Command): void {
  program
    .command("report")
    .description("combine saved runs into one report")
    .argument("<dir...>", "folders that --out wrote")
    .option(
      "--out <dir>",
      "where to write report.html and report.md (default: the folder if there is one, else out/report)",
    )
    .option(...DETAILS)
    .action(async (runs: string[], flags: { out?: string; details?: boolean }) => {
      const [{ writeReport }, { contentOf, loadRuns }] = await Promise.all([
        import("../api/report.js"),
        import("../report/combine.js"),
      ]);
      const out = flags.out ?? (runs.length === 1 && !runs[0].endsWith(".json") ? runs[0] : join("out", "report"));
      const { warnings } = await writeReport({ runs, out });
      for (const { run } of (await contentOf(await loadRuns(runs))).boards) print(await describeRun(run, flags));
      printWarnings(warnings);
      print(`Report: ${join(out, "report.html")}`);
    });
}
