import type { Command } from "commander";
import { number, repeated } from "./flags.js";
import { divertConsole, type MethodFlags, takeMethods } from "./method-flags.js";
import { withServerFlags } from "./model-flags.js";
import { printAside, watch } from "./terminal.js";

const LAST_WORDS_MILLISECONDS = 200;

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("do the jobs of `build`, `evaluate` and `rank` runs that were given --queue")
    .requiredOption("--queue <url>", "the Redis or Valkey server, as in redis://HOST:6379")
    .option("--module <name=file>", "allow jobs to run this module; may repeat", repeated)
    .option("--program <name=command>", "allow jobs to run this command; may repeat", repeated)
    .option("--timeout <seconds>", "how long a module or program may go without answering (default: 300)", number)
    .option("--lease <seconds>", "silence after which this worker's chunk goes to another (default: 30)", number);
  withServerFlags(command).action(async ({ queue, ...flags }: MethodFlags & { queue: string; lease?: number }) => {
    const options = { queue, ...takeMethods(flags) };
    const { signal } = watch();
    divertConsole();
    const { runWorker } = await import("../api/worker/worker.js");
    await runWorker(options, { signal, log: printAside });
    // A user's module, or a connection to a server that is gone, would keep the process alive.
    setTimeout(() => process.exit(), LAST_WORDS_MILLISECONDS).unref();
    signal.throwIfAborted();
  });
}
