import { join } from "node:path";
import type { Command } from "commander";
import { counted } from "../base/text.js";
import type { ExportOptions } from "../dataset/exporters/export-benchmark.js";
import { formatTable } from "../report/terminal/layout.js";
import { isNamed } from "./flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

const EXPORTERS = isNamed("export") ? (await import("../dataset/exporters/index.js")).EXPORTERS : [];

export function addExport(program: Command): void {
  const formats = EXPORTERS.map(({ name, description }) => [name, description]);
  program
    .command("export")
    .description("write a benchmark in the format that another tool expects")
    .argument("<dir>", "a benchmark's folder")
    .requiredOption("--format <name>", EXPORTERS.map(({ name }) => name).join(", "))
    .requiredOption("--out <dir>", "the folder to write")
    .option("--force", "replace an export that is in the folder")
    .option("--json", "print one JSON document")
    .addHelpText("after", `\n${formatTable(["Format", "Content"], formats)}`)
    .action(async (benchmark: string, { json, ...flags }: Omit<ExportOptions, "benchmark"> & { json?: boolean }) => {
      const { exportBenchmark } = await import("../api/export.js");
      const result = await exportBenchmark({ benchmark, ...flags, ...watch() });
      printWarnings(result.warnings);
      if (json) return printJson(result);
      for (const { name, rows } of result.files)
        print(`Wrote ${join(result.out, name)}${rows === undefined ? "" : `: ${counted(rows, "row")}`}.`);
    });
}
