import type { Command } from "commander";
import type { AuditOptions } from "../api/audit.js";
import { byName } from "../base/by-name.js";
import { commaList, number, PAIR_TASK, QUESTION_MODEL, repeated, withSplitFlags } from "./flags.js";
import { type MethodFlags, takeMethods, withMethodFlags } from "./method-flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

/** "shared-statement=0.05" or "shared-statement=5%". */
async function limitsOf(items: readonly string[] = []): Promise<Record<string, number>> {
  const { parseNumber } = await import("../base/formats/columns.js");
  const parts = items.map((item) => item.split("="));
  return byName(
    parts.map(([check, limit = ""]) => [check, parseNumber(limit.replace(/%$/, "")) / (limit.endsWith("%") ? 100 : 1)]),
  );
}

export function addAudit(program: Command): void {
  const command = program.command("audit").description("check a benchmark's splits for leakage, faults and shortcuts");
  withSplitFlags(command)
    .option("--triples", "the files are a knowledge graph's splits, not pairs")
    .option(...PAIR_TASK)
    .option(...QUESTION_MODEL)
    .option("--subtask <letter>", "of SemEval's XML: A, B (default) or C")
    .option("--holdout <level>", "the hold-out to judge by (default: the manifest's, else entity)")
    .option("--templates <pack>", "a pack that declares the benchmark's inverse relations; may repeat", repeated)
    .option("--similarity <share>", "from which statements count as near-duplicates (default: 0.8)", number)
    .option("--limit <check=limit>", "a check's limit, as in shared-statement=5%; may repeat", commaList)
    .option("--by <columns>", "more columns to take strata from", commaList);
  withMethodFlags(command)
    .option("--out <dir>", "write audit.json, affected.jsonl and the report here")
    .option("--json", "print one JSON document")
    .action(
      async (
        benchmark: string | undefined,
        { json, limit, ...flags }: AuditOptions & MethodFlags & { json?: boolean; limit?: string[] },
      ) => {
        const { audit } = await import("../api/audit.js");
        const result = await audit({ benchmark, ...takeMethods(flags), limits: await limitsOf(limit), ...watch() });
        printWarnings(result.warnings);
        if (json) printJson(result);
        else print((await import("../report/terminal/audit.js")).auditAsText(result, flags.out));
        if (!result.passed || result.cost.some(({ complete }) => !complete)) process.exitCode = 1;
      },
    );
}
