import { type Command, Option } from "commander";
import { byName } from "../base/by-name.js";
import { InputError } from "../base/errors.js";

export const WORKERS = ["--workers <n>", "threads to use (default: by the cores and the job's size)", number] as const;

export const DETAILS = ["--details", "print every method's mistakes and the statistics too"] as const;

export const ENCODING = [
  "--encoding <name>",
  "of the data files, such as shift_jis (default: UTF-8, UTF-16 or Windows-1252)",
] as const;

export const PAIR_TASK = [
  "--task <name>",
  "pairs, answers or claims (default: by the manifest or the columns)",
] as const;

export const QUESTION_MODEL = [
  "--question-model <model>",
  "an embedding model that also looks for reworded questions: MODEL or api:MODEL",
] as const;

/** Whether a command may be the one asked for. If not, what only its own help needs can stay unloaded. */
export const isNamed = (...commands: string[]) => commands.some((command) => process.argv.includes(command));

/** For a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Commander would let a second value replace the first in silence, unless the flag gathers a list. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value !== first && !Array.isArray(command.getOptionValue(option.attributeName())))
        throw new InputError(`${option.long} was given twice, as "${first}" and "${value}". Give it once.`);
    });
  }
}

/** A text that is no number goes on as NaN, which the option's own check refuses. */
export function number(value: string): number {
  return value.trim() === "" ? Number.NaN : Number(value.replace(/[_,](?=\d{3}\b)/g, ""));
}

export interface GraphFlags {
  context?: string[];
  includeRelations?: string[];
  excludeRelations?: string[];
  includeTypes?: string[];
  excludeTypes?: string[];
}

function urlAndFile(item: string): [string, string] {
  const [url, file] = item.split(/=(?=[^=]*$)/);
  return [url, file];
}

/** Turns the graph flags that are spelt otherwise than their options into those options. */
export function takeGraphFlags<Flags extends GraphFlags>(flags: Flags) {
  const { context, includeRelations, excludeRelations, includeTypes, excludeTypes, ...rest } = flags;
  const selection = (relations?: string[], types?: string[]) => ({
    ...(relations && { relations }),
    ...(types && { types }),
  });
  return {
    ...rest,
    ...(context && { contexts: byName(context.map(urlAndFile)) }),
    ...((includeRelations ?? includeTypes) && { include: selection(includeRelations, includeTypes) }),
    ...((excludeRelations ?? excludeTypes) && { exclude: selection(excludeRelations, excludeTypes) }),
  };
}

export function withGraphFlags(command: Command): Command {
  return command
    .option("--nodes <file>", "a table of the entities' names and types")
    .option("--node-columns <roles>", "which columns of a node table to read, as in id=code,name=title,type=3")
    .option("--columns <roles>", "which columns to read, as in head=from,relation=kind,tail=to")
    .option(
      "--entity <column>",
      "the column that names each row of a wide table, or TABLE.COLUMN; may repeat",
      repeated,
    )
    .option("--real-names", "keep the names and ids of the people in tables (default: invent others)")
    .option(...ENCODING)
    .option("--relation <label>", "the relation of edges that have no label")
    .option("--language <tag>", "the language of the names to use (default: en)")
    .option("--literals", "let short literals, such as dates and amounts, into statements")
    .option("--context <url=file>", "a local copy of a remote JSON-LD context; may repeat", repeated)
    .option("--remote-contexts", "download a JSON-LD file's remote contexts")
    .option("--include-relations <names>", "use only these relations", commaList)
    .option("--exclude-relations <names>", "leave these relations out", commaList)
    .option("--include-types <names>", "use only entities of these types", commaList)
    .option("--exclude-types <names>", "leave entities of these types out", commaList)
    .option("--templates <pack>", "a template pack: a YAML file or a shipped pack's name; may repeat", repeated);
}

/** For a flag that takes names separated by commas, and may repeat. */
export function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").flatMap((item) => item.trim() || [])];
}

export function withSplitFlags(command: Command, columns = "sentence1=a,sentence2=b,label=gold"): Command {
  return command
    .argument("[dir]", "a benchmark's folder")
    .option("--train <file>", "the train split, instead of a folder")
    .option("--val <file>", "the validation split, instead of a folder")
    .option("--test <file>", "the test split, instead of a folder")
    .option("--columns <roles>", `which columns to read, as in ${columns}`)
    .option(...ENCODING)
    .option("--label-cutoff <grade>", "for graded labels: the lowest that counts as 1", number)
    .addOption(
      new Option("--similar-label <labels>", "for categories: those that count as 1, as in entailment")
        .argParser(commaList)
        .conflicts("labelCutoff"),
    )
    .option("--seed <seed>", "for the intervals (default: 1)");
}
