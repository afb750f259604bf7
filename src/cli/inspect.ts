import type { Command } from "commander";
import type { InspectOptions } from "../generate/inspect.js";
import { describeGraph } from "../report/terminal/graph.js";
import { configFrom } from "./build.js";
import { type GraphFlags, withGraphFlags } from "./flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("show what semkg reads in a graph")
    .argument("<graph...>", "files, a folder, a sample's or a fetched graph's name, or one YAML config");
  withGraphFlags(command)
    .option("--all-skipped", "list the line of every skipped row, however many")
    .option("--json", "print one JSON document")
    .action(
      async (
        inputs: string[],
        { json, allSkipped, ...options }: InspectOptions & GraphFlags & { json?: boolean; allSkipped?: boolean },
      ) => {
        const { inspectConfig } = await import("../generate/inspect.js");
        const domains = await inspectConfig(await configFrom(inputs, options), watch());
        if (json) printJson(domains.length > 1 ? { domains } : domains[0]);
        for (const [position, { name, ...summary }] of domains.entries()) {
          const heading = domains.length > 1 ? `${position > 0 ? "\n" : ""}Domain ${name}\n` : "";
          printWarnings(summary.warnings);
          if (!json) print(heading + describeGraph(summary, allSkipped ? Number.POSITIVE_INFINITY : 50));
        }
      },
    );
}
