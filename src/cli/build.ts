import type { Command } from "commander";
import { InputError } from "../base/errors.js";
import type { BuildConfig } from "../generate/options.js";
import { describeBuild, describeContent, describeRows, repairAdvice } from "../report/terminal/build.js";
import { locateFetched } from "./cache-folder.js";
import { type GraphFlags, isNamed, number, takeGraphFlags, WORKERS, withGraphFlags } from "./flags.js";
import {
  DRY_RUN,
  type ModelFlags,
  printEstimates,
  printUsage,
  takeModelFlags,
  withServerFlags,
} from "./model-flags.js";
import { type QueueFlags, takeQueueFlags, withQueueFlags } from "./queue-flags.js";
import { print, printAside, printJson, printWarnings, watch } from "./terminal.js";

const PERTURBATIONS = isNamed("build", "preview") ? (await import("../generate/perturb/index.js")).PERTURBATIONS : [];
const KINDS = isNamed("build") ? (await import("../generate/tasks/index.js")).BENCHMARK_KINDS : {};
const TASKS = Object.entries<{ hint?: string }>(KINDS).map(([name, { hint }]) => (hint ? `${name} (${hint})` : name));

/** The settings of a config file, if the inputs name one, under those of the flags. */
export async function configFrom(
  inputs: string[],
  given: Partial<BuildConfig> & GraphFlags,
): Promise<Partial<BuildConfig>> {
  const flags = takeGraphFlags(given);
  const { isConfigFile, readConfig } = await import("../generate/config.js");
  if (!inputs.some(isConfigFile)) return { graph: inputs.map(locateFetched), ...flags };
  if (inputs.length > 1)
    throw new InputError("Give either one config file or the graph's files. List the graphs in the config.");
  const config = await readConfig(inputs[0]);
  const fetched = <Source extends Pick<BuildConfig, "graph">>(source: Source): Source =>
    Array.isArray(source.graph) ? { ...source, graph: source.graph.map(locateFetched) } : source;
  return {
    ...fetched(config),
    domains: config.domains?.map(fetched),
    ...flags,
    models: { ...config.models, ...flags.models },
    exclude: { ...config.exclude, ...flags.exclude },
  };
}

/** What decides a benchmark's content, for `build` and `preview` alike. */
export function withSettingFlags(command: Command): Command {
  command
    .argument("<graph...>", "files, a folder, a sample's or a fetched graph's name, or one YAML config")
    .option("--pairs <n>", "how many pairs to make (default: up to 4,000)", number)
    .option("--allow-fewer", "accept fewer pairs if the graph gives no more")
    .option("--seed <seed>", "any text or number (default: 1)")
    .option("--holdout <level>", "what the splits may not share: entity (default), triple or subgraph")
    .option("--splits <shares>", "as in train=0.6,val=0.2,test=0.2 (default: val=0.5,test=0.5)")
    .option("--length <length>", "of answers and claims: short, long or both (default: a quarter are short)")
    .option("--surface <surface>", "both (default), natural or matched")
    .option(
      "--perturbations <kinds>",
      `kinds, each with an optional =weight: ${PERTURBATIONS.map(({ name }) => name).join(", ")}`,
    )
    .option("--edit-relations <labels>", "edit only these relations or columns, as in dose,price")
    .option("--size <min-max>", "facts per subgraph (default: 4-10, or fewer if the graph has no room)")
    .option("--edits <min-max>", "edits per group (default: 1)")
    .option("--reuse-edits", "let one edit serve several groups")
    .option("--invent-sensitive", "let edits invent people's partners, religion, ethnicity, illness or crimes")
    .option("--aliases", "vary each entity's name among its exact synonyms")
    .option("--profile <name>", "paper: the settings of the Semantic-KG paper")
    .option("--domain <name>", "the rows' domain (default: the template pack's name)");
  return withGraphFlags(command);
}

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("build a benchmark from a graph")
    .option("--out <dir>", "the folder to write");
  withSettingFlags(command)
    .option(...WORKERS)
    .option("--task <task>", TASKS.join(", "))
    .option("--writer <model>", "have this model write the statements, each checked by rebuilding its graph")
    .option("--writer-prompt <file>", "a Handlebars file to use as the writer's prompt")
    .option("--checker <model>", "the model that checks (default: the writer); alone, it checks template text")
    .option("--attempts <n>", "tries for each model-written statement (default: 3)", number)
    .option(...DRY_RUN);
  withQueueFlags(withServerFlags(command))
    .option("--force", "replace a benchmark that is in the folder")
    .option("--no-audit", "do not audit the result")
    .option("--json", "print the manifest")
    .action(
      async (
        inputs: string[],
        {
          json,
          audit,
          dryRun,
          ...given
        }: Partial<BuildConfig> & ModelFlags & QueueFlags & { json?: boolean; dryRun?: boolean },
      ) => {
        const flags = takeQueueFlags(takeModelFlags(given));
        const { buildBenchmark } = await import("../api/build.js");
        const { out, ...config } = await configFrom(inputs, audit ? flags : { ...flags, audit });
        if (dryRun)
          return printEstimates(
            await (await import("../generate/build.js")).estimateBuild({ ...config, out: out ?? "." }),
            json,
          );
        if (!out) throw new InputError("Name the output folder with --out DIR.");
        const result = await buildBenchmark({ ...config, out, ...watch() });
        const { warnings, rows, examples } = result;
        printWarnings(warnings);
        if (flags.queue && !result.usage)
          printAside("This build ran locally: without --writer or --checker, nothing is worth sending to the queue.");
        printUsage("The model", result.usage);
        if (json) printJson({ out, ...result.manifest, auditPassed: result.audit?.passed, warnings, rows, examples });
        else print(`${describeContent(result)}\n${describeBuild(result)}`);
        if (result.audit) {
          const { auditHeadline } = await import("../report/audit-tables.js");
          (json ? printAside : print)(
            auditHeadline(result.audit) + (result.audit.passed ? "" : ` ${repairAdvice(result, result.audit)}`),
          );
          if (!result.audit.passed) process.exitCode = 1;
        }
        if (!json && rows.length > 0) print(`\n${describeRows(result)}`);
        if (result.hasCodesForNames)
          (json ? printAside : print)("The statements have codes where names belong. Give names with --nodes FILE.");
      },
    );
}
