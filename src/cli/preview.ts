import type { Command } from "commander";
import type { PreviewOptions } from "../api/setup/preview.js";
import type { RelationSample } from "../api/setup/sentences.js";
import { counted } from "../base/text.js";
import { configFrom, withSettingFlags } from "./build.js";
import { commaList, number } from "./flags.js";
import { print, printJson, printWarnings, watch } from "./terminal.js";

const GROUPS_SHOWN = 5;

export function printSamples(samples: readonly RelationSample[], most?: number): void {
  for (const { relation, pack, sentences } of samples) {
    print(
      `${relation} (${pack ?? "from its label"})\n${sentences
        .slice(0, most)
        .map((sentence) => `  ${sentence}`)
        .join("\n")}\n`,
    );
  }
}

export function addPreview(program: Command): void {
  const command = program
    .command("preview")
    .description("show every form and a few groups, without building")
    .option("--only <relations>", "show these relations' sentences alone", commaList)
    .option("--groups <n>", "how many groups to sample (default: 3, or 50 for a sheet)", number)
    .option("--sheet <file>", "write the groups to a CSV file for an expert to review");
  withSettingFlags(command)
    .option("--json", "print one JSON document")
    .action(async (inputs: string[], { json, only, groups, sheet, ...flags }: PreviewOptions & { json?: boolean }) => {
      const { preview, showFact } = await import("../api/setup/preview.js");
      const result = await preview({
        ...(await configFrom(inputs, flags)),
        groups,
        only,
        sheet,
        ...watch(),
      });
      printWarnings(result.warnings);
      if (json) return printJson(result);
      printSamples(result.samples);
      for (const { edits, statements } of sheet ? result.groups.slice(0, GROUPS_SHOWN) : result.groups) {
        const changes = edits.flatMap(({ removed, added }) => [
          ...removed.map((fact) => `- ${showFact(fact)}`),
          ...added.map((fact) => `+ ${showFact(fact)}`),
        ]);
        print([edits[0].kind, ...changes, `original:  ${statements[0]}`, `perturbed: ${statements[2]}\n`].join("\n  "));
      }
      if (sheet)
        print(
          `Wrote ${counted(result.groups.length, "group")} to ${sheet}. List what the reviewer rejects under \`exclude\` in the config.`,
        );
    });
}
