import { constants } from "node:os";
import { debuglog } from "node:util";
import { Command, CommanderError } from "commander";
import { errorMessage, explainFileError, InputError } from "../base/errors.js";
import { VERSION } from "../base/package.js";
import { addAudit } from "./audit.js";
import { addBuild } from "./build.js";
import { addCheck } from "./check.js";
import { addDemo } from "./demo.js";
import { addTasks } from "./evaluate.js";
import { addExport } from "./export.js";
import { addFetch } from "./fetch.js";
import { refuseRepeats } from "./flags.js";
import { addInit } from "./init.js";
import { addInspect } from "./inspect.js";
import { addPreview } from "./preview.js";
import { addReport } from "./report.js";
import { addSplit } from "./split.js";
import { interruptedBy, printAside } from "./terminal.js";
import { addTrain } from "./train.js";
import { addVerbalize } from "./verbalize.js";
import { addWorker } from "./worker.js";

const COMMANDS = [
  addDemo,
  addFetch,
  addInspect,
  addInit,
  addPreview,
  addVerbalize,
  addBuild,
  addAudit,
  addSplit,
  addTasks,
  addCheck,
  addTrain,
  addReport,
  addExport,
  addWorker,
];

export function fail(error: unknown): void {
  const hasPath = error instanceof Error && "path" in error;
  const explained = hasPath ? explainFileError(error, String(error.path)) : error;
  if (explained instanceof InputError) printAside(`error: ${explained.message}`);
  else printAside(`error: ${errorMessage(error)}\nThis was unexpected. Run again with NODE_DEBUG=semkg to see where.`);
  debuglog("semkg")("%O", error);
  // Never 1, which would read as a failed audit.
  process.exitCode = 2;
}

/** Runs one command line. It prints, and leaves its outcome in `process.exitCode`. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("semkg")
    .description("Turn a knowledge graph into a benchmark that shows whether a similarity method notices a wrong fact.")
    .version(VERSION)
    .exitOverride();
  for (const add of COMMANDS) add(program);
  for (const command of program.commands) refuseRepeats(command);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    const signal = interruptedBy();
    if (signal) {
      printAside("Interrupted.");
      process.exitCode = 128 + constants.signals[signal as NodeJS.Signals];
    } else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else fail(error);
  }
}
