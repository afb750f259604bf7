import type { Command } from "commander";
import { commaList } from "./flags.js";
import { print, printJson, printWarnings } from "./terminal.js";

interface Flags {
  baseline?: string;
  method?: string[];
  minCaught?: string;
  json?: boolean;
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("exit 1 unless each method meets the target, or is no worse than in a baseline")
    .argument("<run>", "a folder that evaluate --out wrote")
    .option("--baseline <run>", "an earlier run on the same data")
    .option("--method <names>", "the methods to check (default: all)", commaList)
    .option("--min-caught <share>", "the share of wrong statements that a method must catch (default: as in the run)")
    .option("--json", "print one JSON document instead of Markdown")
    .action(async (run: string, { method, json, ...flags }: Flags) => {
      const [{ check }, { checkAsMarkdown }] = await Promise.all([
        import("../measure/gate/check.js"),
        import("../report/check.js"),
      ]);
      const result = await check({ run, methods: method, ...flags });
      if (json) printJson(result);
      else print(checkAsMarkdown(result));
      printWarnings(result.warnings);
      if (!result.passed) process.exitCode = 1;
    });
}
