import type { Command } from "commander";
import type { ModelOptions } from "../llm/model-options.js";
import type { Estimate } from "../llm/usage.js";
import { describeEstimates, describeUsage } from "../report/terminal/usage.js";
import { cacheFolder } from "./cache-folder.js";
import { number } from "./flags.js";
import { print, printAside, printJson } from "./terminal.js";

export type ModelFlags = Omit<ModelOptions, "cache" | "baseUrl" | "apiKey" | "servers" | "hubUrl"> & {
  cache?: boolean;
};

/** For any command that may call the server at OPENAI_BASE_URL. */
export function withServerFlags(command: Command): Command {
  return command
    .option("--concurrency <n>", "calls to a model server at once (default: 4)", number)
    .option("--retries <n>", "retries of a failed call (default: 4)", number)
    .option("--request-timeout <seconds>", "how long to wait for one answer (default: 120)", number)
    .option("--max-calls <n>", "stop after this many calls that the cache could not answer", number)
    .option("--no-cache", "neither read nor keep a model's answers");
}

export const DRY_RUN = ["--dry-run", "only count the calls and tokens that a model server would get"] as const;

/** Each NAME_BASE_URL of the environment, with its NAME_API_KEY. */
function namedServers(): ModelOptions["servers"] {
  const servers = Object.entries(process.env).flatMap(([variable, baseUrl]) => {
    const name = /^(\w+)_BASE_URL$/.exec(variable)?.[1];
    return name && baseUrl ? [[name, { baseUrl, apiKey: process.env[`${name}_API_KEY`] || undefined }] as const] : [];
  });
  return Object.fromEntries(servers);
}

/** Takes the model flags out of a command's flags, and adds what the environment says. */
export function takeModelFlags<Flags extends ModelFlags>(flags: Flags) {
  const {
    concurrency,
    retries,
    requestTimeout,
    maxCalls,
    cache,
    judgePrompt,
    bothOrders,
    repeats,
    entailmentLabel,
    ...rest
  } = flags;
  const { OPENAI_BASE_URL, OPENAI_API_KEY, HF_ENDPOINT } = process.env;
  const given = { concurrency, retries, requestTimeout, maxCalls, judgePrompt, bothOrders, repeats, entailmentLabel };
  const environment = {
    baseUrl: OPENAI_BASE_URL || undefined,
    apiKey: OPENAI_API_KEY || undefined,
    servers: namedServers(),
    hubUrl: HF_ENDPOINT || undefined,
    cache: cacheFolder(),
  };
  const all = { ...environment, ...given, keepAnswers: cache === false ? false : undefined };
  const models: ModelOptions = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  return { ...rest, models };
}

export function printEstimates(estimates: readonly (Estimate & { name: string })[], json?: boolean): void {
  if (json) printJson({ estimates });
  else print(describeEstimates(estimates));
}

export function printUsage(name: string, usage: Record<string, number> | undefined): void {
  if (usage) printAside(describeUsage(name, usage));
}
