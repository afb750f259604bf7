import type { Command } from "commander";
import { sum } from "../base/collections.js";
import { counted } from "../base/text.js";
import type { FetchOptions, FetchResult } from "../sources/fetch/fetch-graph.js";
import { FETCHABLE, sourceNamed } from "../sources/fetch/sources.js";
import { fetchedFolder } from "./cache-folder.js";
import { number } from "./flags.js";
import { print, printAside, printJson, printWarnings, watch } from "./terminal.js";

type Flags = Pick<FetchOptions, "mirror" | "timeout" | "force"> & { json?: boolean };

function describe({ name, folder, downloaded, files }: FetchResult): string {
  const megabytes = (sum(files.map(({ bytes }) => bytes)) / 1e6).toFixed(1);
  const outcome = downloaded
    ? `Saved ${counted(files.length, "file")} (${megabytes} MB) in ${folder}.`
    : `Already in ${folder}. Pass --force to download it again.`;
  return `${outcome}\nNext: semkg build ${name} --out out/${name}`;
}

export function addFetch(program: Command): void {
  program
    .command("fetch")
    .description("download a public graph from its makers, for other commands to take by name")
    .argument("<name>", FETCHABLE.join(", "))
    .option("--mirror <url>", "a server to ask instead, which has each file at URL/NAME/PATH")
    .option("--timeout <seconds>", "how long a server may stay silent (default: 60)", number)
    .option("--force", "download the graph even if it is in the cache")
    .option("--json", "print one JSON document")
    .action(async (name: string, { json, ...flags }: Flags) => {
      const { title, makers, homepage, licence } = sourceNamed(name);
      (json ? printAside : print)(`${title} (${makers}), ${homepage}\nLicence: ${licence}`);
      const { fetchGraph } = await import("../sources/fetch/fetch-graph.js");
      const result = await fetchGraph({ name, folder: fetchedFolder(name), ...flags, ...watch() });
      printWarnings(result.warnings);
      if (json) printJson(result);
      else print(describe(result));
    });
}
