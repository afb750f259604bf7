import type { Command } from "commander";
import type { VerbalizeOptions } from "../generate/verbalize.js";
import { locateFetched } from "./cache-folder.js";
import { type GraphFlags, number, takeGraphFlags, withGraphFlags } from "./flags.js";
import { printJsonLine, printWarnings, watch } from "./terminal.js";

type Flags = Omit<VerbalizeOptions, "graph" | "sets"> & GraphFlags & { facts: string };

export function addVerbalize(program: Command): void {
  const command = program
    .command("verbalize")
    .description("put given facts into words, as a build would")
    .argument("<graph...>", "files, a folder or a sample's name")
    .requiredOption("--facts <file>", "JSON Lines of {id, facts: [{head, relation, tail}]}")
    .option("--wordings <n>", "statements for each set; the first is the plainest (default: 1)", number)
    .option("--seed <seed>", "any text or number (default: 1)");
  withGraphFlags(command).action(async (inputs: string[], { facts, ...flags }: Flags) => {
    const [{ verbalize, factSetSchema }, { readJsonLines }] = await Promise.all([
      import("../generate/verbalize.js"),
      import("../api/json-lines.js"),
    ]);
    const given = await readJsonLines(facts, factSetSchema, (warning) => printWarnings([warning]));
    const { sets, warnings } = await verbalize({
      graph: inputs.map(locateFetched),
      sets: given,
      ...takeGraphFlags(flags),
      ...watch(),
    });
    printWarnings(warnings);
    for (const set of sets) printJsonLine(set);
  });
}
