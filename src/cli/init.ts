import type { Command } from "commander";
import type { InitOptions } from "../api/setup/init.js";
import { locateFetched } from "./cache-folder.js";
import { type GraphFlags, takeGraphFlags, withGraphFlags } from "./flags.js";
import { DRY_RUN, type ModelFlags, printEstimates, takeModelFlags, withServerFlags } from "./model-flags.js";
import { printSamples } from "./preview.js";
import { print, printWarnings, watch } from "./terminal.js";

const SENTENCES_SHOWN = 2;

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("write a commented config and a draft template pack for a graph")
    .argument("<graph...>", "files, a folder or a sample's name");
  withServerFlags(withGraphFlags(command))
    .option("--model <name>", "have this model draft the forms, one call per relation")
    .option(...DRY_RUN)
    .option("--out <dir>", "where to write them (default: here)")
    .option("--force", "rename earlier ones to .bak")
    .action(
      async (
        inputs: string[],
        { dryRun, ...flags }: Omit<InitOptions, "graph"> & GraphFlags & ModelFlags & { dryRun?: boolean },
      ) => {
        const { estimateInit, initProject } = await import("../api/setup/init.js");
        const options = { graph: inputs.map(locateFetched), ...takeModelFlags(takeGraphFlags(flags)) };
        if (dryRun) return printEstimates(await estimateInit(options));
        const { config, pack, samples, warnings } = await initProject({ ...options, ...watch() }, inputs);
        printSamples(samples, SENTENCES_SHOWN);
        printWarnings(warnings);
        print(
          `Wrote ${config} and ${pack}. Edit the pack, look with \`semkg preview ${config}\`, then run \`semkg build ${config}\`.`,
        );
      },
    );
}
